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
fn the_window_managers_full_screen_is_left_by_f11_and_is_not_the_windows_own_size() {
    let desktop = Desktop::new();
    let (mut game, window) = desktop.open("--seed 7 --scale 1");
    for (state, key) in [("fullscreen", "F11"), ("maximized_vert,maximized_horz", "alt+F4")] {
        await_eq(400, || desktop.shot(&window).0);
        let mut ask = desktop.program(&format!("wmctrl -i -r {window} -b"));
        assert!(ask.arg(format!("add,{state}")).status().unwrap().success());
        await_eq(1280, || desktop.shot(&window).0);
        desktop.keys(key);
    }
    assert!(game.ended().success());
    let settings = std::fs::read_to_string(desktop.home.path().join("data/settings.toml"));
    assert!(!settings.unwrap_or_default().contains("1280x"));
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_frame_follows_the_windows_size() {
    let desktop = Desktop::new();
    desktop.set("fit = 'whole'");
    let ((_game, window), (_, frame)) =
        (desktop.open("--seed 7 --scale 1"), played(desktop.home.path(), GAME));
    desktop.run(&format!("xdotool windowmove {window} 0 0 windowsize {window} 1000 900"));
    await_eq(true, || desktop.shot(&window).shows_board(&frame, 2, (100, 50)));
    desktop.run(&format!("xdotool windowsize {window} 300 200"));
    // The board's first and last corners.
    await_eq([[0, 255, 0]; 2], || {
        [(50, 25), (200, 175)].map(|(x, y)| desktop.shot(&window).at(x, y))
    });
    desktop.keys("Escape Up Up Up Up Return Down Down Down Down Right");
    await_eq(800, || desktop.shot(&window).0);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn the_first_size_suits_the_screen_and_the_window_has_a_class_and_an_icon() {
    for (screen, side) in [("1024x600x24", 400), ("1920x1080x24", 800)] {
        let desktop = Desktop::of_size(screen);
        let (_game, window) = desktop.open("");
        await_eq(side, || desktop.shot(&window).0);
        await_eq(true, || {
            [
                "_OB_APP_CLASS(UTF8_STRING) = \"pixel2048\"",
                "Icon (32 x 32)",
                "_NET_WM_PID",
                "WM_CLIENT_MACHINE",
                "minimum size",
            ]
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
    desktop.set("");
    let (game, window) =
        desktop.open_with(desktop.game("--seed 7 --scale 1").env("LANGUAGE", "xx:zh_CN"));
    desktop.await_game(GAME);
    crate::common::command(desktop.home.path())
        .args(["export", "data/autosave.p2048", "zh.png", "--lang", "zh"])
        .status()
        .unwrap();
    let chinese =
        crate::desktop::Shot::from_png(std::fs::read(desktop.home.path().join("zh.png")).unwrap());
    await_eq(true, || desktop.shot(&window) == chinese);
    drop(game);
    let (_game, window) =
        desktop.open_with(desktop.game("--scale 1").env("LANGUAGE", "zh_CN").env("LC_ALL", "C"));
    let (_, english) = played(desktop.home.path(), GAME);
    await_eq(true, || desktop.shot(&window) == english);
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

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn an_odd_window_is_filled_takes_clicks_goes_full_screen_and_is_remembered() {
    let desktop = Desktop::new();
    let (mut game, window) = desktop.open("--seed 7 --scale 1");
    desktop.keys("Left Up");
    desktop.run(&format!("xdotool windowmove {window} 0 0 windowsize {window} 701 633"));
    // The board's first and last corners.
    await_eq([[0, 255, 0]; 2], || {
        [(35, 80), (34 + 477, 556)].map(|(x, y)| desktop.shot(&window).at(x, y))
    });
    // The last rows of the hint for undo; a little lower is the one for a new game.
    desktop.run(&format!("xdotool mousemove --window {window} 590 405 click 1"));
    desktop.await_game("--seed 7 --moves L");
    for (key, width) in [("F11", 1280), ("alt+Return", 701), ("F11", 1280)] {
        desktop.keys(key);
        await_eq(width, || desktop.shot(&window).0);
    }
    await_eq([0, 255, 0], || desktop.shot(&window).at(160 + 724, 844));
    desktop.keys("alt+F4");
    assert!(game.ended().success());
    let (_game, window) = desktop.open("");
    await_eq(701, || desktop.shot(&window).0);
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
    std::fs::write(desktop.home.path().join("resources"), "Xft.dpi: 144\n").unwrap();
    for (setup, side) in [
        ("xrdb -nocpp resources", 1200),
        ("xrandr --setmonitor *half 1100/300x2100/500+0+0 screen", 800),
    ] {
        desktop.run(setup);
        let (_game, window) = desktop.open("");
        await_eq(side, || desktop.shot(&window).0);
    }
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_whole_game_is_played_by_mouse_alone() {
    let desktop = Desktop::new();
    let (_game, window) = desktop.open("--size 3 --seed 7 --theme pixel --scale 1");
    let click = |(x, y)| format!("mousemove --window {window} {x} {y} click 1 ");
    desktop.run(&format!(
        "xdotool {}",
        [(330, 112), (350, 72), (374, 112), (350, 152)].map(click).concat().repeat(40)
    ));
    desktop.await_game(&format!("--size 3 --seed 7 --moves {}", "LURD".repeat(40)));
    assert_eq!(desktop.shown("")["over"], true);
    // Once the result is up, its first button starts a new game.
    await_eq(0.into(), || {
        (desktop.run(&format!("xdotool {}", click((60, 352)))), desktop.shown("")["moves"].clone())
            .1
    });
}
