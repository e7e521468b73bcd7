//! A training run: rounds of practice, with a checkpoint after each.

use std::path::PathBuf;

use super::Outcome;
use super::learner::Learner;
use crate::coach::weights;
use crate::files;

#[derive(clap::Args)]
pub struct Plan {
    /// The board's side
    #[arg(long, value_parser = clap::value_parser!(u8).range(3..=4))]
    size: u8,
    /// Stop when this many rounds are done, counting those in the checkpoint
    #[arg(long)]
    rounds: u64,
    /// Moves in a round
    #[arg(long, default_value_t = 50_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    round_moves: u64,
    /// Give every weight its full rate again after each of these rounds
    #[arg(long, value_delimiter = ',')]
    warm_after: Vec<u64>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Read if it exists, and written after each round
    #[arg(long)]
    checkpoint: PathBuf,
    /// Where the weights go, such as weights/4x4.gz
    #[arg(long)]
    out: PathBuf,
}

impl Plan {
    pub fn run(&self) -> Outcome {
        if self.size == 3 { self.train::<3>() } else { self.train::<4>() }
    }

    fn train<const SIDE: usize>(&self) -> Outcome {
        let layout = bincode::config::legacy().with_limit::<100_000_000>();
        let mut learner: Learner<SIDE> = match std::fs::read(&self.checkpoint) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Learner::new(self.seed),
            bytes => bincode::serde::decode_from_slice(&bytes?, layout)?.0,
        };
        if !learner.began_as(self.seed) {
            return Err("the checkpoint is of another seed or board size".into());
        }
        let write =
            |path, bytes: &[u8]| files::replace(path, bytes).map_err(|error| error.to_string());
        for done in learner.moves / self.round_moves..self.rounds {
            if self.warm_after.contains(&done) {
                learner.warm();
            }
            let mut scores = Vec::new();
            while learner.moves < (done + 1) * self.round_moves {
                scores.push(f64::from(learner.practise()));
            }
            println!(
                "round {}: mean score {:.0}",
                done + 1,
                scores.iter().sum::<f64>() / scores.len() as f64
            );
            write(&self.checkpoint, &bincode::serde::encode_to_vec(&learner, layout)?)?;
        }
        Ok(write(&self.out, &weights::pack(&learner.rounded())?)?)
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
                size: 3,
                rounds,
                round_moves: 20_000,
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
