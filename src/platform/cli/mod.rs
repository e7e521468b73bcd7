//! The command line: the window, or one of the commands that need none.

pub mod args;
mod autoplay;
mod backup;
mod games;
mod hint;
mod progress;
mod records;
mod review;
mod source;

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;

use crate::app::Options;
use crate::data::location::Location;
use crate::platform::desktop;
use crate::platform::desktop::folder::Folder;
use args::{Command, CommandLine};

/// Why a command stopped.
enum Failure {
    /// The flags contradict each other or the file: status 2.
    Usage(String),
    /// Anything else: status 1.
    Other(String),
}

impl Failure {
    fn about(path: &Path, cause: impl Display) -> Failure {
        Failure::Other(format!("{}: {cause}", path.display()))
    }
}

/// Runs the program on the process's arguments, and returns its exit status.
///
/// Call it once, from the main thread, before any other thread starts: opening the window sets
/// environment variables for a moment and installs signal handlers.
pub fn run() -> ExitCode {
    desktop::prepare_process();
    let outcome = match CommandLine::try_parse() {
        Ok(CommandLine { command: None, window }) => open_window(window),
        Ok(CommandLine { command: Some(command), .. }) => {
            answer(command).and_then(|text| print(&text))
        }
        Err(help) if !help.use_stderr() => print(&help.to_string()),
        Err(mistake) => Err(Failure::Usage(mistake.to_string().replacen("error: ", "", 1))),
    };
    let (cause, status) = match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Other(cause)) => (cause, 1),
        Err(Failure::Usage(cause)) => (cause, 2),
    };
    desktop::show_error(&format!("pixel2048: {}", harmless(cause.trim_end())));
    ExitCode::from(status)
}

/// Says something that is no failure, beside the answer.
fn tell(note: &str) {
    _ = writeln!(std::io::stderr(), "pixel2048: {}", harmless(note));
}

/// A file's name or a cell may hold anything. A terminal would obey an escape in it, and turn the
/// line around at a sign of direction.
fn harmless(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        if is_obeyed(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

fn is_obeyed(character: char) -> bool {
    let changes_direction = matches!(
        character,
        '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}'
    );
    changes_direction || character.is_control() && character != '\n'
}

/// The number with no more digits than it has; a plain widening would add noise.
fn short(number: f32) -> f64 {
    number.to_string().parse().unwrap_or(number.into())
}

/// Runs a command and returns what it prints.
fn answer(command: Command) -> Result<String, Failure> {
    match command {
        Command::Play(play) => games::play(play),
        Command::Show(show) => games::show(show),
        Command::Export(export) => games::export(export).map(|()| String::new()),
        Command::Records(asked) => records::records(asked),
        Command::Share(share) => games::share(share),
        Command::Backup(asked) => backup::backup(asked),
        Command::Restore(asked) => backup::restore(asked),
        Command::Hint(hint) => hint::hint(hint),
        Command::Review(review) => review::review(review),
        Command::Autoplay(autoplay) => autoplay::autoplay(autoplay),
    }
}

fn open_window(window: args::Window) -> Result<(), Failure> {
    let args::Window { source, new, game: flags, looks, background, scale, data_dir } = window;
    let mut options = Options {
        size: flags.size,
        rule: flags.rule,
        theme: looks.theme,
        language: looks.lang,
        scale,
        background: background.map(absolute),
        locales: locales(),
        ..Options::default()
    };
    if let Some(opened) = source.open(flags)? {
        options.is_from_outside = opened.may_be_anothers();
        options.note = opened.note();
        let (game, bests) = opened.for_window(flags.rule_for_a_board(), flags.seed_for_a_board());
        options.game = Some(game);
        options.bests = bests;
    } else if new || flags.seed.is_some() {
        options.game = Some(flags.new_game());
    }
    desktop::play(data_folder(data_dir)?, options).map_err(Failure::Other)
}

/// A picture's path is remembered, and the next start may be in another folder.
fn absolute(path: PathBuf) -> Location {
    Location(std::path::absolute(&path).unwrap_or(path).into())
}

/// The player's languages. As in gettext, the locale `C` goes before `LANGUAGE`.
fn locales() -> Vec<String> {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    match ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).as_deref() {
        Some("C" | "POSIX") => Vec::new(),
        _ => sys_locale::get_locales().collect(),
    }
}

fn data_folder(named: Option<PathBuf>) -> Result<Folder, Failure> {
    Folder::find(named).map_err(|cause| Failure::Other(cause.into()))
}

fn json(object: &impl serde::Serialize) -> Result<String, Failure> {
    match serde_json::to_string(object) {
        Ok(text) => Ok(text + "\n"),
        Err(error) => Err(Failure::Other(error.to_string())),
    }
}

fn print(text: &str) -> Result<(), Failure> {
    let mut out = std::io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        // A reader such as `head` may leave early.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Other(format!("can't print: {error}")))
        }
        _ => Ok(()),
    }
}
