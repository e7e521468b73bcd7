//! Wayland alone, under headless sway.

use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::Command;

use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_pointer::ButtonState;
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::{Connection, Dispatch, QueueHandle, delegate_noop};
use wayland_protocols_wlr::virtual_pointer::v1::client::zwlr_virtual_pointer_manager_v1::ZwlrVirtualPointerManagerV1 as Pointers;
use wayland_protocols_wlr::virtual_pointer::v1::client::zwlr_virtual_pointer_v1::ZwlrVirtualPointerV1 as Pointer;

use crate::common::{command, json, words};
use crate::desktop::{Process, Shot, played};
use crate::{await_eq, pause};

const NOBODY: u32 = 65_534;

struct Hand;
delegate_noop!(Hand: Pointers);
delegate_noop!(Hand: Pointer);

impl Dispatch<WlRegistry, GlobalListContents> for Hand {
    fn event(
        _: &mut Hand,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Hand>,
    ) {
    }
}

#[test]
#[ignore = "needs sway: run scripts/test"]
fn keys_clicks_saves_and_a_lost_compositor() {
    let folder = tempfile::tempdir().unwrap();
    let (home, socket) = (folder.path(), folder.path().join("wayland-1"));
    let client = |mut command: Command, arguments: &str| {
        command
            .args(words(arguments))
            .env("XDG_RUNTIME_DIR", home)
            .env("WAYLAND_DISPLAY", "wayland-1");
        command
    };
    let config =
        "xwayland disable\nswaybg_command -\ndefault_border none\noutput * resolution 800x800\n";
    std::fs::write(home.join("config"), config).unwrap();
    let mut sway = Command::new("sway");
    sway.args(["-c", "config"]).current_dir(home).env_clear().env("XDG_RUNTIME_DIR", home);
    sway.envs([
        ("WLR_BACKENDS", "headless"),
        ("WLR_RENDERER", "pixman"),
        ("WLR_LIBINPUT_NO_DEVICES", "1"),
    ]);
    // sway refuses to run as root.
    if home.metadata().unwrap().uid() == 0 {
        chown(home, Some(NOBODY), Some(NOBODY)).unwrap();
        sway.uid(NOBODY).gid(NOBODY);
    }
    let sway = Process::quietly(&mut sway);
    await_eq(true, || UnixStream::connect(&socket).is_ok());

    // A headless seat has neither a pointer nor a keyboard until a client brings one.
    let connection = Connection::from_socket(UnixStream::connect(&socket).unwrap()).unwrap();
    let (globals, mut queue) = registry_queue_init::<Hand>(&connection).unwrap();
    let pointers: Pointers = globals.bind(&queue.handle(), 1..=1, ()).unwrap();
    let pointer = pointers.create_virtual_pointer(None, &queue.handle(), ());
    // Over the hint for undo, and out of the board's pictures.
    pointer.motion_absolute(0, 700, 496, 800, 800);
    pointer.frame();
    queue.roundtrip(&mut Hand).unwrap();
    let _keyboard = Process::quietly(&mut client(Command::new("wtype"), "-s 200000"));
    pause(1000);

    let game = Process::quietly(&mut client(command(home), "--data-dir data --size 6 --seed 7"));
    let await_board = |moves: &str| {
        let (_, frame) = played(home, &format!("--size 6 --seed 7 --moves={moves}"));
        let shot = || Shot::from_png(client(Command::new("grim"), "-").output().unwrap().stdout);
        await_eq(true, || shot().shows_board(&frame, 2, (0, 0)));
    };
    await_board("");
    let keys = format!(
        "-s 200 {} -k F5 awds -k F9 -M ctrl z -m ctrl r",
        "-k Left -k Up -k Right -k Down ".repeat(50)
    );
    assert!(client(Command::new("wtype"), &keys).status().unwrap().success());
    await_board(&"LURD".repeat(50));

    for state in [ButtonState::Pressed, ButtonState::Released].repeat(4) {
        pointer.button(0, 0x110, state);
        pointer.frame();
    }
    queue.roundtrip(&mut Hand).unwrap();
    await_board(&"LURD".repeat(49));
    // A wheel's notch is 10 units on some compositors, and each must count.
    let type_keys = |keys: &str| {
        assert!(
            client(Command::new("wtype"), &format!("-s 200 {keys} -s 200"))
                .status()
                .unwrap()
                .success()
        )
    };
    type_keys("e x");
    pointer.motion_absolute(0, 60, 120, 800, 800);
    for _ in 0..3 {
        pointer.axis_discrete(
            0,
            wayland_client::protocol::wl_pointer::Axis::VerticalScroll,
            -10.0,
            -1,
        );
        pointer.frame();
    }
    pointer.motion_absolute(0, 790, 790, 800, 800);
    pointer.frame();
    queue.roundtrip(&mut Hand).unwrap();
    type_keys("-M ctrl c -m ctrl -k Escape");
    let pasted = || {
        String::from_utf8(client(Command::new("wl-paste"), "").output().unwrap().stdout).unwrap()
    };
    await_eq(true, || pasted().starts_with("8 0 0 0 0 0\n"));
    let _owner =
        Process::quietly(&mut client(Command::new("wl-copy"), "--foreground 6x6_classic,_seed_8"));
    await_eq(true, || pasted().starts_with("6x6"));
    type_keys("-M ctrl v -m ctrl");
    let (_, frame) = played(home, "--size 6 --seed 8 --moves=");
    let shot = || Shot::from_png(client(Command::new("grim"), "-").output().unwrap().stdout);
    await_eq(true, || shot().shows_board(&frame, 2, (0, 0)));

    // On a dense screen the pixels stay sharp, and a socket that is handed over is enough.
    drop(game);
    let control = std::fs::read_dir(home)
        .unwrap()
        .map(|file| file.unwrap().path())
        .find(|path| path.to_string_lossy().contains("sway-ipc"));
    let control = control.unwrap();
    let tell = |line| {
        assert!(
            Command::new("swaymsg").arg("-qs").arg(&control).arg(line).status().unwrap().success()
        )
    };

    // A close that was declined, as the game can't be saved, doesn't deafen it to the next.
    std::fs::write(home.join("blocked"), "a file, where a folder should be").unwrap();
    let mut unsaved = Process::quietly(&mut client(
        command(home),
        "--data-dir blocked --board 2_2_0/0_0_0/0_0_0",
    ));
    for answer in ["-k Escape", "x"] {
        pause(1500);
        assert!(unsaved.0.try_wait().unwrap().is_none());
        tell("kill");
        pause(1500);
        type_keys(answer);
    }
    unsaved.ended();

    tell("output * scale 4");
    let mut handed = command(home);
    handed
        .args(["--data-dir", "data"])
        .env("WAYLAND_SOCKET", "0")
        .stdin(std::os::fd::OwnedFd::from(UnixStream::connect(&socket).unwrap()));
    let mut game = Process::quietly(&mut handed);
    await_eq(true, || shot().shows_board(&frame, 2, (0, 0)));

    drop(sway);
    assert!(game.ended().code().is_some());
    assert_eq!(json(home, "show --data-dir data")["board"], json(home, "show expected")["board"]);
}
