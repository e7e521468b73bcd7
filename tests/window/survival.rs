//! The game outlives whatever happens to its window, its process or its disk.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use crate::common::json;
use crate::desktop::{Desktop, GREEN, Process, frame_of, succeed};
use crate::{await_eq, pause};

const ROUND: &str = "Left Up Right Down ";

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn f5_f9_and_resuming() {
    let desktop = Desktop::new();
    let (mut game, _) = desktop.open("--seed 7");
    desktop.keys(&format!("{ROUND} F5 {ROUND} {ROUND} F9 Left"));
    desktop.await_game("--seed 7 --moves LURDL");
    assert_eq!(
        desktop.shown("--quick")["board"],
        json(desktop.home.path(), "play --seed 7 --moves LURD")["board"]
    );
    desktop.keys("alt+F4");
    assert!(game.ended().success());

    let (_game, window) = desktop.open("--scale 1");
    desktop.await_board(&window, "--seed 7 --moves LURDL");
    // The quick save has outlasted the window too.
    desktop.keys("F9 Up");
    desktop.await_game("--seed 7 --moves LURDU");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn every_way_of_ending_keeps_the_last_move() {
    // A game this long is saved only every four seconds, so only the way out can save the move.
    let moves = "LURD".repeat(25_000);
    let folder = tempfile::tempdir().unwrap();
    json(folder.path(), "play --size 8 --seed 1 --moves= --save long");
    for _ in 0..10 {
        json(folder.path(), &format!("play long --moves {moves} --save long"));
    }
    let long = folder.path().join("long");
    for ending in ["TERM", "INT", "HUP", "close", "destroy", "disconnect", "server"] {
        let desktop = Desktop::new();
        fs::copy(&long, desktop.home.path().join("long")).unwrap();
        let frame = frame_of(desktop.home.path(), "long --moves LU");
        // If the tests run under `nohup`, the game would inherit an ignored SIGHUP.
        let mut command = desktop.game_under("env --default-signal=HUP", "long --scale 1");
        let (mut game, window) = desktop.open_with(&mut command);
        await_eq(true, || desktop.home.path().join("data/autosave.spare.p2048").exists());
        desktop.keys("Left Up");
        await_eq(true, || {
            // This dismisses the notice of the win.
            desktop.keys("Return");
            desktop.shot(&window).shows_board(&frame, 1, (0, 0))
        });
        match ending {
            "close" => desktop.keys("alt+F4"),
            "destroy" => succeed(&mut desktop.program(&format!("xdotool windowclose {window}"))),
            "disconnect" => succeed(&mut desktop.program(&format!("xdotool windowkill {window}"))),
            "server" => desktop.server.signal("TERM"),
            signal => game.signal(signal),
        }
        assert!(game.ended().code().is_some(), "{ending}");
        desktop.await_game("long --moves LU");
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_hundred_kills_in_mid_play_damage_nothing() {
    let desktop = Desktop::new();
    drop(desktop.open("--size 8 --seed 7"));
    let mut best = 0;
    let mut raised = 0;
    for kill in 0..100 {
        let (mut game, _) = desktop.open("--scale 1");
        // The undos leave lines to store. Each F5 is written at once, which keeps the disk busy.
        let new_game = if kill % 10 == 9 { "n Return " } else { "" };
        let burst = format!("{ROUND} u u Down F5 {new_game}").repeat(8);
        let mut hands =
            Process::quietly(&mut desktop.program(&format!("xdotool key --delay 2 {burst}")));
        pause(20 + kill * 37 % 90);
        game.0.kill().unwrap();
        game.ended();
        hands.ended();
        await_eq(String::new(), || desktop.title());

        let data = desktop.home.path().join("data");
        assert_all_saves_open(&data, kill);
        assert_all_saves_open(&data.join("games"), kill);
        let now = desktop.shown("")["best"].as_u64().unwrap();
        assert!(now >= best);
        if now > best {
            best = now;
            raised += 1;
        }
    }
    assert!(raised > 2, "the games must really have been played");
}

fn assert_all_saves_open(folder: &Path, kill: u64) {
    // The folder of past games comes only with the first of them.
    let Ok(files) = fs::read_dir(folder) else { return };
    for file in files {
        let name = file.unwrap().file_name().into_string().unwrap();
        assert!(!name.contains("damaged"), "{name} after kill {kill}");
        if name.ends_with(".p2048") {
            assert!(json(folder, &format!("show {name}")).is_object(), "{name} after kill {kill}");
        }
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn play_goes_on_while_the_disk_refuses_and_is_saved_when_it_yields() {
    let desktop = Desktop::new();
    let (mut game, window) = desktop.open("--seed 7 --scale 1");
    desktop.await_game("--seed 7 --moves=");
    // Writes fail part-way, as on a full disk, even for root.
    desktop.run(&format!("prlimit --pid {} --fsize=50:", game.0.id()));
    desktop.keys(ROUND);
    // The warning's bar lies across this pixel of the play screen.
    let warning = || desktop.shot(&window).at(398, 358);
    await_eq(GREEN, warning);
    desktop.await_board(&window, "--seed 7 --moves LURD");
    assert_eq!(desktop.shown("")["moves"], 0);
    desktop.run(&format!("prlimit --pid {} --fsize=unlimited:", game.0.id()));
    desktop.await_game("--seed 7 --moves LURD");
    await_eq([0; 3], warning);

    // Closing asks while something is unsaved, and can be taken back and asked for again.
    desktop.run(&format!("prlimit --pid {} --fsize=50:", game.0.id()));
    desktop.keys("Left alt+F4");
    pause(1000);
    desktop.keys("Escape");
    desktop.await_board(&window, "--seed 7 --moves LURDL");
    desktop.run(&format!("prlimit --pid {} --fsize=unlimited:", game.0.id()));
    desktop.keys("alt+F4");
    assert!(game.ended().success());
    desktop.await_game("--seed 7 --moves LURDL");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_second_window_harms_neither_the_first_game_nor_the_best_score() {
    let desktop = Desktop::new();
    let _first = desktop.open("--seed 7");
    desktop.keys(&ROUND.repeat(5));
    desktop.await_game(&format!("--seed 7 --moves {}", "LURD".repeat(5)));
    let before = desktop.shown("");
    let second = desktop.open("--seed 8");
    desktop.keys(ROUND);
    await_eq(4.into(), || desktop.shown("data/autosave-2.p2048")["moves"].clone());
    drop(second);
    assert_eq!(desktop.shown(""), before);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_2048_dat_brings_its_best_score() {
    let desktop = Desktop::new();
    fs::write(desktop.home.path().join("2048.dat"), include_bytes!("../fixtures/2048.dat"))
        .unwrap();
    drop(desktop.open("2048.dat"));
    let _game = desktop.open("--seed 7");
    desktop.await_game("--seed 7 --moves=");
    assert_eq!(desktop.shown("")["best"], 20_480);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn nohup_is_honoured_and_a_second_interrupt_ends_a_game_on_a_frozen_display() {
    let desktop = Desktop::new();
    let (mut game, _) =
        desktop.open_with(desktop.game_under("nohup", "--seed 7").stdout(Stdio::null()));
    game.signal("HUP");
    desktop.keys(ROUND);
    desktop.await_game("--seed 7 --moves LURD");
    desktop.server.signal("STOP");
    await_eq(true, || {
        game.signal("INT");
        game.has_ended()
    });
    desktop.server.signal("CONT");
}
