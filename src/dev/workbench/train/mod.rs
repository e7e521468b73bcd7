//! A training run: rounds of practice, which can go on from a checkpoint.

mod endgame;
mod learner;
mod pupil;
mod run;

use std::error::Error;
use std::fs::File;
use std::io::{BufReader, ErrorKind};
use std::path::PathBuf;

use bincode::config::legacy;
use bincode::serde::{decode_from_std_read, encode_to_vec};

use super::Outcome;
use super::teaching::Mean;
use crate::model::rules::Size;
use crate::platform::cli::args;
use crate::platform::desktop::files;
use learner::Player;
use run::{Origin, Run};

/// How many games measure the network after each round.
const TEST_GAMES: u32 = 200;

/// What to train, and for how long.
#[derive(clap::Args)]
pub struct Plan {
    #[arg(long, value_enum, default_value_t = Player::Expert)]
    player: Player,
    /// ROUND:COUNT, such as 12:1500000: after that round only so many weights live on
    #[arg(long, value_delimiter = ',', value_parser = pruning)]
    prune_after: Vec<Pruning>,
    /// 3, 4 or 3x4
    #[arg(long, value_parser = args::size)]
    size: Size,
    /// Stop when this many rounds are done, counting those in the checkpoint
    #[arg(long)]
    rounds: u64,
    /// Moves in a round
    #[arg(long, default_value_t = 50_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    round_moves: u64,
    /// Give every weight its full rate again after each of these rounds
    #[arg(long, value_delimiter = ',')]
    warm_after: Vec<u64>,
    /// How often each game is played again from its middle
    #[arg(long, default_value_t = 5)]
    restarts: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Read if it exists, and written after each round
    #[arg(long)]
    checkpoint: Option<PathBuf>,
    /// Where the weights go, such as weights/4x4.gz
    #[arg(long)]
    out: PathBuf,
}

/// After `round`, only `kept` weights live on.
#[derive(Clone, Copy)]
struct Pruning {
    round: u64,
    kept: usize,
}

fn pruning(text: &str) -> Result<Pruning, &'static str> {
    const EXPECTED: &str = "expected ROUND:COUNT";
    let (round, kept) = text.split_once(':').ok_or(EXPECTED)?;
    let round = round.parse().map_err(|_| EXPECTED)?;
    let kept = kept.parse().map_err(|_| EXPECTED)?;
    Ok(Pruning { round, kept })
}

impl Plan {
    /// Trains, and writes the weights.
    pub fn run(&self) -> Outcome {
        match (self.size.rows(), self.size.cols(), self.player) {
            (4, 4, _) => self.train::<4, 4>(),
            (3, 3, Player::Expert | Player::Club) => self.train::<3, 3>(),
            (3, 4, Player::Expert) => self.train::<3, 4>(),
            _ => Err("that player has no network for that size".into()),
        }
    }

    fn train<const ROWS: usize, const COLS: usize>(&self) -> Outcome {
        let mut run = self.resume()?;
        for done in run.moves / self.round_moves..self.rounds {
            for pruning in &self.prune_after {
                if pruning.round == done {
                    run.learner.prune(pruning.kept);
                }
            }
            if self.warm_after.contains(&done) {
                run.learner.warm();
            }
            while run.moves < (done + 1) * self.round_moves {
                run.practise::<ROWS, COLS>(self.restarts);
            }
            let score = Mean::of(&run.scores::<ROWS, COLS>(TEST_GAMES));
            println!("round {}: {score:.0} without search", done + 1);
            if let Some(checkpoint) = &self.checkpoint {
                files::replace(checkpoint, &encode_to_vec(&run, legacy())?)?;
            }
        }
        files::replace(&self.out, &run.file::<ROWS, COLS>()?)?;
        Ok(())
    }

    /// The run in the checkpoint, or a new one where there is none.
    fn resume(&self) -> Result<Run, Box<dyn Error>> {
        let origin = Origin { size: self.size.byte(), player: self.player, seed: self.seed };
        let Some(checkpoint) = &self.checkpoint else { return Ok(Run::new(origin)) };
        let file = match File::open(checkpoint) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Run::new(origin)),
            opened => opened?,
        };
        let run: Run = decode_from_std_read(&mut BufReader::new(file), legacy())?;
        if run.origin != origin {
            return Err("the checkpoint is of another seed, player or board size".into());
        }
        Ok(run)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resumed_run_gives_the_weights_of_an_unbroken_one() {
        let folder = tempfile::tempdir().unwrap();
        let train = |name: &str, seed, rounds| -> Result<Vec<u8>, Box<dyn Error>> {
            let plan = Plan {
                player: Player::Expert,
                prune_after: vec![Pruning { round: 2, kept: 3000 }],
                size: Size::of(3, 3),
                rounds,
                round_moves: 20_000,
                restarts: 5,
                warm_after: vec![2],
                seed,
                checkpoint: Some(folder.path().join(name)),
                out: folder.path().join("weights"),
            };
            plan.run()?;
            Ok(std::fs::read(&plan.out)?)
        };
        let unbroken = train("a", 1, 3).unwrap();
        assert!(unbroken != train("b", 1, 1).unwrap(), "more rounds change the weights");
        assert!(unbroken != train("c", 2, 3).unwrap(), "another seed changes the weights");
        assert!(unbroken == train("b", 1, 3).unwrap());
        assert!(train("b", 2, 4).unwrap_err().to_string().contains("another seed"));
    }
}
