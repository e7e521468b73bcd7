//! The one judge behind hints and reviews: what each move is worth.
//!
//! On 4x4 a move is worth the points that a corner player who sometimes errs can still expect after
//! it. Such a player minds what a person should mind, where the expert is too strong to. On other
//! sizes, and for a player who asks for it, the expert judges.

use serde::{Deserialize, Serialize};

use super::expert::{Advice, Coach, Level};
use super::large_tuples::UNIT;
use super::packed::{Mover, Packed, TOP_SEEN, downgrade};
use super::search::{self, Effort, Memory, Space};
use super::weights;
use crate::model::rules::{Board, Rank, Rule, Size, TOP_RANK};

/// That player seldom gets past 2048, so larger tiles are downgraded to boards that it knows.
const TOP_KNOWN: Rank = 11;
/// Downgrading at a gap below 64 would make merges seem near that are far off.
const LOWEST_GAP: Rank = 6;
/// The expert on 3x3 has hardly met a tile past 512, and its values there are guesses.
const TOP_KNOWN_3X3: Rank = 9;
/// One new tile is always looked past, and on a crowded board two or three.
const EFFORT: Effort = Effort { work: 400, margin: 0.02, first_margin: 0.25, hasty: false };

/// Whose advice the player wants: the setting `coach`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
#[derive(Serialize, Deserialize)]
pub enum Measure {
    /// Advice that a person can keep up.
    Auto,
    /// The strongest move, whatever its style.
    Expert,
}

/// The judge and its scratch memory. Each thread needs its own.
pub struct Judge {
    measure: Measure,
    memory: Memory,
    expert: Coach,
    /// The expert at a deeper look, made when it is first needed.
    deeper: Option<Coach>,
}

impl Judge {
    /// A judge that has unpacked no weights yet.
    pub fn new(measure: Measure) -> Judge {
        let expert = Coach::new(Level::Normal);
        Judge { measure, memory: Memory::new(EFFORT), expert, deeper: None }
    }

    /// Whether the player has asked for the expert's advice as it is.
    pub fn is_expert(&self) -> bool {
        self.measure == Measure::Expert
    }

    /// Whether this board is judged by the corner player's prospects.
    pub fn is_corner_player(&self, board: &Board) -> bool {
        self.seen(board).is_some()
    }

    /// Whether its values on this board are good enough to blame a move by.
    pub fn knows(board: &Board) -> bool {
        board.size() != Size::of(3, 3) || board.top_rank() <= TOP_KNOWN_3X3
    }

    /// What each direction is worth.
    pub fn values(&mut self, board: &Board, rule: Rule) -> Advice {
        let Some(seen) = self.seen(board) else { return self.expert.advise(board, rule) };
        let space = CornerPlayer(Mover::new());
        Advice(search::values(&space, seen, rule.share_of_fours(), EFFORT, &mut self.memory))
    }

    /// The opinion that is heard before any blame: the expert's, or its deeper look where it is
    /// the judge itself.
    pub fn second_opinion(&mut self, board: &Board, rule: Rule) -> Advice {
        if self.is_corner_player(board) {
            return self.expert.advise(board, rule);
        }
        self.deeper.get_or_insert_with(Coach::for_second_look).advise(board, rule)
    }

    /// What a board is worth by its best move, without search.
    pub fn glance(&self, board: &Board, rule: Rule) -> f32 {
        match self.seen(board) {
            Some(seen) => search::glance(&CornerPlayer(Mover::new()), seen),
            None => self.expert.glance(board, rule),
        }
    }

    /// The board as the corner player's network is shown it. `None` where the expert judges.
    fn seen(&self, board: &Board) -> Option<Packed<4>> {
        // Two of the very largest tile can't merge, and downgraded they would seem to.
        if self.is_expert() || board.size() != Size::of(4, 4) || board.top_rank() == TOP_RANK {
            return None;
        }
        let mut seen = *board;
        while seen.top_rank() > TOP_KNOWN {
            let Some(smaller) = downgrade(&seen, LOWEST_GAP) else { break };
            seen = smaller;
        }
        (seen.top_rank() <= TOP_SEEN).then(|| Packed::as_it_is(&seen))
    }
}

/// Boards of 4x4, with the corner player's network as the guess.
struct CornerPlayer(Mover<4>);

impl Space for CornerPlayer {
    type Board = Packed<4>;
    const WORK: u32 = 1;
    const SOUND: f32 = 40_000.0;

    #[inline(always)]
    fn moves(&self, board: Packed<4>) -> [Option<(Packed<4>, f32)>; 4] {
        self.0.open_slides(board)
    }

    fn guess(&self, board: Packed<4>) -> f32 {
        // However bad a live board looks, it is better than a dead one.
        weights::JUDGE.sum(board.downgraded()).max(1) as f32 * UNIT
    }

    #[inline(always)]
    fn spawns(&self, board: Packed<4>) -> impl Iterator<Item = [Packed<4>; 2]> {
        board.with_new_tiles()
    }

    fn key(board: Packed<4>) -> u64 {
        board.0
    }
}
