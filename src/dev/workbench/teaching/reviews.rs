//! What reviews say of players whose faults are known.

use std::collections::BTreeMap;
use std::ops::{ControlFlow, Range};

use cpu_time::ProcessTime;
use strum::VariantArray;

use super::{FIRST_SEED, Mean, RULE, share};
use crate::dev::testing::players::{key_cycler, played, pupil};
use crate::model::coach::habits::Habit;
use crate::model::coach::judge::Measure;
use crate::model::coach::review::Review;
use crate::model::coach::verdict::Grade;
use crate::model::coach::{Coach, Level};
use crate::model::game::Game;
use crate::model::rules::{Dice, Direction};
use crate::platform::desktop::threads;

/// So many moves of each of the expert's games are reviewed, and so many of each pupil's.
const EXPERTS_MOVES: usize = 3000;
const PUPILS_MOVES: usize = 1000;
/// The time of a review is given for so many moves.
const TIMED_MOVES: f64 = 2000.0;

fn review(game: &Game) -> Review {
    Review::of(game, Measure::Auto, threads(usize::MAX), |_| ControlFlow::Continue(()))
}

/// How often each habit is named in these reviews.
fn habits_named(reviews: &[Review]) -> BTreeMap<&'static str, usize> {
    let mut named = BTreeMap::new();
    for review in reviews {
        let name = review.habit().map_or("none", |weakness| weakness.habit.into());
        *named.entry(name).or_insert(0) += 1;
    }
    named
}

/// Accuracy, luck, reasons and habits of random play, the key cycler and the corner player.
pub fn of_players(seeds: Range<u64>, cornered: &[Game]) {
    let dice = &mut Dice::new(FIRST_SEED);
    let at_random = |seed| played(seed, usize::MAX, |_, _| Some(Direction::ALL[dice.below(4)]));
    let random: Vec<_> = seeds.clone().map(at_random).collect();
    let cycled: Vec<_> = seeds.map(|seed| played(seed, usize::MAX, key_cycler)).collect();
    for (name, games) in [("random", &random[..]), ("key cycler", &cycled), ("corner", cornered)] {
        let reviews: Vec<_> = games.iter().map(review).collect();
        let accuracies: Vec<f64> = reviews.iter().map(|review| review.accuracy().into()).collect();
        let mut has_reason = Vec::new();
        for review in &reviews {
            let turns = review.points().iter().map(|point| point.place);
            let blamed = review.mistakes().chain(turns);
            has_reason.extend(blamed.map(|place| review.remarks[place].rating.reason.is_some()));
        }
        println!(
            "{name}: accuracy {:.2}, blame with a reason {}, lost to luck {}, habits {:?}",
            Mean::of(&accuracies),
            share(has_reason),
            share(reviews.iter().map(Review::was_lost_to_luck)),
            habits_named(&reviews),
        );
    }
}

/// The blame that `quick` gets: a strong player that is neither the judge nor its second opinion.
pub fn of_the_expert(seeds: Range<u64>) {
    let mut coach = Coach::new(Level::Quick);
    let mut moves = 0;
    let mut mistakes = 0;
    let mut blunders = 0;
    for seed in seeds {
        let review = review(&played(seed, EXPERTS_MOVES, |board, _| coach.choose(board, RULE)));
        moves += review.remarks.len();
        mistakes += review.mistakes().count();
        blunders += review.remarks.iter().filter(|own| own.rating.grade == Grade::Blunder).count();
    }
    println!(
        "of {moves} moves of quick, {mistakes} are mistakes or worse, and {blunders} blunders"
    );
}

/// What is named for players who each have one habit.
pub fn of_pupils(seeds: Range<u64>) {
    for &habit in Habit::VARIANTS {
        let games = seeds.clone().map(|seed| pupil(seed, PUPILS_MOVES, habit));
        let reviews: Vec<_> = games.map(|game| review(&game)).collect();
        println!("pupil with {habit:?}: named {:?}", habits_named(&reviews));
    }
}

/// The slowest review, with the weights unpacked.
pub fn timed(games: &[Game]) {
    let mut slowest = 0.0_f64;
    for game in games {
        let began = ProcessTime::now();
        review(game);
        slowest = slowest.max(began.elapsed().as_secs_f64() * TIMED_MOVES / game.moves() as f64);
    }
    println!("slowest review, scaled to {TIMED_MOVES} moves: {slowest:.2} CPU-seconds");
}
