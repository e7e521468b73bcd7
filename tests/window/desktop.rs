//! A private X server with a window manager, a home folder, and a player's hands and eyes.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::common::{command, json, try_json, words};
use crate::{await_eq, pause};

/// The colour of the classic theme's grid.
pub const GREEN: [u8; 3] = [0, 255, 0];
/// Where the board lies in the classic play screen, at the frame's left edge.
const BOARD_TOP: usize = 50;
const BOARD_SIDE: usize = 303;

/// A process that ends with the test.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Process {
        match command.spawn() {
            Ok(child) => Process(child),
            Err(error) => panic!("{command:?}: {error}; run scripts/test"),
        }
    }

    pub fn quietly(command: &mut Command) -> Process {
        Process::start(command.stdout(Stdio::null()).stderr(Stdio::null()))
    }

    pub fn signal(&self, name: &str) {
        Command::new("kill").args(["-s", name, &self.0.id().to_string()]).status().unwrap();
    }

    pub fn has_ended(&mut self) -> bool {
        self.0.try_wait().unwrap().is_some()
    }

    /// Waits for it to end.
    #[track_caller]
    pub fn ended(&mut self) -> ExitStatus {
        await_eq(true, || self.has_ended());
        self.0.wait().unwrap()
    }

    pub fn first_line(&mut self) -> String {
        BufReader::new(self.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.has_ended() {
            return;
        }
        // It is asked first, so that a server clears its sockets away.
        self.signal("TERM");
        for _ in 0..200 {
            pause(10);
            if self.has_ended() {
                return;
            }
        }
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Runs a command that must succeed.
#[track_caller]
pub fn succeed(command: &mut Command) {
    let status = command.status().unwrap();
    assert!(status.success(), "{command:?}: {status}");
}

/// A screenshot, or a picture that the game has exported.
#[derive(Default, PartialEq)]
pub struct Shot {
    pub width: usize,
    /// Red, green and blue of each pixel, row by row.
    pixels: Vec<[u8; 3]>,
}

impl Shot {
    pub fn from_png(bytes: Vec<u8>) -> Shot {
        let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut samples).unwrap();
        let pixels = samples.chunks(frame.color_type.samples());
        let pixels = pixels.map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
        Shot { width: frame.width as usize, pixels }
    }

    /// The pixel here. Past the picture's end it has a colour that no test looks for.
    pub fn at(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels.get(y * self.width + x).copied().unwrap_or([1; 3])
    }

    /// Whether this shows the board of `frame`, grown by `scale`, with the frame's corner here.
    pub fn shows_board(&self, frame: &Shot, scale: usize, (left, top): (usize, usize)) -> bool {
        for y in BOARD_TOP * scale..(BOARD_TOP + BOARD_SIDE) * scale {
            for x in 0..BOARD_SIDE * scale {
                if self.at(left + x, top + y) != frame.at(x / scale, y / scale) {
                    return false;
                }
            }
        }
        true
    }

    /// Whether this shows all that `frame` has above its board, at scale 1.
    pub fn shows_scores(&self, frame: &Shot) -> bool {
        let above_board = ..BOARD_TOP * frame.width;
        self.pixels.get(above_board) == Some(&frame.pixels[above_board])
    }
}

/// The frame of the game that `play` makes of these arguments. The game is saved as `expected`.
pub fn frame_of(home: &Path, arguments: &str) -> Shot {
    json(home, &format!("play {arguments} --save expected"));
    succeed(command(home).args(["export", "expected", "expected.png"]));
    Shot::from_png(std::fs::read(home.join("expected.png")).unwrap())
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
        let display = format!(":{}", server.first_line());
        let home = tempfile::tempdir().unwrap();
        // To serve mouse bindings openbox grabs each click, and under load it drops some.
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

    /// The game, started by a program such as `nohup`.
    pub fn game_under(&self, launcher: &str, arguments: &str) -> Command {
        let game = self.game(arguments);
        let mut command = self.program(launcher);
        command.arg(game.get_program()).args(game.get_args());
        for (name, value) in game.get_envs() {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command
    }

    pub fn open(&self, arguments: &str) -> (Process, String) {
        self.open_with(&mut self.game(arguments))
    }

    /// Starts a game and waits until its window, whose id is returned, has the focus.
    pub fn open_with(&self, command: &mut Command) -> (Process, String) {
        let before = self.run("xdotool search --name ^2048");
        let game = Process::start(command);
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
        succeed(self.program("xdotool key --delay 2").args(keys.split_whitespace()));
    }

    /// Drags the mouse in an instant between two points of a window.
    pub fn drag(&self, window: &str, from: (i32, i32), to: (i32, i32)) {
        let go = |(x, y)| format!("mousemove --window {window} {x} {y}");
        self.run(&format!("xdotool {} mousedown 1 {} mouseup 1", go(from), go(to)));
    }

    pub fn click(&self, window: &str, (x, y): (i32, i32)) {
        self.run(&format!("xdotool mousemove --window {window} {x} {y} click 1"));
    }

    /// What the screen shows where the window is.
    pub fn shot(&self, window: &str) -> Shot {
        let png = self
            .program(&format!("import -screen -silent -window {window} png24:-"))
            .output()
            .unwrap()
            .stdout;
        if png.is_empty() { Shot::default() } else { Shot::from_png(png) }
    }

    /// The saved game, or null while there is none.
    pub fn shown(&self, flag: &str) -> Value {
        try_json(self.home.path(), &format!("show --data-dir data {flag}")).unwrap_or_default()
    }

    /// Waits until the saved game is the one that `play` makes of `arguments`.
    #[track_caller]
    pub fn await_game(&self, arguments: &str) {
        // The best score belongs to the data folder, which `play` doesn't have.
        let without_best = |mut game: Value| {
            game["best"] = Value::Null;
            game
        };
        let expected = json(self.home.path(), &format!("play {arguments}"));
        await_eq(without_best(expected), || without_best(self.shown("")));
    }

    /// Waits until the window, at scale 1, shows the board that `play` makes of `arguments`.
    #[track_caller]
    pub fn await_board(&self, window: &str, arguments: &str) {
        let frame = frame_of(self.home.path(), arguments);
        await_eq(true, || self.shot(window).shows_board(&frame, 1, (0, 0)));
    }
}
