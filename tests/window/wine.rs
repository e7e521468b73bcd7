//! The Windows executable in a real window under Wine. `scripts/test-windows` runs these.

use std::ffi::OsString;
use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::common::json;
use crate::desktop::{Desktop, Process};
use crate::{await_eq, pause};

/// The game that is saved as `linux` and as `windows`, but for its moves.
const GAME: &str = "--size 6 --seed 7";

fn executable() -> OsString {
    std::env::var_os("WINDOWS_EXECUTABLE").expect("run scripts/test-windows")
}

fn wine(desktop: &Desktop, arguments: &str) -> Command {
    let mut command = desktop.program("bash");
    command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/wine-run"));
    command.arg(executable()).args(arguments.split_whitespace());
    command
}

/// This is one test, as Wine's helpers stay tied to the display that they started on.
#[test]
#[ignore = "needs Wine: run scripts/test-windows"]
fn moves_saves_and_resuming_work_under_wine_and_match_linux() {
    let desktop = Desktop::new();
    a_command_gives_the_same_game_and_file(&desktop);
    keys_clicks_and_the_quick_save_work(&desktop);
    the_game_resumes_copies_and_goes_full_screen(&desktop);
    an_error_after_a_double_click_is_shown_in_a_box(&desktop);
}

fn a_command_gives_the_same_game_and_file(desktop: &Desktop) {
    let home = desktop.home.path();
    let play = format!("play {GAME} --moves {}", "LURD".repeat(50));
    let linux = json(home, &format!("{play} --save linux"));
    let piped = wine(desktop, &format!("{play} --save windows --json")).output().unwrap();
    assert_eq!(piped.status.code(), Some(0));
    assert_eq!(serde_json::from_slice::<Value>(&piped.stdout).unwrap(), linux);
    assert_eq!(fs::read(home.join("windows")).unwrap(), fs::read(home.join("linux")).unwrap());
}

fn keys_clicks_and_the_quick_save_work(desktop: &Desktop) {
    let (mut game, window) =
        desktop.open_with(&mut wine(desktop, "--data-dir data --size 6 --seed 7 --scale 1"));
    desktop.await_board(&window, "--size 6 --seed 7 --moves=");
    desktop.keys(&format!("{} F5 a w F9", "Left w 85 Down ".repeat(50)));
    desktop.await_game("linux --moves=");
    desktop.keys("a w d s ctrl+z");
    // The click goes to the label of the undo key.
    desktop.click(&window, (350, 248));
    desktop.await_board(&window, "linux --moves LU");
    desktop.keys("alt+F4");
    assert_eq!(game.ended().code(), Some(0));
    let linux = json(desktop.home.path(), "show linux");
    assert_eq!(desktop.shown("--quick")["board"], linux["board"]);
}

fn the_game_resumes_copies_and_goes_full_screen(desktop: &Desktop) {
    let (mut game, window) = desktop.open_with(&mut wine(desktop, "--data-dir data --scale 1"));
    desktop.await_board(&window, "linux --moves LU");
    desktop.keys("ctrl+c");
    await_eq(6, || desktop.run("xclip -o -selection clipboard").lines().count());
    for (key, width) in [("F11", 1280), ("alt+Return", 400)] {
        desktop.keys(key);
        await_eq(width, || desktop.shot(&window).width);
    }
    // The window's own menu takes the arrow, which would otherwise move the tiles.
    for keys in ["alt+space", "Down", "Escape", "Escape"] {
        desktop.keys(keys);
        pause(500);
    }
    desktop.keys("alt+F4");
    assert_eq!(game.ended().code(), Some(0));
    let expected = json(desktop.home.path(), "play linux --moves LU");
    assert_eq!(desktop.shown("")["board"], expected["board"]);
}

fn an_error_after_a_double_click_is_shown_in_a_box(desktop: &Desktop) {
    // `start` gives the program no console and no pipes, as a double-click does.
    let mut message = Process::quietly(
        desktop.program("wine start /wait /unix").arg(executable()).arg("missing.dat"),
    );
    await_eq("2048 - error".to_owned(), || desktop.title());
    // Wine's box can be active before it takes keys, or never ask for the focus at all.
    await_eq(true, || {
        desktop.run("xdotool getactivewindow windowfocus");
        desktop.keys("Return");
        message.has_ended()
    });
    assert_eq!(message.ended().code(), Some(1));
}
