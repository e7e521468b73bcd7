//! A private X server with a window manager, a home folder, and a player's hands and eyes.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::await_eq;
use crate::common::{command, json, try_json, words};

/// A process that ends with the test.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Process {
        Process(
            command
                .spawn()
                .unwrap_or_else(|error| panic!("{command:?}: {error}; run scripts/test")),
        )
    }

    pub fn quietly(command: &mut Command) -> Process {
        Process::start(command.stdout(Stdio::null()).stderr(Stdio::null()))
    }

    pub fn signal(&self, name: &str) {
        Command::new("kill").args(["-s", name, &self.0.id().to_string()]).status().unwrap();
    }

    #[track_caller]
    pub fn ended(&mut self) -> ExitStatus {
        await_eq(true, || self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap()
    }

    pub fn first_line(&mut self) -> String {
        BufReader::new(self.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Asked nicely first, so that servers clear their sockets away.
        if let Ok(None) = self.0.try_wait() {
            self.signal("TERM");
            if !(0..200).any(|_| {
                (crate::pause(10), self.0.try_wait()).1.is_ok_and(|status| status.is_some())
            }) {
                _ = (self.0.kill(), self.0.wait());
            }
        }
    }
}

/// Width, and red, green and blue of each pixel.
#[derive(PartialEq)]
pub struct Shot(pub usize, pub Vec<u8>);

impl Shot {
    pub fn from_png(bytes: Vec<u8>) -> Shot {
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut pixels).unwrap();
        let rgb = pixels.chunks(frame.color_type.samples()).flat_map(|dot| &dot[..3]);
        Shot(frame.width as usize, rgb.copied().collect())
    }

    pub fn at(&self, x: usize, y: usize) -> [u8; 3] {
        [0, 1, 2].map(|channel| self.1.get(3 * (y * self.0 + x) + channel).copied().unwrap_or(1))
    }

    /// Whether this shows the board of `frame`, grown by `scale`, with the frame's corner here.
    pub fn shows_board(&self, frame: &Shot, scale: usize, (left, top): (usize, usize)) -> bool {
        let mut board =
            (50 * scale..353 * scale).flat_map(|y| (0..303 * scale).map(move |x| (x, y)));
        board.all(|(x, y)| self.at(left + x, top + y) == frame.at(x / scale, y / scale))
    }
}

/// The game that `play` makes of these arguments, and its frame.
pub fn played(home: &Path, arguments: &str) -> (Value, Shot) {
    let game = json(home, &format!("play {arguments} --save expected"));
    assert!(command(home).args(["export", "expected", "expected.png"]).status().unwrap().success());
    (game, Shot::from_png(std::fs::read(home.join("expected.png")).unwrap()))
}

pub struct Desktop {
    _manager: Process,
    pub server: Process,
    display: String,
    pub home: TempDir,
}

impl Desktop {
    pub fn new() -> Desktop {
        Desktop::of_size("1280x960x24")
    }

    /// Writes the settings file.
    pub fn set(&self, settings: &str) {
        std::fs::create_dir_all(self.home.path().join("data")).unwrap();
        std::fs::write(self.home.path().join("data/settings.toml"), settings).unwrap();
    }

    /// Where this desktop's sound server is, if a test has started one.
    pub fn sound_server(&self) -> String {
        format!("unix:{}/sound", self.home.path().display())
    }

    pub fn of_size(size: &str) -> Desktop {
        let options = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", size];
        let mut server = Process::start(
            Command::new("Xvfb").args(options).stdout(Stdio::piped()).stderr(Stdio::null()),
        );
        let (display, home) = (format!(":{}", server.first_line()), tempfile::tempdir().unwrap());
        // No mouse bindings: to serve them openbox grabs each click, and under load it drops some.
        let config =
            r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>"#;
        std::fs::write(home.path().join("openbox.xml"), config).unwrap();
        let mut manager = Command::new("openbox");
        manager
            .args(["--config-file", "openbox.xml", "--startup", "touch ready"])
            .current_dir(&home)
            .env("DISPLAY", &display)
            .env("HOME", home.path());
        let desktop = Desktop { _manager: Process::quietly(&mut manager), server, display, home };
        await_eq(true, || desktop.home.path().join("ready").exists());
        desktop
    }

    /// Any program on this desktop.
    pub fn program(&self, line: &str) -> Command {
        let mut words = words(line);
        let mut command = Command::new(words.next().unwrap());
        command
            .args(words)
            .current_dir(&self.home)
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path());
        command.env_remove("WAYLAND_DISPLAY");
        command
    }

    /// Runs a program and returns what it printed.
    pub fn run(&self, line: &str) -> String {
        let output = self
            .program(line)
            .output()
            .unwrap_or_else(|error| panic!("{line}: {error}; run scripts/test"));
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    pub fn game(&self, arguments: &str) -> Command {
        let mut command = command(self.home.path());
        command.args(["--data-dir", "data"]).args(words(arguments)).env("DISPLAY", &self.display);
        command.env("PULSE_SERVER", self.sound_server());
        command
    }

    pub fn open(&self, arguments: &str) -> (Process, String) {
        self.open_with(&mut self.game(arguments))
    }

    /// Starts a game and waits until its window, whose id is returned, has the focus.
    pub fn open_with(&self, command: &mut Command) -> (Process, String) {
        let (before, game) = (self.run("xdotool search --name ^2048"), Process::start(command));
        await_eq(true, || {
            self.title().starts_with("2048")
                && !before.contains(&self.run("xdotool getactivewindow"))
        });
        // Under Wine a window is active some time before keys go to it.
        let window = self.run("xdotool getactivewindow");
        await_eq(window.clone(), || self.run("xdotool getwindowfocus"));
        (game, window)
    }

    pub fn title(&self) -> String {
        self.run("xdotool getactivewindow getwindowname")
    }

    /// Taps keys, named by symbol or by X key code, 2 ms apart.
    pub fn keys(&self, keys: &str) {
        assert!(
            self.program("xdotool key --delay 2")
                .args(keys.split_whitespace())
                .status()
                .unwrap()
                .success()
        );
    }

    /// What the screen shows where the window is.
    pub fn shot(&self, window: &str) -> Shot {
        let png = self
            .program(&format!("import -screen -silent -window {window} png24:-"))
            .output()
            .unwrap()
            .stdout;
        if png.is_empty() { Shot(0, Vec::new()) } else { Shot::from_png(png) }
    }

    /// The saved game, or null while there is none.
    pub fn shown(&self, flag: &str) -> Value {
        try_json(self.home.path(), &format!("show --data-dir data {flag}")).unwrap_or_default()
    }

    /// Waits until the saved game is the one that `play` makes of `arguments`.
    #[track_caller]
    pub fn await_game(&self, arguments: &str) {
        let without_best = |mut game: Value| (game["best"].take(), game).1;
        await_eq(without_best(json(self.home.path(), &format!("play {arguments}"))), || {
            without_best(self.shown(""))
        });
    }

    /// Waits until the window, at scale 1, shows the board that `play` makes of `arguments`.
    #[track_caller]
    pub fn await_board(&self, window: &str, arguments: &str) {
        let (_, frame) = played(self.home.path(), arguments);
        await_eq(true, || self.shot(window).shows_board(&frame, 1, (0, 0)));
    }
}
