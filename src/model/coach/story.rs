//! The story of a game: what went well, where it went wrong, and the one thing to work on.

use serde::{Deserialize, Serialize};

use super::habits::{Cornering, Weakness};
use super::reasons::Reason;
use super::review::{FALL, Remark, Review};
use super::risks::{DEAD_END_MOVES, must_leave_corner};
use super::shape::{LARGE, corner};
use super::verdict::is_lift;
use crate::model::game::Game;
use crate::model::rules::{Board, Cell, Rank};

/// Tiles below 128 are too small for a story.
const WORTH_TELLING: Rank = 7;
/// A corner is the player's own once the largest tile has been in it for so many moves in a row.
const SETTLED: usize = 30;
/// A corner that was left with fewer moves to go than this didn't decide the game.
const AFTERMATH: usize = 5;
/// A game was lost to luck only at this accuracy or more, and if its last tiles took this much, and
/// so many times what its last moves cost.
const SOUND_ACCURACY: f32 = 0.9;
const BAD_LUCK: f32 = 0.3;
const LUCK_OVER_LOSS: f32 = 3.0;

/// What went well.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Praise {
    /// The game's largest tile was built with hardly a mistake.
    Clean(Rank),
    /// This smaller tile was.
    CleanUpTo { clean: Rank, top: Rank },
    /// So many moves in a row had no mistake.
    Run { top: Rank, moves: usize },
}

/// How the largest tile left the player's corner for good.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LostCorner {
    /// How many moves came before the one that left it.
    pub place: usize,
    /// Whether every open move would have.
    pub was_forced: bool,
    /// The move that is to blame: that one, or the one that allowed it to be forced.
    pub blamed: Option<usize>,
    /// Whether a small tile soon took the corner.
    pub was_taken: bool,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    /// The move at this place took a needless risk of ending it, and it ended.
    Risk(usize),
    /// Sound play met bad tiles.
    Luck,
}

/// What there is to tell of a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Story {
    pub praise: Praise,
    pub lost_corner: Option<LostCorner>,
    pub ending: Option<Ending>,
    pub weakness: Option<Weakness>,
}

impl Story {
    /// Of a game whose moves `review` has all judged.
    pub fn of(game: &Game, review: &Review) -> Story {
        let course = Course::of(game);
        let ending = ending(game, review);
        let fatal = match ending {
            Some(Ending::Risk(place)) => Some(place),
            _ => None,
        };
        Story {
            praise: praise(&course, review),
            lost_corner: lost_corner(game, &course, review),
            ending,
            weakness: Weakness::of(review, course.cornering(), fatal),
        }
    }

    /// Whether sound play was ended by bad tiles.
    pub fn is_bad_luck(&self) -> bool {
        self.ending == Some(Ending::Luck)
    }

    /// The places of the moves that it blames.
    pub fn blamed_moves(&self) -> Vec<usize> {
        let mut places = Vec::new();
        if let Some(LostCorner { blamed: Some(place), .. }) = self.lost_corner {
            places.push(place);
        }
        if let Some(Ending::Risk(place)) = self.ending {
            places.push(place);
        }
        places
    }
}

/// Where the largest tile was on one board.
#[derive(Clone, Copy)]
struct Top {
    rank: Rank,
    corner: Option<Cell>,
}

/// The largest tile before each move of a game, and after the last.
struct Course(Vec<Top>);

impl Course {
    fn of(game: &Game) -> Course {
        let top = |board: &Board| Top { rank: board.top_rank(), corner: corner(board) };
        let mut now = game.position_at(0);
        let mut tops = vec![top(&now.board)];
        for turn in (0..game.moves()).filter_map(|place| game.line().history.get(place)) {
            now.repeat(turn);
            tops.push(top(&now.board));
        }
        Course(tops)
    }

    fn cornering(&self) -> Cornering {
        let grown = || self.0.iter().filter(|top| top.rank > LARGE);
        let inside = grown().filter(|top| top.corner.is_some()).count();
        Cornering { inside, outside: grown().count() - inside }
    }

    /// The last corner that the player settled in, and the last board that had the tile there.
    fn last_in_own_corner(&self) -> Option<(Cell, usize)> {
        let mut runs = self.0.chunk_by(|one, next| one.corner == next.corner).rev();
        let own = runs.find(|run| run[0].corner.is_some() && run.len() >= SETTLED)?[0].corner?;
        Some((own, self.0.iter().rposition(|top| top.corner == Some(own))?))
    }
}

fn praise(course: &Course, review: &Review) -> Praise {
    let first = course.0[0].rank;
    let top = course.0[review.remarks.len()].rank;
    let is_clean =
        |&rank: &Rank| review.is_clean_until(course.0.partition_point(|top| top.rank < rank));
    match (WORTH_TELLING.max(first + 1)..=top).rev().find(is_clean) {
        Some(clean) if clean == top => Praise::Clean(top),
        Some(clean) => Praise::CleanUpTo { clean, top },
        None => Praise::Run { top, moves: longest_run(course, review) },
    }
}

/// The most moves in a row without a mistake. The opening is left out, as it can hardly have one.
fn longest_run(course: &Course, review: &Review) -> usize {
    let opening = course.0.partition_point(|top| top.rank <= LARGE);
    let later = review.remarks.get(opening..).unwrap_or_default();
    later.split(Remark::is_mistake).map(<[Remark]>::len).max().unwrap_or(0)
}

fn lost_corner(game: &Game, course: &Course, review: &Review) -> Option<LostCorner> {
    let (own, place) = course.last_in_own_corner()?;
    if place + AFTERMATH > game.moves() || course.0[place].rank < WORTH_TELLING {
        return None;
    }
    let faced = game.position_at(place).board;
    // A tile that ended in another corner has found a new one, and that is no loss to tell of.
    let is_cornered_later = corner(game.board()).is_some();
    if !is_lift(&faced, review.remarks[place].played) || is_cornered_later {
        return None;
    }
    let was_forced = must_leave_corner(&faced);
    let suspect = if was_forced { place - 1 } else { place };
    let blamed = review.remarks[suspect].rating.reason.is_some().then_some(suspect);
    let mut occupants =
        (1..=AFTERMATH).map(|later| game.position_at(place + later).board.ranks()[own]);
    let was_taken = occupants.any(|rank| (1..LARGE).contains(&rank));
    Some(LostCorner { place, was_forced, blamed, was_taken })
}

fn ending(game: &Game, review: &Review) -> Option<Ending> {
    if !game.board().is_over() {
        return None;
    }
    let mut last_moves = game.moves().saturating_sub(DEAD_END_MOVES + 1)..game.moves();
    let is_risk =
        |&place: &usize| review.remarks[place].rating.reason.is_some_and(Reason::risks_the_game);
    if let Some(place) = last_moves.rfind(is_risk) {
        return Some(Ending::Risk(place));
    }
    let is_sound = review.accuracy() >= SOUND_ACCURACY
        && review.is_clean_until(game.moves())
        && review.mistakes().all(|place| place + FALL < game.moves());
    let taken = -review.luck(FALL);
    let is_bad_luck = taken >= BAD_LUCK && taken > LUCK_OVER_LOSS * review.loss(FALL);
    (is_sound && is_bad_luck).then_some(Ending::Luck)
}
