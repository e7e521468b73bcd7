//! The game and the desktop's other programs: the sound server and the clipboard.

use std::io::Read;
use std::os::unix::net::UnixStream;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::common::json;
use crate::desktop::{Desktop, Process};
use crate::{await_eq, pause};

const MERGE: &str = "--board 8_8_0/0_0_0/0_0_0 --moves";

/// A private PulseAudio server.
fn pulse_audio(desktop: &Desktop) -> Process {
    let home = desktop.home.path();
    let modules = format!(
        "load-module module-null-sink\nload-module module-native-protocol-unix auth-anonymous=1 socket={}/sound\n",
        home.display()
    );
    std::fs::write(home.join("modules.pa"), modules).unwrap();
    let server = Process::quietly(
        desktop
            .program("pulseaudio -n -F modules.pa --exit-idle-time=-1 --use-pid-file=no")
            .env("XDG_RUNTIME_DIR", home),
    );
    await_eq(true, || home.join("sound").exists());
    server
}

/// A private PipeWire with a null sink, its session manager, and a bus for them.
fn pipewire(desktop: &Desktop) -> [Process; 4] {
    let home = desktop.home.path();
    let mut bus = Process::start(
        desktop.program("dbus-daemon --session --nofork --print-address").stdout(Stdio::piped()),
    );
    let address = bus.first_line();
    let start = |name| {
        Process::quietly(
            desktop
                .program(name)
                .env("XDG_RUNTIME_DIR", home)
                .env("DBUS_SESSION_BUS_ADDRESS", &address),
        )
    };
    let control = |line: &str| {
        let output = Command::new("pactl")
            .args(line.split(' '))
            .env("PULSE_SERVER", desktop.sound_server())
            .env("HOME", home)
            .output();
        String::from_utf8_lossy(&output.unwrap().stdout).trim().to_owned()
    };
    let server = start("pipewire");
    await_eq(true, || UnixStream::connect(home.join("pipewire-0")).is_ok());
    let manager = start("wireplumber");
    let pulse = start("pipewire-pulse");
    _ = std::os::unix::fs::symlink(home.join("pulse/native"), home.join("sound"));
    await_eq(true, || control("info").contains("PipeWire"));
    control("load-module module-null-sink sink_name=null");
    await_eq(true, || control("get-default-sink") == "null");
    [pulse, manager, server, bus]
}

/// A recorder on the null sink, and the loudest sample of each piece of sound that it hears.
fn listen(desktop: &Desktop) -> (Process, Receiver<u16>) {
    let mut recorder = desktop.program("parec -d null.monitor --format=s16le --latency-msec=10");
    let mut recorder = Process::start(
        recorder
            .env("PULSE_SERVER", desktop.sound_server())
            .stdout(Stdio::piped())
            .stderr(Stdio::null()),
    );
    let mut sound = recorder.0.stdout.take().unwrap();
    let mut piece = [0; 1024];
    let (heard, hearing) = mpsc::channel();
    sound.read_exact(&mut piece).unwrap();
    std::thread::spawn(move || {
        while sound.read_exact(&mut piece).is_ok() {
            let samples =
                piece.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes).unsigned_abs());
            let peak = samples.max().unwrap();
            if peak > 0 {
                _ = heard.send(peak);
            }
        }
    });
    (recorder, hearing)
}

#[test]
#[ignore = "needs Xvfb and PipeWire: run scripts/test"]
fn pipewire_plays_a_merge_at_two_volumes_and_again_after_a_restart() {
    let desktop = Desktop::new();
    let loudest = || {
        let (_recorder, hearing) = listen(&desktop);
        let mut peak = 0;
        await_eq(true, || {
            desktop.keys("u Left");
            let heard = std::iter::from_fn(|| hearing.recv_timeout(Duration::from_secs(1)).ok());
            peak = heard.max().unwrap_or(0);
            peak > 0
        });
        peak
    };
    let open = |volume: u32| {
        desktop.set(&format!("volume = {volume}"));
        desktop.open("--board 8_8_0/0_0_0/0_0_0")
    };
    let servers = pipewire(&desktop);
    let game = open(2);
    let quiet = loudest();
    drop(game);
    let _game = open(9);
    let loud = loudest();
    assert!(loud > 3 * quiet, "{quiet} {loud}");
    drop(servers);
    let _servers = pipewire(&desktop);
    let after_restart = loudest();
    assert!(after_restart > 3 * quiet, "{quiet} {after_restart}");
}

#[test]
#[ignore = "needs Xvfb and PulseAudio: run scripts/test"]
fn a_merge_is_heard_volume_0_is_silent_and_play_outlives_the_server() {
    let desktop = Desktop::new();
    let server = pulse_audio(&desktop);
    let (_recorder, hearing) = listen(&desktop);
    desktop.set("volume = 0");
    let game = desktop.open("--board 8_8_0/0_0_0/0_0_0");
    desktop.keys("Left");
    desktop.await_game(&format!("{MERGE} L"));
    assert!(hearing.recv_timeout(Duration::from_secs(1)).is_err());
    drop(game);

    desktop.set("");
    let _game = desktop.open("--board 8_8_0/0_0_0/0_0_0");
    // A sound that a busy machine holds up is dropped, so the merge may need making again.
    await_eq(true, || {
        desktop.keys("u Left");
        hearing.recv_timeout(Duration::from_secs(2)).is_ok()
    });
    drop(server);
    for keys in ["Down", "Right"] {
        pause(200);
        desktop.keys(keys);
    }
    desktop.await_game(&format!("{MERGE} LDR"));
}

#[test]
#[ignore = "needs Xvfb and xclip: run scripts/test"]
fn the_clipboard_takes_the_board_and_gives_one_and_a_frozen_owner_stalls_nothing() {
    let desktop = Desktop::new();
    let _game = desktop.open("--board 8_8_0/0_0_0/0_0_2");
    desktop.keys("ctrl+c");
    await_eq("8 8 0\n0 0 0\n0 0 2".to_owned(), || desktop.run("xclip -o -selection clipboard"));

    std::fs::write(desktop.home.path().join("chat"), "help! 1000200031004201 what now?").unwrap();
    let owner = Process::quietly(&mut desktop.program("xclip -quiet -selection clipboard chat"));
    await_eq(true, || desktop.run("xclip -o -selection clipboard").starts_with("help"));
    desktop.keys("ctrl+v");
    desktop.await_game("--board 1000200031004201 --moves=");
    owner.signal("STOP");
    desktop.keys("ctrl+v Right");
    desktop.await_game("--board 1000200031004201 --moves R");
    owner.signal("CONT");
}

#[test]
#[ignore = "needs Xvfb: run scripts/test"]
fn share_calls_a_retry_what_the_records_do() {
    let desktop = Desktop::new();
    for aids in ["on your own", "played before"] {
        let _game = desktop.open("--seed 7");
        desktop.await_game("--seed 7 --moves=");
        desktop.keys("Left Up");
        desktop.await_game("--seed 7 --moves LU");
        let shared = json(desktop.home.path(), "share data/autosave.p2048");
        assert!(shared["text"].as_str().unwrap().ends_with(aids), "{shared}");
    }
}
