//! The command line's grammar. The doc comments here are its help, manual page and completions.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};

use crate::data::settings::SCALES;
use crate::media::language::{LANGUAGES, Language};
use crate::media::theme::Theme;
use crate::model::coach::{self, Level};
use crate::model::game::MAX_MOVES;
use crate::model::rules::{Direction, Rank, Rule, Size, rank_of};
use crate::platform::desktop;

/// Who can play in `autoplay`.
const PLAYERS: [Level; 5] =
    [Level::Club, Level::Hint, Level::EXPERT[0], Level::EXPERT[1], Level::EXPERT[2]];

/// 2048 in a small retro window. With no command it opens the window and resumes the last game.
#[derive(Parser)]
#[command(name = "pixel2048", version, args_conflicts_with_subcommands = true)]
#[command(
    after_help = "In the window: arrows or WASD move, F5 saves, F9 loads, F1 shows every key."
)]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub window: Window,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play moves without a window and print the game
    Play(Play),
    /// Print a file's game, or the one that the window would resume
    Show(Show),
    /// Write a game as .dat, .txt, .png, .gif, .vrs or .p2048
    Export(Export),
    /// Print a game's result to post, and its code
    Share(Share),
    /// Print the best scores, top tens and totals
    Records(Records),
    /// Write all games, records and settings into one file
    Backup(Backup),
    /// Add what a backup holds to the games, records and settings that are here
    Restore(Restore),
    /// Ask the coach for the best move
    Hint(Hint),
    /// Ask the coach about every move of a game
    Review(Review),
    /// Let the coach play whole games
    Autoplay(Autoplay),
}

#[derive(Args)]
pub struct Window {
    #[command(flatten)]
    pub source: Source,
    /// Start a new game; the last one goes to the past games
    #[arg(long, conflicts_with_all = ["file", "board"])]
    pub new: bool,
    #[command(flatten)]
    pub game: GameFlags,
    #[command(flatten)]
    pub looks: Looks,
    /// A PNG or JPEG to show behind the board; it is remembered
    #[arg(long, value_name = "PICTURE")]
    pub background: Option<PathBuf>,
    /// Size of the window in frames of 400 pixels, 1 to 8 [default: to suit the screen]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(*SCALES.start() as i64..=*SCALES.end() as i64))]
    pub scale: Option<u32>,
    /// Where games, records and settings are kept [default: the system's data folder]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

#[derive(Args, Default)]
pub struct Source {
    /// A save, a game's code, a replay or a board in any known format; - is standard input
    pub file: Option<PathBuf>,
    /// A board as text, such as "2 2 0 4/0 0 0 0/0 0 0 0/0 0 0 0"
    #[arg(long, value_name = "TEXT", conflicts_with = "file", allow_hyphen_values = true)]
    pub board: Option<String>,
}

#[derive(Args, Clone, Copy, Default)]
pub struct GameFlags {
    /// Cells along a side, 3 to 8, or rows by columns as in 3x4 [default: 4]
    #[arg(long, value_parser = size)]
    pub size: Option<Size>,
    /// Which tiles appear [default: classic]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Rule::ALL, Rule::name))]
    pub rule: Option<Rule>,
    /// Fixes every new tile [default: a fresh one; 0 for a given board]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Args, Clone, Copy)]
pub struct Shape {
    /// Rows by columns, as in 3x4, for a board that is not square and doesn't say so
    #[arg(long, value_parser = size)]
    pub size: Option<Size>,
}

#[derive(Args)]
pub struct Looks {
    /// Colours and tiles
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = one_of(Theme::ALL, |theme| theme.name))]
    pub theme: Option<&'static Theme>,
    /// Language of the screens [default: the system's]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = one_of(LANGUAGES.each_ref(), |language| language.code))]
    pub lang: Option<&'static Language>,
}

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub game: GameFlags,
    /// The letters L, U, R and D, in either case
    #[arg(long, value_name = "LURD", value_parser = moves)]
    pub moves: Moves,
    /// Write the game to this file as a save
    #[arg(long, value_name = "OUT")]
    pub save: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Show {
    /// A save, a game's code, a replay or a board in any known format; - is standard input
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub shape: Shape,
    /// Print the F5 slot
    #[arg(long, conflicts_with = "file")]
    pub quick: bool,
    /// Where the window keeps its games [default: the system's data folder]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Records {
    /// Only boards of this size, such as 4 or 3x4
    #[arg(long, value_parser = size)]
    pub size: Option<Size>,
    /// Where the window keeps its games [default: the system's data folder]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Print one JSON object, with every game
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Backup {
    /// The file to write
    pub out: PathBuf,
    /// Where the window keeps its games [default: the system's data folder]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

#[derive(Args)]
pub struct Restore {
    /// A backup from this command, the window or the web page; - is standard input
    pub file: PathBuf,
    /// Where the window keeps its games [default: the system's data folder]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
}

#[derive(Args)]
pub struct Share {
    /// A save, a game's code, a replay or a board in any known format; - is standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub shape: Shape,
    /// The folder whose records say if it is a retry [default: the file's own, or else the system's]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Export {
    /// A save, a game's code, a replay or a board in any known format; - is standard input
    pub file: PathBuf,
    /// The file to write; its extension chooses the format
    pub out: PathBuf,
    #[command(flatten)]
    pub shape: Shape,
    #[command(flatten)]
    pub looks: Looks,
}

#[derive(Args)]
#[command(mut_arg("file", |file| file.required_unless_present_any(["board", "each"])))]
pub struct Hint {
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub shape: Shape,
    /// Which tiles appear [default: the save's rule, or classic]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = one_of(Rule::ALL, Rule::name))]
    pub rule: Option<Rule>,
    /// Answer for each line of this file, which holds a board a line; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["file", "board"])]
    pub each: Option<PathBuf>,
    /// How hard the expert thinks
    #[arg(long, default_value = "normal", ignore_case = true, value_parser = one_of(Level::EXPERT, Into::into))]
    pub level: Level,
    /// Also play out each move's odds of the next goal; this takes a second or two
    #[arg(long)]
    pub odds: bool,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Review {
    /// A save, a game's code or a replay; - is standard input
    pub file: PathBuf,
    #[command(flatten)]
    pub shape: Shape,
    #[command(flatten)]
    pub threads: Threads,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Autoplay {
    #[command(flatten)]
    pub game: GameFlags,
    /// How many games, up to 1000000; game i has the seed + i
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub games: u32,
    /// Stop each game after this many moves; on large boards the coach may never lose
    #[arg(long, value_name = "N", default_value_t = MAX_MOVES)]
    pub max_moves: usize,
    /// Who plays: club, whose chances are the odds; one who follows the hint; or the expert at one of three levels
    #[arg(long, default_value = "normal", ignore_case = true)]
    #[arg(value_parser = one_of(PLAYERS, Into::into))]
    pub level: Level,
    /// Start each game from this board
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub board: Option<String>,
    /// Begin each game with these moves, each with the tiles of its own seed
    #[arg(long, value_name = "LURD", value_parser = moves)]
    pub moves: Option<Moves>,
    /// Stop each game once it has this tile
    #[arg(long, value_name = "TILE", value_parser = tile)]
    pub goal: Option<Rank>,
    #[command(flatten)]
    pub threads: Threads,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Threads {
    /// How many threads, up to one for each core; the results are the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    /// The threads that the coach may use.
    pub fn lent(&self) -> coach::Threads {
        desktop::threads(self.threads.map_or(usize::MAX, usize::from))
    }
}

#[derive(Clone)]
pub struct Moves(pub Vec<Direction>);

fn moves(letters: &str) -> Result<Moves, String> {
    let mut directions = Vec::new();
    for (place, letter) in (1..).zip(letters.chars()) {
        match Direction::from_letter(letter) {
            Some(direction) => directions.push(direction),
            None if letter.is_whitespace() => {}
            None => return Err(format!("{letter:?}, at place {place}, is not L, U, R or D")),
        }
    }
    Ok(Moves(directions))
}

fn tile(value: &str) -> Result<Rank, &'static str> {
    match value.parse().ok().and_then(rank_of) {
        Some(rank) if rank > 0 => Ok(rank),
        _ => Err("a tile is a power of two, such as 2048"),
    }
}

/// Reads `5` or `3x4`.
pub fn size(name: &str) -> Result<Size, &'static str> {
    Size::from_short_name(name)
        .ok_or("a board has 3 to 8 cells a side, or rows by columns from 2x2 to 8x8")
}

/// Reads one of some values by its name, in either case. The help lists the names.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = T>,
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let choices: Vec<T> = choices.into_iter().collect();
    PossibleValuesParser::new(choices.iter().copied().map(name)).try_map(move |typed| {
        choices
            .iter()
            .copied()
            .find(|&choice| name(choice).eq_ignore_ascii_case(&typed))
            .ok_or("no such name")
    })
}
