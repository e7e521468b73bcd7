//! Wayland alone, under headless sway.

use std::fs;
use std::os::fd::OwnedFd;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::process::Command;

use tempfile::TempDir;

use wayland_client::globals::{GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_pointer::{Axis, ButtonState};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::{Connection, Dispatch, EventQueue, QueueHandle, delegate_noop};
use wayland_protocols_wlr::virtual_pointer::v1::client::zwlr_virtual_pointer_manager_v1::ZwlrVirtualPointerManagerV1 as Pointers;
use wayland_protocols_wlr::virtual_pointer::v1::client::zwlr_virtual_pointer_v1::ZwlrVirtualPointerV1 as Pointer;

use crate::common::{command, json, words};
use crate::desktop::{Process, Shot, frame_of, succeed};
use crate::{await_eq, pause, routes};

const NOBODY: u32 = 65_534;
const LEFT_BUTTON: u32 = 0x110;
const SOCKET: &str = "wayland-1";
const SCREEN_SIDE: u32 = 800;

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

/// A private compositor with a home folder and a pointer.
struct Sway {
    server: Process,
    pointer: Pointer,
    queue: EventQueue<Hand>,
    home: TempDir,
}

impl Sway {
    fn start() -> Sway {
        let home = tempfile::tempdir().unwrap();
        let config = format!(
            "xwayland disable\nswaybg_command -\ndefault_border none\n\
            output * resolution {SCREEN_SIDE}x{SCREEN_SIDE}\n"
        );
        fs::write(home.path().join("config"), config).unwrap();
        let mut sway = Command::new("sway");
        sway.args(["-c", "config"])
            .current_dir(&home)
            .env_clear()
            .env("XDG_RUNTIME_DIR", home.path());
        sway.envs([
            ("WLR_BACKENDS", "headless"),
            ("WLR_RENDERER", "pixman"),
            ("WLR_LIBINPUT_NO_DEVICES", "1"),
        ]);
        // sway refuses to run as root.
        if home.path().metadata().unwrap().uid() == 0 {
            chown(&home, Some(NOBODY), Some(NOBODY)).unwrap();
            sway.uid(NOBODY).gid(NOBODY);
        }
        let server = Process::quietly(&mut sway);
        let socket = home.path().join(SOCKET);
        await_eq(true, || UnixStream::connect(&socket).is_ok());

        // A headless seat has neither a pointer nor a keyboard until a client brings one.
        let connection = Connection::from_socket(UnixStream::connect(&socket).unwrap()).unwrap();
        let (globals, queue) = registry_queue_init::<Hand>(&connection).unwrap();
        let pointers: Pointers = globals.bind(&queue.handle(), 1..=1, ()).unwrap();
        let pointer = pointers.create_virtual_pointer(None, &queue.handle(), ());
        Sway { server, pointer, queue, home }
    }

    fn client(&self, mut command: Command, arguments: &str) -> Command {
        command.args(words(arguments));
        command.env("XDG_RUNTIME_DIR", self.home.path()).env("WAYLAND_DISPLAY", SOCKET);
        command
    }

    fn program(&self, name: &str, arguments: &str) -> Command {
        self.client(Command::new(name), arguments)
    }

    fn open(&self, arguments: &str) -> Process {
        Process::quietly(&mut self.client(command(self.home.path()), arguments))
    }

    /// Taps keys, given as `wtype` takes them.
    fn keys(&self, keys: &str) {
        succeed(&mut self.program("wtype", &format!("-s 200 {keys} -s 200")));
    }

    fn point_at(&mut self, (x, y): (u32, u32)) {
        self.pointer.motion_absolute(0, x, y, SCREEN_SIDE, SCREEN_SIDE);
        self.pointer.frame();
        self.send();
    }

    /// Sends what the pointer has done.
    fn send(&mut self) {
        self.queue.roundtrip(&mut Hand).unwrap();
    }

    fn pasted(&self) -> String {
        String::from_utf8(self.program("wl-paste", "").output().unwrap().stdout).unwrap()
    }

    /// Gives sway one of its own commands.
    fn tell(&self, line: &str) {
        let mut paths = fs::read_dir(&self.home).unwrap().map(|file| file.unwrap().path());
        let control = paths.find(|path| path.to_string_lossy().contains("sway-ipc")).unwrap();
        succeed(Command::new("swaymsg").arg("-qs").arg(control).arg(line));
    }

    /// Waits until the screen shows the 6x6 board of this seed and these moves.
    #[track_caller]
    fn await_board(&self, seed: u64, moves: &str) {
        let frame = frame_of(self.home.path(), &format!("--size 6 --seed {seed} --moves={moves}"));
        await_eq(true, || {
            let shot = Shot::from_png(self.program("grim", "-").output().unwrap().stdout);
            shot.shows_board(&frame, 2, (0, 0))
        });
    }
}

#[test]
#[ignore = "needs sway: run scripts/test"]
fn keys_clicks_saves_and_a_lost_compositor() {
    let mut sway = Sway::start();
    // The pointer rests on the label of the undo key, where it hides nothing of the board.
    sway.point_at((700, 496));
    let _keyboard = Process::quietly(&mut sway.program("wtype", "-s 200000"));
    pause(1000);

    let game = sway.open("--data-dir data --size 6 --seed 7");
    keys_and_clicks_count(&mut sway);
    the_wheel_and_the_clipboard_work(&mut sway);
    drop(game);
    a_declined_close_can_be_asked_for_again(&sway);

    // On a dense screen the pixels stay sharp, and a socket that is handed over is enough.
    sway.tell("output * scale 4");
    let home = sway.home.path();
    let socket = OwnedFd::from(UnixStream::connect(home.join(SOCKET)).unwrap());
    let mut game = Process::quietly(
        command(home).args(["--data-dir", "data"]).env("WAYLAND_SOCKET", "0").stdin(socket),
    );
    sway.await_board(8, "");

    drop(sway.server);
    assert!(game.ended().code().is_some());
    assert_eq!(json(home, "show --data-dir data")["board"], json(home, "show expected")["board"]);
}

fn keys_and_clicks_count(sway: &mut Sway) {
    sway.await_board(7, "");
    let arrows = "-k Left -k Up -k Right -k Down ".repeat(50);
    sway.keys(&format!("{arrows} -k F5 awds -k F9 -M ctrl z -m ctrl r"));
    sway.await_board(7, &"LURD".repeat(50));
    for state in [ButtonState::Pressed, ButtonState::Released].repeat(4) {
        sway.pointer.button(0, LEFT_BUTTON, state);
        sway.pointer.frame();
    }
    sway.send();
    sway.await_board(7, &"LURD".repeat(49));
}

fn the_wheel_and_the_clipboard_work(sway: &mut Sway) {
    sway.keys(routes::EDIT_AN_EMPTY_BOARD);
    sway.point_at(routes::FIRST_CELL_IN_THE_EDITOR);
    // A wheel's notch is 10 units on some compositors, and each must count.
    for _ in 0..3 {
        sway.pointer.axis_discrete(0, Axis::VerticalScroll, -10.0, -1);
        sway.pointer.frame();
    }
    sway.point_at((SCREEN_SIDE - 10, SCREEN_SIDE - 10));
    sway.keys("-M ctrl c -m ctrl -k Escape");
    await_eq(true, || sway.pasted().starts_with("8 0 0 0 0 0\n"));

    let _owner = Process::quietly(&mut sway.program("wl-copy", "--foreground 6x6_classic,_seed_8"));
    await_eq(true, || sway.pasted().starts_with("6x6"));
    sway.keys("-M ctrl v -m ctrl");
    sway.await_board(8, "");
}

/// The game asks before it closes, since it can't be saved.
fn a_declined_close_can_be_asked_for_again(sway: &Sway) {
    fs::write(sway.home.path().join("blocked"), "a file, where a folder should be").unwrap();
    let mut unsaved = sway.open("--data-dir blocked --board 2_2_0/0_0_0/0_0_0");
    for answer in ["-k Escape", routes::CLOSE_ANYWAY] {
        pause(1500);
        assert!(!unsaved.has_ended());
        sway.tell("kill");
        pause(1500);
        sway.keys(answer);
    }
    unsaved.ended();
}
