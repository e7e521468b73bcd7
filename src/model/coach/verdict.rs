//! The coach's verdict on a board: its advice, and a grade and a reason for each move.
//!
//! Hints, reviews and practice all come from here, so they can't disagree.

use serde::{Deserialize, Serialize};

use super::expert::Advice;
use super::judge::Judge;
use super::reasons::Reason;
use super::risks::{self, Trap};
use super::shape::{CROWDED, Corner, lifts};
use super::slides::largest_made;
use crate::model::rules::{Board, Direction, Rank, Rule, Size};

/// The losses at which a move becomes an inaccuracy, a mistake and a blunder.
pub const INACCURACY: f32 = 0.02;
const MISTAKE: f32 = 0.05;
const BLUNDER: f32 = 0.15;
/// On other sizes than 4x4 the values are rougher, so a mistake must lose this much.
const ROUGH_MISTAKE: f32 = 0.1;
/// Needlessly pulling the largest tile out of its corner is a mistake if that tile has at least the
/// rank `HEAVY` (128) and the move loses at least `LIFT_MISTAKE`. The bar is low because the judge
/// expects a player to go straight back, which those who lift their corner seldom do.
const HEAVY: Rank = 7;
const LIFT_MISTAKE: f32 = 0.01;
/// A move that is this much likelier than the advice to end the game at once is a blunder.
const GRAVE_RISK: f32 = 0.25;
/// The expert holds a move as good as its own if it gives up no more than this.
const AS_GOOD: f32 = 0.001;
/// The opening lasts until there is a 64, or on a board of up to nine cells a 32.
const OPENING_ENDS: Rank = 6;
const SMALL_BOARD: usize = 9;

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[derive(Serialize, Deserialize)]
pub enum Grade {
    /// The advice.
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    /// The grade of a move that is not the advice, by its loss alone.
    fn of(loss: f32) -> Grade {
        match loss {
            ..INACCURACY => Grade::Good,
            ..MISTAKE => Grade::Inaccuracy,
            ..BLUNDER => Grade::Mistake,
            _ => Grade::Blunder,
        }
    }
}

/// What the coach thinks of one move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub grade: Grade,
    /// The share of the advice's worth that it gives up, from 0 to 1.
    pub loss: f32,
    /// What is wrong with it. A mistake or a blunder always has a reason, and a good move none.
    pub reason: Option<Reason>,
}

impl Rating {
    /// Whether there is nothing to hold against the move.
    pub fn is_fine(&self) -> bool {
        self.grade <= Grade::Good
    }

    /// Why a tutor would stop this move, if it would. A reason never names the better move.
    pub fn warning(&self) -> Option<Reason> {
        if self.grade == Grade::Blunder { self.reason } else { None }
    }
}

/// The advice on one board, and the rating of each move.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub board: Board,
    pub rule: Rule,
    /// `None` when the game is over.
    pub advice: Option<Direction>,
    ratings: [Option<Rating>; 4],
}

impl Verdict {
    /// Judges every move on a board.
    pub fn of(board: &Board, rule: Rule, judge: &mut Judge) -> Verdict {
        let mut verdict = Verdict { board: *board, rule, advice: None, ratings: [None; 4] };
        if let Some(mut weighing) = Weighing::of(board, rule, judge) {
            verdict.advice = Some(weighing.advice);
            verdict.ratings = Direction::ALL.map(|way| weighing.rate(way));
        }
        verdict
    }

    /// `None` where the move is blocked.
    pub fn rating(&self, way: Direction) -> Option<Rating> {
        self.ratings[way as usize]
    }

    /// The open moves with their ratings.
    pub fn open(&self) -> impl Iterator<Item = (Direction, Rating)> {
        Direction::ALL.into_iter().filter_map(|way| Some((way, self.rating(way)?)))
    }

    /// The moves that a tutor would stop, each with its reason.
    pub fn warn(&self) -> impl Iterator<Item = (Direction, Reason)> {
        self.open().filter_map(|(way, rating)| Some((way, rating.warning()?)))
    }
}

/// A verdict in the making. It has the advice, and rates only the moves that it is asked about.
pub struct Weighing<'a> {
    board: Board,
    rule: Rule,
    judge: &'a mut Judge,
    values: Advice,
    /// Asked for when a move is first about to be blamed.
    second_opinion: Option<Advice>,
    pub advice: Direction,
}

impl<'a> Weighing<'a> {
    /// `None` when the game is over.
    pub fn of(board: &Board, rule: Rule, judge: &'a mut Judge) -> Option<Weighing<'a>> {
        let values = judge.values(board, rule);
        let advice = advice(board, rule, &values, judge)?;
        Some(Weighing { board: *board, rule, judge, values, second_opinion: None, advice })
    }

    /// What the board is worth after the advice.
    pub fn worth(&self) -> f32 {
        self.values.value(self.advice).unwrap_or(0.0)
    }

    /// What a move gives up at first sight. On a bare board the values are noise, so it is nothing.
    pub fn first_loss(&self, way: Direction) -> Option<f32> {
        let loss = self.values.loss_against(way, self.advice)?;
        Some(if is_bare(&self.board) { 0.0 } else { loss })
    }

    /// `None` where the move is blocked.
    pub fn rate(&mut self, way: Direction) -> Option<Rating> {
        let loss = self.first_loss(way)?;
        if way == self.advice {
            return Some(Rating { grade: Grade::Best, loss, reason: None });
        }
        let rating = self.rating_at(way, loss);
        Some(if rating.grade >= Grade::Mistake { self.reconsider(way, rating) } else { rating })
    }

    /// A move's rating by its loss, and by how its reasons weigh with a person.
    fn rating_at(&self, way: Direction, loss: f32) -> Rating {
        let reasons = Reason::all(&self.board, self.rule, way, self.advice);
        let mut reason = reasons.first().copied();
        let mut grade = Grade::of(loss);
        if grade == Grade::Good {
            reason = None;
            if self.judge.is_corner_player(&self.board) {
                reason = reasons.into_iter().find(|reason| reason.is_against_the_lessons());
            }
        }
        match reason {
            Some(Reason::Stuck(chance)) => {
                let extra = chance - stuck_risk(&self.board, self.rule, self.advice);
                grade =
                    grade.max(if extra >= GRAVE_RISK { Grade::Blunder } else { Grade::Mistake });
            }
            Some(Reason::Corner(top)) if top >= HEAVY && loss >= LIFT_MISTAKE => {
                grade = grade.max(Grade::Mistake);
            }
            Some(_) => grade = grade.max(Grade::Inaccuracy),
            None => {}
        }
        if !reason.is_some_and(|reason| self.may_blame(reason, loss)) {
            grade = grade.min(Grade::Inaccuracy);
        }
        Rating { grade, loss, reason }
    }

    /// Whether a move with this reason and this loss can be worse than an inaccuracy.
    fn may_blame(&self, reason: Reason, loss: f32) -> bool {
        if reason.risks_the_game() {
            return true;
        }
        let is_clear = self.board.size() == Size::of(4, 4) || loss >= ROUGH_MISTAKE;
        is_clear && !is_opening(&self.board) && Judge::knows(&self.board)
    }

    /// The rating of a seeming mistake, once the second opinion has been heard.
    fn reconsider(&mut self, way: Direction, rating: Rating) -> Rating {
        if !self.judge.is_corner_player(&self.board) {
            let deeper = self.second_opinion().loss_against(way, self.advice);
            return self.rating_at(way, rating.loss.min(deeper.unwrap_or(rating.loss)));
        }
        // The expert gets a lifted corner back at will, so it is not asked about that.
        let is_lift = matches!(rating.reason, Some(Reason::Corner(_)));
        if !is_lift && self.second_opinion().loss(way) <= Some(AS_GOOD) {
            // A strong player's other style is no mistake.
            return Rating {
                grade: Grade::Inaccuracy,
                loss: rating.loss.min(INACCURACY),
                ..rating
            };
        }
        rating
    }

    fn second_opinion(&mut self) -> Advice {
        *self
            .second_opinion
            .get_or_insert_with(|| self.judge.second_opinion(&self.board, self.rule))
    }
}

/// How much of the best move's worth the coach gives up to play as the lessons do.
struct Leeway {
    /// For the largest tile in the player's corner, and for no risk of losing it or the game.
    corner: f32,
    /// For a move toward that corner.
    toward: f32,
    /// For each doubling in the largest tile that a move makes.
    merge: f32,
}

impl Leeway {
    fn on(board: &Board, judge: &Judge) -> Leeway {
        if judge.is_expert() {
            Leeway { corner: 0.0, toward: 0.0, merge: 0.0 }
        } else if !judge.is_corner_player(board) {
            Leeway { corner: 0.002, toward: 0.0005, merge: 0.0 }
        } else if is_bare(board) {
            Leeway { corner: 0.1, toward: 0.1, merge: 0.01 }
        } else {
            Leeway { corner: 0.02, toward: 0.002, merge: 0.0 }
        }
    }
}

/// The move to advise: of those that are about equal, the one that the lessons would take.
fn advice(board: &Board, rule: Rule, values: &Advice, judge: &Judge) -> Option<Direction> {
    let leeway = Leeway::on(board, judge);
    let home = Corner::home(board);
    let merit = |way: Direction| {
        let after = board.slide(way)?.board;
        let mut merit = -values.loss(way)?;
        if after.ranks()[home.cell(board.size())] == after.top_rank() {
            merit += leeway.corner * (1.0 - Trap::chance(&after, rule));
        }
        merit -= leeway.corner * risks::of_ending(&after, rule, 0);
        if home.ways().contains(&way) {
            merit += leeway.toward;
        }
        merit += leeway.merge * f32::from(largest_made(board, way));
        Some(merit)
    };
    let merits = Advice(Direction::ALL.map(merit));
    let best = merits.best()?;
    if !judge.is_corner_player(board) || !is_lift(board, best) {
        return Some(best);
    }
    // The coach gives up the corner only for a danger that it can name.
    match merits.best_of(|way| !is_lift(board, way)) {
        Some(keeper) if Reason::of(board, rule, keeper, best).is_none() => Some(keeper),
        _ => Some(best),
    }
}

/// Whether the game has barely begun, so that only risking the game is a mistake.
pub fn is_opening(board: &Board) -> bool {
    let ends = if board.size().cells() <= SMALL_BOARD { OPENING_ENDS - 1 } else { OPENING_ENDS };
    board.top_rank() < ends
}

/// Whether the game has barely begun, and there is plenty of room.
fn is_bare(board: &Board) -> bool {
    is_opening(board) && board.room() > CROWDED
}

/// Whether a move is open, and pulls the largest tile out of its corner.
pub fn is_lift(board: &Board, way: Direction) -> bool {
    board.slide(way).is_some_and(|slid| lifts(board, &slid.board))
}

/// The chance that the new tile after a move ends the game.
pub fn stuck_risk(board: &Board, rule: Rule, way: Direction) -> f32 {
    board.slide(way).map_or(0.0, |slid| risks::of_ending(&slid.board, rule, 0))
}
