//! The coach's voice: its verdicts, hints and stories as sentences, and the chart of a review.

mod chart;
mod hints;
mod reasons;
mod replies;
mod reviews;
#[cfg(test)]
mod tests;

use super::{Phrase, Text};
use crate::model::coach::shape::Wall;
use crate::model::rules::Direction;
pub use chart::chart;
pub use hints::{hint, hint_in_one, odds, purpose};
pub use reasons::reason;
pub use replies::{answer, better, challenge, grade, ink, remark, reply};
pub use reviews::{habit, moment, story, totals, weakness};

/// A direction as a word.
pub fn word(direction: Direction) -> Text {
    let phrase = match direction {
        Direction::Left => Phrase::WayLeft,
        Direction::Up => Phrase::WayUp,
        Direction::Right => Phrase::WayRight,
        Direction::Down => Phrase::WayDown,
    };
    phrase.into()
}

/// Sentences, one after the other, each with a capital first letter.
pub fn sentences(all: impl IntoIterator<Item = Text>) -> Text {
    Text::Joined(all.into_iter().map(|text| Text::Sentence(text.into())).collect(), " ")
}

/// A wall's row or column in words.
pub fn line(Wall(way): Wall) -> Phrase {
    match way {
        Direction::Left => Phrase::WallLeft,
        Direction::Up => Phrase::WallTop,
        Direction::Right => Phrase::WallRight,
        Direction::Down => Phrase::WallBottom,
    }
}

/// A chance that is neither none nor sure, as so many times in 10.
fn in_ten(chance: f32) -> usize {
    ((chance * 10.0).round() as usize).clamp(1, 9)
}

/// Whether a chance is a certainty, but for rounding.
fn is_sure(chance: f32) -> bool {
    chance > 0.999
}
