//! The developers' tools. They are built only with the feature `workbench`, and promise nothing.

mod bench;
pub mod fuzz;
mod late;
mod pictures;
mod teaching;
mod train;

use std::path::PathBuf;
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
    /// Train the tables that guess club's odds, with the club that is built in
    TrainOdds {
        #[arg(long, value_parser = clap::value_parser!(u8).range(3..=4))]
        size: u8,
        /// Moves for each goal
        #[arg(long)]
        moves: usize,
        #[arg(long)]
        out: PathBuf,
    },
    /// Measure the coach's hints, reviews and drills
    Teaching {
        /// Only these
        parts: Vec<teaching::Part>,
        #[arg(long, default_value_t = 20)]
        games: u64,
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
        Tool::TrainOdds { size, moves, out } => {
            let tables = if size == 3 {
                train::odds::train::<3>(moves, 1)
            } else {
                train::odds::train::<4>(moves, 1)
            };
            crate::model::coach::weights::pack(&tables)
                .and_then(|file| std::fs::write(out, file))
                .map_err(Into::into)
        }
        Tool::Teaching { games, parts } => teaching::run(games, &parts),
        Tool::Late { positions } => late::run(positions),
        Tool::Bench => bench::run(),
        Tool::Crowd { folder } => bench::crowd(folder),
        Tool::Pictures => pictures::for_the_manual(),
        Tool::Gallery { folder, only } => pictures::gallery(&folder, &only),
        Tool::Manual { folder } => manual(folder),
    };
    outcome
        .inspect_err(|error| eprintln!("workbench: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn manual(folder: PathBuf) -> Outcome {
    std::fs::create_dir_all(&folder)?;
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        clap_complete::generate_to(shell, &mut CommandLine::command(), "pixel2048", &folder)?;
    }
    let mut command = CommandLine::command().disable_help_subcommand(true);
    command.build();
    for command in command.get_subcommands().chain([&command]) {
        // Section 6 is for games.
        let version = concat!("pixel2048 ", env!("CARGO_PKG_VERSION"));
        clap_mangen::Man::new(command.clone()).section("6").source(version).generate_to(&folder)?;
    }
    Ok(())
}
