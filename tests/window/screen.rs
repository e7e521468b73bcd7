//! What the window shows, and what it does when nothing happens.

use std::fs;
use std::process::Command;

use crate::common::command;
use crate::desktop::{Desktop, GREEN, Process, Shot, frame_of, succeed};
use crate::{await_eq, pause, routes};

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
fn the_window_managers_full_screen_is_left_by_f11_and_is_not_the_windows_own_size() {
    let desktop = Desktop::new();
    let (mut game, window) = desktop.open("--seed 7 --scale 1");
    for (state, key) in [("fullscreen", "F11"), ("maximized_vert,maximized_horz", "alt+F4")] {
        await_eq(400, || desktop.shot(&window).width);
        let mut ask = desktop.program(&format!("wmctrl -i -r {window} -b"));
        succeed(ask.arg(format!("add,{state}")));
        await_eq(1280, || desktop.shot(&window).width);
        desktop.keys(key);
    }
    assert!(game.ended().success());
    let settings = fs::read_to_string(desktop.home.path().join("data/settings.toml"));
    assert!(!settings.unwrap_or_default().contains("1280x"));
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_frame_follows_the_windows_size() {
    let desktop = Desktop::new();
    desktop.set("fit = 'whole'");
    let (_game, window) = desktop.open("--seed 7 --scale 1");
    let frame = frame_of(desktop.home.path(), GAME);
    desktop.run(&format!("xdotool windowmove {window} 0 0 windowsize {window} 1000 900"));
    await_eq(true, || desktop.shot(&window).shows_board(&frame, 2, (100, 50)));
    desktop.run(&format!("xdotool windowsize {window} 300 200"));
    // These are the board's first and last corners.
    await_eq([GREEN; 2], || [(50, 25), (200, 175)].map(|(x, y)| desktop.shot(&window).at(x, y)));
    desktop.keys(routes::RAISE_THE_SCALE);
    await_eq(800, || desktop.shot(&window).width);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_first_size_suits_the_screen_and_the_window_has_a_class_and_an_icon() {
    for (screen, side) in [("1024x600x24", 400), ("1920x1080x24", 800)] {
        let desktop = Desktop::of_size(screen);
        let (_game, window) = desktop.open("");
        await_eq(side, || desktop.shot(&window).width);
        for fact in [
            "_OB_APP_CLASS(UTF8_STRING) = \"pixel2048\"",
            "Icon (32 x 32)",
            "_NET_WM_PID",
            "WM_CLIENT_MACHINE",
            "minimum size",
        ] {
            await_eq(true, || desktop.run(&format!("xprop -id {window}")).contains(fact));
        }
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
    desktop.set("");
    let (game, window) =
        desktop.open_with(desktop.game("--seed 7 --scale 1").env("LANGUAGE", "xx:zh_CN"));
    desktop.await_game(GAME);
    let export = ["export", "data/autosave.p2048", "zh.png", "--lang", "zh"];
    succeed(command(desktop.home.path()).args(export));
    let chinese = Shot::from_png(fs::read(desktop.home.path().join("zh.png")).unwrap());
    await_eq(true, || desktop.shot(&window).shows_scores(&chinese));
    drop(game);
    let (_game, window) =
        desktop.open_with(desktop.game("--scale 1").env("LANGUAGE", "zh_CN").env("LC_ALL", "C"));
    let english = frame_of(desktop.home.path(), GAME);
    assert!(!english.shows_scores(&chinese));
    await_eq(true, || desktop.shot(&window).shows_scores(&english));
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn an_untouched_window_never_wakes() {
    let desktop = Desktop::new();
    let (game, _) = desktop.open("--seed 7");
    desktop.keys("Left Up h Return");
    desktop.await_game("--seed 7 --moves LU");
    let switches = || {
        let mut counts = Vec::new();
        for thread in fs::read_dir(format!("/proc/{}/task", game.0.id())).unwrap().flatten() {
            // A thread may end while it is being read.
            let status = fs::read_to_string(thread.path().join("status")).unwrap_or_default();
            counts.extend(
                status.lines().filter(|line| line.contains("ctxt_switches")).map(str::to_owned),
            );
        }
        assert!(!counts.is_empty());
        counts
    };
    await_eq(true, || {
        let before = switches();
        pause(3000);
        switches() == before
    });
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_missing_library_and_a_dead_display_are_named() {
    let desktop = Desktop::new();
    let complaint = |game: &mut Command| {
        let output = game.output().unwrap();
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    };
    // Another library under its name hides it, even from a search by full path.
    let maps = fs::read_to_string("/proc/self/maps").unwrap();
    let other = maps.split_whitespace().find(|word| word.contains("libgcc_s")).unwrap();
    fs::copy(other, desktop.home.path().join("libXcursor.so.1")).unwrap();
    assert!(
        complaint(desktop.game("").env("LD_LIBRARY_PATH", desktop.home.path()))
            .contains("libXcursor.so.1 is missing")
    );
    assert!(
        complaint(desktop.game("").env("DISPLAY", "nonsense")).contains("the X display nonsense")
    );
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn an_odd_window_is_filled_takes_clicks_goes_full_screen_and_is_remembered() {
    let desktop = Desktop::new();
    let (mut game, window) = desktop.open("--seed 7 --scale 1");
    desktop.keys("Left Up");
    desktop.run(&format!("xdotool windowmove {window} 0 0 windowsize {window} 701 633"));
    // These are the board's first and last corners.
    await_eq([GREEN; 2], || {
        [(35, 80), (34 + 477, 556)].map(|(x, y)| desktop.shot(&window).at(x, y))
    });
    // This is the lower edge of the undo key's label. Just below it is that for a new game.
    desktop.click(&window, (590, 405));
    desktop.await_game("--seed 7 --moves L");
    for (key, width) in [("F11", 1280), ("alt+Return", 701), ("F11", 1280)] {
        desktop.keys(key);
        await_eq(width, || desktop.shot(&window).width);
    }
    await_eq(GREEN, || desktop.shot(&window).at(160 + 724, 844));
    desktop.keys("alt+F4");
    assert!(game.ended().success());
    let (_game, window) = desktop.open("");
    await_eq(701, || desktop.shot(&window).width);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn screens_of_16_and_30_bits_show_green() {
    for depth in [16, 30] {
        let desktop = Desktop::of_size(&format!("800x600x{depth}"));
        let (_game, window) = desktop.open("--seed 7 --scale 1");
        let pixel = format!("import -silent -window {window} -crop 1x1+1+51 -depth 8 txt:-");
        await_eq(true, || desktop.run(&pixel).contains("#00FF00"));
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_automatic_size_goes_by_one_monitor_and_by_the_players_dpi() {
    let desktop = Desktop::of_size("2200x2100x24");
    fs::write(desktop.home.path().join("resources"), "Xft.dpi: 144\n").unwrap();
    for (setup, side) in [
        ("xrdb -nocpp resources", 1200),
        ("xrandr --setmonitor *half 1100/300x2100/500+0+0 screen", 800),
    ] {
        desktop.run(setup);
        let (_game, window) = desktop.open("");
        await_eq(side, || desktop.shot(&window).width);
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_whole_game_is_played_by_mouse_alone() {
    let desktop = Desktop::new();
    let (_game, window) = desktop.open("--size 3 --seed 7 --theme pixel --scale 1");
    for end in [(100, 200), (150, 150), (200, 200), (150, 250)].repeat(40) {
        desktop.drag(&window, (150, 200), end);
    }
    desktop.await_game(&format!("--size 3 --seed 7 --moves {}", "LURD".repeat(40)));
    assert_eq!(desktop.shown("")["over"], true);
    // The result takes a moment to come up.
    await_eq(0.into(), || {
        desktop.click(&window, routes::NEW_GAME_BUTTON);
        desktop.shown("")["moves"].clone()
    });
}
