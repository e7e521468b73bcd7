//! The coach's opinion of a whole game: its moves, its luck and its habits.

use std::ops::ControlFlow;

use strum::VariantArray;

use super::habits::{self, Form, Habit, Tally};
use super::hint::{Grade, Measure, telling_odds};
pub use super::remark::Remark;
pub use super::turning::TurningPoint;
use super::{Coach, Level, Threads, turning};
use crate::model::game::Game;
use crate::model::rules::{Board, Direction, Rank};

/// Moves to a job, and to a finding.
const BATCH: usize = 16;
const TOLD_TOGETHER: usize = 256;
/// The odds are quickly guessed, so they are charted this many moves ahead of the verdicts.
const CHARTED_AHEAD: usize = 16 * TOLD_TOGETHER;
/// The moves that a board's fall from sound to lost is looked for in.
const FALL: usize = 100;
/// A smaller loss is no slip.
const LEAST_SLIP: f32 = 0.005;

/// The next goal at one move, and the odds of it after that move.
pub type Outlook = (Rank, Option<f32>);

/// What a review finds. The turning points come last.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Finding {
    /// Of the next moves.
    Chart(Vec<Outlook>),
    Remarks(Vec<Remark>),
    TurningPoints(Vec<TurningPoint>),
}

/// What is known so far of the moves that led to a game's board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    pub chart: Vec<Outlook>,
    pub remarks: Vec<Remark>,
    /// For each remark, how much of the game was still there to lose, from 0 to 1.
    stakes: Vec<f32>,
    /// In the game's order. `None` until they are confirmed.
    pub turning_points: Option<Vec<TurningPoint>>,
}

impl Review {
    /// Reviews `game`, telling each finding as it comes, until `tell` says to stop.
    pub fn of(
        game: &Game,
        measure: Measure,
        threads: Threads,
        tell: impl Fn(&Finding) -> ControlFlow<()> + Sync,
    ) -> Review {
        let mut review = Review::of_moves(game, measure, threads, &tell);
        let go_on = || tell(&Finding::Remarks(Vec::new()));
        if review.remarks.len() == game.moves()
            && let Some(points) =
                turning::find(game, &review.remarks, &review.stakes, threads, go_on)
        {
            let found = Finding::TurningPoints(points);
            _ = tell(&found);
            review.add(found);
        }
        review
    }

    /// The same without turning points, which is all that the records need.
    pub fn of_moves(
        game: &Game,
        measure: Measure,
        threads: Threads,
        tell: impl Fn(&Finding) -> ControlFlow<()>,
    ) -> Review {
        let (mut review, rule) = (Review::default(), game.start().rule);
        while review.remarks.len() < game.moves() {
            let first = review.remarks.len();
            let next = |most: usize| first..game.moves().min(first + most);
            let found = if review.chart.len() == first {
                let outlooks =
                    each_move(game, next(CHARTED_AHEAD), threads, |_, [board, _], played| {
                        let odds = telling_odds(board, rule, measure);
                        Some((
                            board.next_goal(),
                            odds.and_then(|odds| odds.chances[played as usize]),
                        ))
                    });
                outlooks.map(Finding::Chart)
            } else {
                let remarks =
                    each_move(game, next(TOLD_TOGETHER), threads, |expert, boards, played| {
                        Remark::of(boards, played, rule, measure, expert)
                    });
                remarks.map(Finding::Remarks)
            };
            let Some(found) = found.filter(|found| tell(found).is_continue()) else { break };
            review.add(found);
        }
        review
    }

    pub fn add(&mut self, finding: Finding) {
        match finding {
            Finding::Chart(outlooks) => self.chart.extend(outlooks),
            Finding::TurningPoints(points) => self.turning_points = Some(points),
            Finding::Remarks(remarks) => {
                for remark in remarks {
                    let lately = self.remarks.iter().rev().take(FALL).map(|it| it.worth);
                    self.stakes.push(remark.worth / lately.fold(remark.worth.max(1e-9), f32::max));
                    self.remarks.push(remark);
                }
            }
        }
    }

    /// The turning points that are known.
    pub fn points(&self) -> &[TurningPoint] {
        self.turning_points.as_deref().unwrap_or_default()
    }

    /// The best that is known of one move.
    pub fn remark(&self, place: usize) -> Option<Remark> {
        let played_out = self.points().iter().find(|point| point.place == place);
        played_out.map(|point| point.remark).or(self.remarks.get(place).copied())
    }

    /// The mistakes and blunders, the turning points among them, by their places.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.remarks.len())
            .filter(|&place| self.remark(place).is_some_and(|it| it.grade() >= Grade::Mistake))
    }

    /// 1 less the loss as a share of what random moves would have lost, and no less than 0. Odds
    /// and the expert's values have different units, so each gives its own, weighed by its moves.
    pub fn accuracy(&self) -> f32 {
        let part = |has_odds| {
            let remarks = || self.remarks.iter().filter(move |it| it.odds.is_some() == has_odds);
            let sum = |of: fn(&Remark) -> f32| remarks().map(|it| f64::from(of(it))).sum::<f64>();
            let share = sum(|it| it.loss) / sum(|it| it.random_loss).max(f64::MIN_POSITIVE);
            share.min(1.0) * remarks().count() as f64
        };
        (1.0 - (part(true) + part(false)) / self.remarks.len().max(1) as f64) as f32
    }

    /// Each remark, and what its loss and its luck weigh. Half of a board that is all but lost is
    /// little, so the expert's shares count by what was at stake.
    fn weighed(&self) -> impl DoubleEndedIterator<Item = (&Remark, f32)> {
        let weigh = |(it, &stake): (&Remark, _)| if it.odds.is_some() { 1.0 } else { stake };
        self.remarks.iter().zip(self.remarks.iter().zip(&self.stakes).map(weigh))
    }

    /// What the last so many moves gave up, and what their new tiles added or took.
    pub fn skill_and_luck(&self, moves: usize) -> [f32; 2] {
        let add = |[lost, luck]: [f32; 2], (it, weight): (&Remark, f32)| {
            [lost + it.loss * weight, luck + it.luck * weight]
        };
        self.weighed().rev().take(moves).fold([0.0; 2], add)
    }

    /// Whether a game that is over was played soundly, and fell by its tiles.
    pub fn was_lost_to_luck(&self) -> bool {
        let ([lost, luck], moves) = (self.skill_and_luck(FALL), self.remarks.len());
        let has_turned = self.points().iter().any(|point| point.place + FALL >= moves);
        let is_sound = self.accuracy() >= 0.95 && 200 * self.mistakes().count() <= moves;
        self.turning_points.is_some()
            && !has_turned
            && is_sound
            && luck <= -0.1
            && 3.0 * lost < -luck
    }

    /// Every habit's slips.
    pub fn form(&self) -> Form {
        let mut tallies: Vec<_> =
            Habit::VARIANTS.iter().map(|&habit| Tally { habit, count: 0, cost: 0.0 }).collect();
        for (remark, weight) in self.weighed().filter(|(it, weight)| it.loss * weight >= LEAST_SLIP)
        {
            for tally in tallies.iter_mut().filter(|tally| remark.habits[tally.habit as usize]) {
                (tally.count, tally.cost) = (tally.count + 1, tally.cost + remark.loss * weight);
            }
        }
        Form { accuracy: self.accuracy(), moves: self.remarks.len(), tallies }
    }

    /// The habit that cost most. A game without a slip has none.
    pub fn habit(&self) -> Option<Tally> {
        habits::costliest(self.form().tallies)
    }
}

/// What `judge` makes of each of these moves, given the boards before and after it.
fn each_move<T: Send + Sync>(
    game: &Game,
    places: std::ops::Range<usize>,
    threads: Threads,
    judge: impl Fn(&mut Coach, [&Board; 2], Direction) -> Option<T> + Sync,
) -> Option<Vec<T>> {
    let batches =
        threads.share_out(places.len().div_ceil(BATCH), Level::Normal, |expert, batch| {
            let first = places.start + batch * BATCH;
            let mut now = game.position_at(first);
            let one = |place| {
                let (board, turn) = (now.board, game.line().history.get(place)?);
                now.repeat(turn);
                judge(expert, [&board, &now.board], turn.direction())
            };
            (first..places.end.min(first + BATCH)).map(one).collect::<Option<Vec<_>>>()
        });
    Some(batches?.into_iter().flatten().collect())
}
