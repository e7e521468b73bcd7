//! No key is lost, whatever the speed, the layout or the input method.

use std::process::Stdio;

use crate::desktop::{Desktop, Process};
use crate::{await_eq, pause};

/// The X key codes where a US keyboard has A, W, D and S.
const AWDS: &str = "38 25 40 39 ";
const SHIFT: &str = "50";
const CAPS_LOCK: &str = "66";
const U: &str = "30";
const U_IN_DVORAK: &str = "41";

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn two_hundred_keys_2_ms_apart_give_the_game_that_play_gives() {
    let desktop = Desktop::new();
    let _game = desktop.open("--size 6 --seed 7");
    let names = [["Left", "a", "83"], ["Up", "w", "80"], ["Right", "d", "85"], ["Down", "s", "88"]];
    let mut keys = Vec::new();
    let mut moves = String::new();
    for n in 0..200 {
        // The directions come in no simple order, and the set of keys changes at every fifth.
        let direction = n * n / 7 % 4;
        keys.push(names[direction][n / 5 % 3]);
        moves.push(['L', 'U', 'R', 'D'][direction]);
    }
    desktop.keys(&keys.join(" "));
    desktop.await_game(&format!("--size 6 --seed 7 --moves {moves}"));
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn wasd_go_by_position_under_any_layout_and_caps_lock() {
    for (layout, first) in [("fr", ""), ("us -variant dvorak", ""), ("ru", ""), ("us", CAPS_LOCK)] {
        let desktop = Desktop::new();
        // The first key makes the server take xdotool's keyboard, whose layout is then set.
        desktop.keys(SHIFT);
        desktop.run(&format!("setxkbmap {layout}"));
        let _game = desktop.open("--seed 7");
        desktop.keys(&format!("{first} {}", AWDS.repeat(3)));
        desktop.await_game("--seed 7 --moves LURDLURDLURD");
        // Undo is the key with U on it, or under Russian the key in U's place.
        desktop.keys(if layout.contains("dvorak") { U_IN_DVORAK } else { U });
        desktop.await_game("--seed 7 --moves LURDLURDLUR");
    }
}

#[test]
#[ignore = "needs Xvfb and fcitx5: run scripts/test"]
fn a_chinese_input_method_takes_no_key_whether_running_or_only_configured() {
    let desktop = Desktop::new();
    let play = || {
        let _game = desktop.open_with(desktop.game("--seed 7").env("XMODIFIERS", "@im=fcitx"));
        desktop.await_game("--seed 7 --moves=");
        desktop.keys(&AWDS.repeat(3));
        desktop.await_game("--seed 7 --moves LURDLURDLURD");
    };
    play();

    let settings = desktop.home.path().join(".config/fcitx5");
    std::fs::create_dir_all(&settings).unwrap();
    let group = "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=pinyin\n[Groups/0/Items/0]\nName=pinyin\n";
    std::fs::write(settings.join("profile"), format!("{group}[GroupOrder]\n0=Default\n")).unwrap();
    std::fs::write(settings.join("config"), "[Behavior]\nActiveByDefault=True\n").unwrap();
    let mut bus = Process::start(
        desktop.program("dbus-daemon --session --nofork --print-address").stdout(Stdio::piped()),
    );
    let _method = Process::quietly(
        desktop
            .program("fcitx5")
            .env("DBUS_SESSION_BUS_ADDRESS", bus.first_line())
            .env_remove("XDG_CONFIG_HOME"),
    );
    await_eq(true, || desktop.run("xprop -root").contains("@server=fcitx"));
    play();
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn a_held_key_repeats_and_stops_when_the_focus_goes() {
    let desktop = Desktop::new();
    let _game = desktop.open("--size 8 --seed 7");
    desktop.keys(&AWDS.repeat(100));
    desktop.await_game(&format!("--size 8 --seed 7 --moves {}", "LURD".repeat(100)));
    let moves = || desktop.shown("")["moves"].as_u64().unwrap();
    desktop.run("xdotool keydown u");
    await_eq(true, || moves() < 396);
    let _other = Process::quietly(&mut desktop.program("xev"));
    await_eq("Event Tester".to_owned(), || desktop.title());
    desktop.run("xdotool keyup u");
    pause(1000);
    let stopped_at = moves();
    pause(700);
    assert_eq!(moves(), stopped_at);
    assert!(stopped_at > 0);
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn instant_clicks_and_drags_all_count() {
    let desktop = Desktop::new();
    let (_game, window) = desktop.open("--size 8 --seed 7 --scale 2");
    for end in [(200, 400), (300, 300), (400, 400), (300, 500)].repeat(6) {
        desktop.drag(&window, (300, 400), end);
    }
    desktop.await_game(&format!("--size 8 --seed 7 --moves {}", "LURD".repeat(6)));
    // The clicks go to the label of the undo key.
    desktop
        .run(&format!("xdotool mousemove --window {window} 700 496 click --repeat 20 --delay 1 1"));
    desktop.await_game("--size 8 --seed 7 --moves LURD");
}
