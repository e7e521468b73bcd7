//! The Windows executable in a real window under Wine. `scripts/test-windows` runs these.

use std::process::Command;

use crate::await_eq;
use crate::common::json;
use crate::desktop::{Desktop, Process};

fn wine(desktop: &Desktop, arguments: &str) -> Command {
    let executable = std::env::var_os("WINDOWS_EXECUTABLE").expect("run scripts/test-windows");
    let mut command = desktop.program("wine");
    command.arg(executable).args(arguments.split_whitespace());
    command
}

/// One test, as Wine's helpers stay tied to the display that they started on.
#[test]
#[ignore = "needs Wine: run scripts/test-windows"]
fn moves_saves_and_resuming_work_under_wine_and_match_linux() {
    let desktop = Desktop::new();
    let (home, moves) = (desktop.home.path(), "LURD".repeat(50));
    let linux = json(home, &format!("play --size 6 --seed 7 --moves {moves} --save linux"));
    let piped =
        wine(&desktop, &format!("play --size 6 --seed 7 --moves {moves} --save windows --json"))
            .output()
            .unwrap();
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&piped.stdout).unwrap(), linux);
    assert_eq!(
        std::fs::read(home.join("windows")).unwrap(),
        std::fs::read(home.join("linux")).unwrap()
    );

    let (mut game, window) =
        desktop.open_with(&mut wine(&desktop, "--data-dir data --size 6 --seed 7 --scale 1"));
    desktop.await_board(&window, "--size 6 --seed 7 --moves=");
    desktop.keys(&format!("{} F5 a w F9", "Left w 85 Down ".repeat(50)));
    desktop.await_game("linux --moves=");
    desktop.keys("a w d s ctrl+z");
    desktop.run(&format!("xdotool mousemove --window {window} 350 248 click 1"));
    desktop.await_board(&window, "linux --moves LU");
    desktop.keys("alt+F4");
    assert_eq!(game.ended().code(), Some(0));
    assert_eq!(desktop.shown("--quick")["board"], linux["board"]);

    let (mut game, window) = desktop.open_with(&mut wine(&desktop, "--data-dir data --scale 1"));
    desktop.await_board(&window, "linux --moves LU");
    desktop.keys("ctrl+c");
    await_eq(6, || desktop.run("xclip -o -selection clipboard").lines().count());
    for (key, width) in [("F11", 1280), ("alt+Return", 400)] {
        desktop.keys(key);
        await_eq(width, || desktop.shot(&window).0);
    }
    // The window's own menu takes the arrow, which would otherwise move the tiles.
    for keys in ["alt+space", "Down", "Escape", "Escape"] {
        desktop.keys(keys);
        crate::pause(500);
    }
    desktop.keys("alt+F4");
    assert_eq!(game.ended().code(), Some(0));
    assert_eq!(desktop.shown("")["board"], json(home, "play linux --moves LU")["board"]);

    let (mut game, _) = desktop.open_with(&mut wine(&desktop, "--data-dir data --scale 1"));
    desktop.keys("Escape Up Return");
    assert_eq!(game.ended().code(), Some(0));

    // `start` gives the program no console and no pipes, as a double-click does.
    let executable = std::env::var_os("WINDOWS_EXECUTABLE").unwrap();
    let mut message = Process::quietly(
        desktop.program("wine start /wait /unix").arg(executable).arg("missing.dat"),
    );
    await_eq("2048 - error".to_owned(), || desktop.title());
    // Wine's box can be active before it takes keys, or never ask for the focus at all.
    await_eq(true, || {
        desktop.run("xdotool getactivewindow windowfocus");
        desktop.keys("Return");
        message.0.try_wait().unwrap().is_some()
    });
    assert_eq!(message.ended().code(), Some(1));
}
