//! The coach: a board and a rule in, a value for each direction out.
//!
//! It never sees a seed, and its budget is counted in work, not time, so its answers repeat.

pub mod autoplay;
pub mod club;
pub mod drills;
pub mod habits;
pub mod hint;
pub mod large_tuples;
mod network;
pub mod odds;
pub mod packed;
mod perfect;
pub mod plan;
pub mod reasons;
mod remark;
pub mod review;
pub mod rival;
mod rule_of_thumb;
mod search;
pub mod shape;
#[cfg(test)]
mod teaching_tests;
#[cfg(test)]
mod tests;
mod threads;
mod tuples;
mod turning;
pub mod weights;

use crate::model::rules::{Board, Direction, Rule};
use network::Network;
use packed::Packed;
use search::{Effort, Memory};
pub use threads::Threads;

/// Does the slow work that a first answer about `board` needs, and tells the share that is done.
pub fn prepare(board: &Board, rule: Rule, progress: impl Fn(f32)) {
    perfect::values(&lying(board).unwrap_or(*board), rule, progress);
}

/// A 4x2 or 4x3 board turned clockwise, as the coach knows those shapes only lying down.
fn lying(board: &Board) -> Option<Board> {
    (board.size().rows() == 4 && board.size().cols() < 4).then(|| board.turned())
}

/// How hard the coach thinks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    /// The steady corner player behind the odds.
    Club,
    /// Follows the hint. The rest are the expert.
    Hint,
    Quick,
    #[default]
    Normal,
    Deep,
}

impl Level {
    /// The expert's, from the fastest to the strongest.
    pub const EXPERT: [Level; 3] = [Level::Quick, Level::Normal, Level::Deep];

    fn effort(self) -> Effort {
        let (work, margin, first_margin) = match self {
            Level::Club | Level::Quick => (20, 0.005, 0.05),
            Level::Hint | Level::Normal => (1300, 0.007, 0.05),
            Level::Deep => (30_000, 0.012, 0.25),
        };
        Effort { work, margin, first_margin, hasty: self == Level::Quick }
    }
}

/// How the four directions compare on one board. Only values of one board can be compared.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Advice([Option<f32>; 4]);

impl Advice {
    /// What the coach thinks a move is worth; `None` where it is blocked.
    pub fn value(&self, direction: Direction) -> Option<f32> {
        self.0[direction as usize]
    }

    /// The move of the highest value, the first of equals; `None` when the game is over.
    pub fn best(&self) -> Option<Direction> {
        let open = Direction::ALL.into_iter().filter(|&way| self.value(way).is_some());
        open.reduce(|best, way| if self.value(way) > self.value(best) { way } else { best })
    }

    /// The share of the best move's value that `direction` gives up, from 0 to 1.
    pub fn loss(&self, direction: Direction) -> Option<f32> {
        let (value, best) = (self.value(direction)?, self.value(self.best()?)?);
        Some(if best > 0.0 { 1.0 - value / best } else { 0.0 })
    }
}

/// A coach and its scratch memory. Each thread needs its own.
pub struct Coach {
    effort: Effort,
    level: Level,
    memory: Memory,
}

impl Coach {
    /// A coach that thinks at `level`.
    pub fn new(level: Level) -> Coach {
        Coach { effort: level.effort(), level, memory: Memory::new(level.effort()) }
    }

    /// Its move; `None` when the game is over.
    pub fn choose(&mut self, board: &Board, rule: Rule) -> Option<Direction> {
        match self.level {
            Level::Club => club::choose(board),
            Level::Hint => hint::Hint::of(board, rule, hint::Measure::Auto, self).advice(),
            _ => self.advise(board, rule).best(),
        }
    }

    /// What a board is worth to the expert, without search.
    fn glance(&self, board: &Board, rule: Rule) -> f32 {
        let board = &lying(board).unwrap_or(*board);
        let learned = match (board.size().rows(), board.size().cols()) {
            (3, 3) => Packed::<3>::new(board).map(|it| search::glance(&Network::of(it), it)),
            (3, 4) => Packed::<3, 4>::new(board).map(|it| search::glance(&Network::of(it), it)),
            (4, 4) => Packed::<4>::new(board).map(|it| search::glance(&Network::of(it), it)),
            _ => perfect::values(board, rule, |_| ())
                .map(|all| all.into_iter().flatten().fold(0.0, f32::max)),
        };
        learned.unwrap_or_else(|| search::glance(&rule_of_thumb::RuleOfThumb, *board))
    }

    /// Weighs the four directions.
    pub fn advise(&mut self, board: &Board, rule: Rule) -> Advice {
        if let Some(turned) = lying(board) {
            // The turn takes each direction to the next.
            let Advice(mut values) = self.advise(&turned, rule);
            values.rotate_left(1);
            return Advice(values);
        }
        let fours = rule.share_of_fours();
        let learned = match (board.size().rows(), board.size().cols()) {
            (3, 3) => self.learned::<3, 3>(board, fours),
            (3, 4) => self.learned::<3, 4>(board, fours),
            (4, 4) => self.learned::<4, 4>(board, fours),
            _ => perfect::values(board, rule, |_| ()),
        };
        learned.map_or_else(|| self.by_rule_of_thumb(board, rule), Advice)
    }

    fn by_rule_of_thumb(&mut self, board: &Board, rule: Rule) -> Advice {
        let (space, fours) = (&rule_of_thumb::RuleOfThumb, rule.share_of_fours());
        Advice(search::values(space, *board, fours, self.effort, &mut self.memory))
    }

    /// The same with no move left behind early. On a crowded board the best may look poor at first.
    fn reconsider(&mut self, board: &Board, rule: Rule) -> Advice {
        let usual = self.effort;
        self.effort.first_margin = Level::Deep.effort().first_margin;
        let advice = self.advise(board, rule);
        self.effort = usual;
        advice
    }

    fn learned<const ROWS: usize, const COLS: usize>(
        &mut self,
        board: &Board,
        fours: f32,
    ) -> Option<[Option<f32>; 4]> {
        let packed = Packed::<ROWS, COLS>::new(board)?;
        // A guess at 3x4 has half the tuples, and its crowded boards branch less.
        let effort =
            Effort { work: self.effort.work * if ROWS == COLS { 1 } else { 3 }, ..self.effort };
        let values = search::values(&Network::of(packed), packed, fours, effort, &mut self.memory);
        // Downgrading can make two top tiles look as if they merged; the real rules decide.
        let agrees = |way: Direction| values[way as usize].is_some() == board.slide(way).is_some();
        Direction::ALL.into_iter().all(agrees).then_some(values)
    }
}
