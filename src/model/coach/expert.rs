//! The expert: a board and a rule in, a value for each direction out.

use super::judge::{Judge, Measure};
use super::network::Network;
use super::packed::Packed;
use super::rule_of_thumb::RuleOfThumb;
use super::search::{self, Effort, Memory};
use super::verdict::Weighing;
use super::{club, perfect};
use crate::model::rules::{Board, Direction, Rule};

/// The look that confirms a mistake leaves few moves behind early, as the best may seem poor at first.
const SECOND_LOOK: Effort = Effort { work: 6000, margin: 0.012, first_margin: 0.25, hasty: false };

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
        let hasty = self == Level::Quick;
        match self {
            Level::Club | Level::Quick => {
                Effort { work: 20, margin: 0.005, first_margin: 0.05, hasty }
            }
            Level::Hint | Level::Normal => {
                Effort { work: 1300, margin: 0.007, first_margin: 0.05, hasty }
            }
            Level::Deep => Effort { work: 30_000, margin: 0.012, first_margin: 0.25, hasty },
        }
    }
}

/// How the four directions compare on one board. Only values of one board can be compared.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Advice(pub(super) [Option<f32>; 4]);

impl Advice {
    /// What the coach thinks a move is worth; `None` where it is blocked.
    pub fn value(&self, direction: Direction) -> Option<f32> {
        self.0[direction as usize]
    }

    /// The move of the highest value, the first of equals; `None` when the game is over.
    pub fn best(&self) -> Option<Direction> {
        self.best_of(|_| true)
    }

    /// The same among the moves that are allowed.
    pub(super) fn best_of(&self, is_allowed: impl Fn(Direction) -> bool) -> Option<Direction> {
        let open =
            Direction::ALL.into_iter().filter(|&way| self.value(way).is_some() && is_allowed(way));
        open.reduce(|best, way| if self.value(way) > self.value(best) { way } else { best })
    }

    /// The share of the best move's value that `direction` gives up, from 0 to 1.
    pub fn loss(&self, direction: Direction) -> Option<f32> {
        self.loss_against(direction, self.best()?)
    }

    /// The share of another move's value that `direction` gives up, and 0 if it is no worse.
    pub(super) fn loss_against(&self, direction: Direction, other: Direction) -> Option<f32> {
        let own = self.value(direction)?;
        let others = self.value(other)?;
        Some(if own < others { 1.0 - own / others } else { 0.0 })
    }
}

/// A coach and its scratch memory. Each thread needs its own.
pub struct Coach {
    effort: Effort,
    level: Level,
    memory: Memory,
    /// Who chooses at the level that follows the hint.
    judge: Option<Box<Judge>>,
}

impl Coach {
    /// A coach that thinks at `level`.
    pub fn new(level: Level) -> Coach {
        let effort = level.effort();
        Coach { effort, level, memory: Memory::new(effort), judge: None }
    }

    /// The expert at the look that confirms a mistake.
    pub(super) fn for_second_look() -> Coach {
        let memory = Memory::new(SECOND_LOOK);
        Coach { effort: SECOND_LOOK, level: Level::Deep, memory, judge: None }
    }

    /// Its move; `None` when the game is over.
    pub fn choose(&mut self, board: &Board, rule: Rule) -> Option<Direction> {
        match self.level {
            Level::Club => club::choose(board),
            Level::Hint => {
                let judge = self.judge.get_or_insert_with(|| Box::new(Judge::new(Measure::Auto)));
                Some(Weighing::of(board, rule, judge)?.advice)
            }
            _ => self.advise(board, rule).best(),
        }
    }

    /// What a board is worth to the expert, without search.
    pub(super) fn glance(&self, board: &Board, rule: Rule) -> f32 {
        let board = &lying(board).unwrap_or(*board);
        let learned = match (board.size().rows(), board.size().cols()) {
            (3, 3) => learned_glance::<3, 3>(board),
            (3, 4) => learned_glance::<3, 4>(board),
            (4, 4) => learned_glance::<4, 4>(board),
            _ => perfect::values(board, rule, |_| ())
                .map(|all| all.into_iter().flatten().fold(0.0, f32::max)),
        };
        learned.unwrap_or_else(|| search::glance(&RuleOfThumb, *board))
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
        match learned {
            Some(values) => Advice(values),
            None => self.by_rule_of_thumb(board, rule),
        }
    }

    /// Weighs the four directions without any network.
    pub(super) fn by_rule_of_thumb(&mut self, board: &Board, rule: Rule) -> Advice {
        let fours = rule.share_of_fours();
        Advice(search::values(&RuleOfThumb, *board, fours, self.effort, &mut self.memory))
    }

    fn learned<const ROWS: usize, const COLS: usize>(
        &mut self,
        board: &Board,
        fours: f32,
    ) -> Option<[Option<f32>; 4]> {
        let packed = Packed::<ROWS, COLS>::new(board)?;
        let mut effort = self.effort;
        if ROWS != COLS {
            // A guess at 3x4 has half the tuples, and its crowded boards branch less.
            effort.work *= 3;
        }
        let values = search::values(&Network::of(packed), packed, fours, effort, &mut self.memory);
        // Downgrading can make two top tiles look as if they merged; the real rules decide.
        let agrees = |way: Direction| values[way as usize].is_some() == board.slide(way).is_some();
        Direction::ALL.into_iter().all(agrees).then_some(values)
    }
}

fn learned_glance<const ROWS: usize, const COLS: usize>(board: &Board) -> Option<f32> {
    let packed = Packed::<ROWS, COLS>::new(board)?;
    Some(search::glance(&Network::of(packed), packed))
}
