//! A training run: rounds of practice, with a checkpoint after each.

mod endgame;
mod learner;
pub mod odds;
mod run;

use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;

use super::Outcome;
use crate::model::rules::Size;
use crate::platform::desktop::files;
use learner::Player;
use run::Run;

#[derive(clap::Args)]
pub struct Plan {
    #[arg(long, value_enum, default_value_t = Player::Expert)]
    player: Player,
    /// ROUND:COUNT, such as 12:1500000: after that round only so many weights live on
    #[arg(long, value_delimiter = ',', value_parser = round_and_count)]
    prune_after: Vec<(u64, usize)>,
    /// 3, 4 or 3x4
    #[arg(long, value_parser = crate::platform::cli::args::size)]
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

    /// How often the expert plays each game again from its middle
    #[arg(long, default_value_t = 5)]
    restarts: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Read if it exists, and written after each round
    #[arg(long)]
    checkpoint: PathBuf,
    /// Where the weights go, such as weights/4x4.gz
    #[arg(long)]
    out: PathBuf,
}

fn round_and_count(pair: &str) -> Result<(u64, usize), &'static str> {
    let read = |(round, count): (&str, &str)| Some((round.parse().ok()?, count.parse().ok()?));
    pair.split_once(':').and_then(read).ok_or("expected ROUND:COUNT")
}

impl Plan {
    pub fn run(&self) -> Outcome {
        match (self.size.rows(), self.size.cols(), self.player) {
            (4, 4, _) => self.train::<4, 4>(),
            (3, 3, Player::Expert | Player::Club) => self.train::<3, 3>(),
            (3, 4, Player::Expert) => self.train::<3, 4>(),
            _ => Err("that player has no network for that size".into()),
        }
    }

    fn train<const ROWS: usize, const COLS: usize>(&self) -> Outcome {
        let (layout, began_as) =
            (bincode::config::legacy(), (self.size.byte(), self.player, self.seed));
        let mut run: Run = match File::open(&self.checkpoint) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Run::new(began_as),
            file => bincode::serde::decode_from_std_read(&mut BufReader::new(file?), layout)?,
        };
        if run.began_as != began_as {
            return Err("the checkpoint is of another seed, player or board size".into());
        }
        for done in run.moves / self.round_moves..self.rounds {
            self.prune_after
                .iter()
                .filter(|(round, _)| *round == done)
                .for_each(|&(_, kept)| run.learner.prune(kept));
            if self.warm_after.contains(&done) {
                run.learner.warm();
            }
            while run.moves < (done + 1) * self.round_moves {
                run.practise::<ROWS, COLS>(self.restarts);
            }
            let (mean, error) = run.strength::<ROWS, COLS>(200);
            println!("round {}: {mean:.0} +- {error:.0} without search", done + 1);
            files::replace(&self.checkpoint, &bincode::serde::encode_to_vec(&run, layout)?)?;
        }
        Ok(files::replace(&self.out, &run.file::<ROWS, COLS>()?)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_resumed_run_gives_the_weights_of_an_unbroken_one() {
        let folder = tempfile::tempdir().unwrap();
        let train = |name: &str, seed, rounds| {
            let (checkpoint, out) = (folder.path().join(name), folder.path().join("weights"));
            let plan = Plan {
                player: Player::Expert,
                prune_after: vec![(2, 3000)],
                size: Size::of(3, 3),
                rounds,
                round_moves: 20_000,

                restarts: 5,
                warm_after: vec![2],
                seed,
                checkpoint,
                out,
            };
            plan.run()
                .map(|()| std::fs::read(&plan.out).unwrap())
                .map_err(|error| error.to_string())
        };
        let (unbroken, halfway) = (train("a", 1, 3), train("b", 1, 1));
        assert!(unbroken != halfway && unbroken != train("c", 2, 3));
        assert!(unbroken == train("b", 1, 3) && unbroken.is_ok());
        assert!(train("b", 2, 4).unwrap_err().contains("another seed"));
    }
}
