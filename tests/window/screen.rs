//! What the window shows, and what it does when nothing happens.

use crate::desktop::{Desktop, Process, played};
use crate::{await_eq, pause};

const GAME: &str = "--seed 7 --moves=";

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_window_is_repainted_after_being_covered_or_minimised() {
    let desktop = Desktop::new();
    let (_game, window) = desktop.open("--seed 7 --scale 1");
    desktop.await_board(&window, GAME);
    let cover = Process::quietly(&mut desktop.program("xev -geometry 1280x960+0+0"));
    await_eq([255; 3], || desktop.shot(&window).at(300, 300));
    drop(cover);
    desktop.await_board(&window, GAME);
    desktop.run(&format!("xdotool windowminimize --sync {window} windowactivate --sync {window}"));
    desktop.await_board(&window, GAME);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_frame_follows_the_windows_size() {
    let desktop = Desktop::new();
    let ((_game, window), (_, frame)) =
        (desktop.open("--seed 7 --scale 1"), played(desktop.home.path(), GAME));
    desktop.run(&format!("xdotool windowmove {window} 0 0 windowsize {window} 1000 900"));
    await_eq(true, || desktop.shot(&window).shows_board(&frame, 2, (100, 50)));
    desktop.run(&format!("xdotool windowsize {window} 300 200"));
    // The board's first and last corners.
    await_eq([[0, 255, 0]; 2], || {
        [(50, 25), (200, 175)].map(|(x, y)| desktop.shot(&window).at(x, y))
    });
    desktop.keys("Escape Up Up Up Return Down Down Down Right");
    await_eq(800, || desktop.shot(&window).0);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_first_size_suits_the_screen_and_the_window_has_a_class_and_an_icon() {
    for (screen, side) in [("1024x600", 400), ("1920x1080", 800)] {
        let desktop = Desktop::of_size(screen);
        let (_game, window) = desktop.open("");
        await_eq(side, || desktop.shot(&window).0);
        await_eq(true, || {
            ["\"pixel2048\"", "Icon (32 x 32)"]
                .iter()
                .all(|fact| desktop.run(&format!("xprop -id {window}")).contains(fact))
        });
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_background_is_shown_dimmed_and_remembered() {
    let desktop = Desktop::new();
    desktop.run("convert -size 900x600 xc:blue -interlace PNG png:a_picture");
    for arguments in ["--scale 1 --background a_picture", "--scale 1"] {
        let (_game, window) = desktop.open(arguments);
        await_eq(true, || matches!(desktop.shot(&window).at(10, 60), [0, 0, 40..=128]));
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_locale_picks_the_language() {
    let desktop = Desktop::new();
    let (_game, window) =
        desktop.open_with(desktop.game("--seed 7 --scale 1").env("LC_ALL", "zh_CN.UTF-8"));
    desktop.await_game(GAME);
    crate::common::command(desktop.home.path())
        .args(["export", "data/autosave.p2048", "zh.png", "--lang", "zh"])
        .status()
        .unwrap();
    let chinese =
        crate::desktop::Shot::from_png(std::fs::read(desktop.home.path().join("zh.png")).unwrap());
    await_eq(true, || desktop.shot(&window) == chinese);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn an_untouched_window_never_wakes() {
    let desktop = Desktop::new();
    let (game, _) = desktop.open("--seed 7");
    desktop.keys("Left Up h");
    desktop.await_game("--seed 7 --moves LU");
    let switches = || {
        let threads = std::fs::read_dir(format!("/proc/{}/task", game.0.id())).unwrap();
        let status: String = threads
            .filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("status")).ok())
            .collect();
        status.lines().filter(|line| line.contains("ctxt_switches")).collect::<String>()
    };
    await_eq(true, || (switches(), pause(3000)).0 == switches());
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_missing_library_and_a_dead_display_are_named() {
    let desktop = Desktop::new();
    let complaint = |game: &mut std::process::Command| {
        let output = game.output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    };
    // Another library under its name hides it, even from a search by full path.
    let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
    let other = maps.split_whitespace().find(|word| word.contains("libgcc_s")).unwrap();
    std::fs::copy(other, desktop.home.path().join("libXcursor.so.1")).unwrap();
    assert!(
        complaint(desktop.game("").env("LD_LIBRARY_PATH", desktop.home.path()))
            .contains("libXcursor.so.1 is missing")
    );
    assert!(
        complaint(desktop.game("").env("DISPLAY", "nonsense")).contains("the X display nonsense")
    );
}
