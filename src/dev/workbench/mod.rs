//! The developers' tools. They are built only with the feature `workbench`, and promise nothing.

mod bench;
pub mod fuzz;
mod late;
mod pictures;
mod teaching;
mod train;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;

use crate::platform::cli::args::CommandLine;

type Outcome = Result<(), Box<dyn std::error::Error>>;

/// Tools for working on pixel2048. Run them from the top of the checkout.
#[derive(Parser)]
enum Tool {
    /// Train the coach's weights, or go on from a checkpoint
    Train(train::Plan),
    /// Measure the coach's hints, reviews and tutor
    Teaching {
        /// Only these
        parts: Vec<teaching::Part>,
        #[arg(long, default_value_t = 20)]
        games: u64,
    },
    /// Draw hints on real boards, for somebody to judge
    Hints {
        folder: PathBuf,
        #[arg(long, default_value_t = 50)]
        count: u64,
    },
    /// Compare the expert's levels on late positions
    Late {
        #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(2..))]
        positions: u64,
    },
    /// Time a move, an undo, a frame, a save and opening a game
    Bench,
    /// Fill a data folder with ten thousand past games and a hundred conflict copies
    Crowd { folder: PathBuf },
    /// Redraw the manual's pictures and the icons
    Pictures,
    /// Write sheets of every screen for each theme, language, shape and size of text
    Gallery {
        folder: PathBuf,
        /// Only where theme and language, as in pixel-de, hold this
        #[arg(default_value = "")]
        only: String,
    },
    /// Write the manual pages and shell completions
    Manual { folder: PathBuf },
}

/// Runs the tool that the arguments name.
pub fn run() -> ExitCode {
    let outcome = match Tool::parse() {
        Tool::Train(plan) => plan.run(),
        Tool::Teaching { games, parts } => teaching::run(games, &parts),
        Tool::Hints { folder, count } => teaching::pictures::hints(&folder, count),
        Tool::Late { positions } => late::run(positions),
        Tool::Bench => bench::run(),
        Tool::Crowd { folder } => bench::crowd(folder),
        Tool::Pictures => pictures::for_the_manual(),
        Tool::Gallery { folder, only } => pictures::gallery(&folder, &only),
        Tool::Manual { folder } => manual(folder),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("workbench: {error}");
            ExitCode::FAILURE
        }
    }
}

fn manual(folder: PathBuf) -> Outcome {
    std::fs::create_dir_all(&folder)?;
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        clap_complete::generate_to(shell, &mut CommandLine::command(), "pixel2048", &folder)?;
    }
    let mut command = CommandLine::command().disable_help_subcommand(true);
    command.build();
    for subcommand in command.get_subcommands() {
        write_manual_page(subcommand, &folder)?;
    }
    write_manual_page(&command, &folder)
}

fn write_manual_page(command: &clap::Command, folder: &Path) -> Outcome {
    const GAMES_SECTION: &str = "6";
    let version = concat!("pixel2048 ", env!("CARGO_PKG_VERSION"));
    let page = clap_mangen::Man::new(command.clone()).section(GAMES_SECTION).source(version);
    page.generate_to(folder)?;
    Ok(())
}
