//! A review in words.

use super::{reason, sentences, word};
use crate::model::coach::habits::{Evidence, Habit, Weakness};
use crate::model::coach::review::{Remark, Review};
use crate::model::coach::story::{Ending, LostCorner, Praise};
use crate::ui::numbers::{percent, tile_name};
use crate::ui::{Phrase, Text, text};

/// A game's luck is told as average while it is within this of none.
const AVERAGE_LUCK: f32 = 0.5;
/// Even random play may go for fewer moves than this without a mistake.
const RUN_WORTH_PRAISE: usize = 30;

/// What went well in a game, and where it went wrong. `None` until the review has come so far.
pub fn story(review: &Review) -> Option<Text> {
    let story = review.story?;
    let mut told = vec![praise(story.praise)];
    if let Some(LostCorner { place, was_forced, was_taken, .. }) = story.lost_corner {
        let number = place + 1;
        told.push(if was_forced {
            text!(StoryForcedOut, number)
        } else {
            text!(StoryLeftCorner, number)
        });
        told.push(if was_taken { text!(StoryCornerTaken) } else { text!(StoryNeverBack) });
    } else {
        match story.ending {
            Some(Ending::Risk(place)) => told.push(text!(StoryRisk, number = place + 1)),
            Some(Ending::Luck) => told.push(text!(StoryBadLuck)),
            None => {}
        }
    }
    Some(sentences(told))
}

fn praise(praise: Praise) -> Text {
    match praise {
        Praise::Clean(top) => text!(StoryClean, tile = tile_name(top)),
        Praise::CleanUpTo { clean, top } => {
            text!(StoryCleanUpTo, clean = tile_name(clean), tile = tile_name(top))
        }
        Praise::Run { top, moves } if moves >= RUN_WORTH_PRAISE => {
            text!(StoryRun, tile = tile_name(top), moves)
        }
        Praise::Run { top, .. } => text!(StoryReached, tile = tile_name(top)),
    }
}

/// A habit's name, and what to do instead.
pub fn habit(habit: Habit) -> [Phrase; 2] {
    match habit {
        Habit::Corner => [Phrase::HabitCorner, Phrase::InsteadCorner],
        Habit::LooseRow => [Phrase::HabitLooseRow, Phrase::InsteadLooseRow],
        Habit::Order => [Phrase::HabitOrder, Phrase::InsteadOrder],
        Habit::Buried => [Phrase::HabitBuried, Phrase::InsteadBuried],
        Habit::Merge => [Phrase::HabitMerge, Phrase::InsteadMerge],
        Habit::Crowding => [Phrase::HabitCrowding, Phrase::InsteadCrowding],
        Habit::Risk => [Phrase::HabitRisk, Phrase::InsteadRisk],
        Habit::UnusedDirection => [Phrase::HabitUnusedDirection, Phrase::InsteadUnusedDirection],
    }
}

/// The one thing to work on, with its evidence.
pub fn weakness(weakness: Weakness) -> Text {
    let Weakness { count, evidence, .. } = weakness;
    let [_, instead] = habit(weakness.habit);
    let mut told = vec![instead.into()];
    match evidence {
        Evidence::Mistakes(all) => told.push(match weakness.habit {
            Habit::Corner => text!(ProofCorner, count, all),
            Habit::LooseRow => text!(ProofLooseRow, count, all),
            Habit::Order => text!(ProofOrder, count, all),
            Habit::Buried => text!(ProofBuried, count, all),
            Habit::Merge => text!(ProofMerge, count, all),
            Habit::Crowding => text!(ProofCrowding, count, all),
            Habit::Risk => text!(ProofRisk, count, all),
            Habit::UnusedDirection => text!(ProofWouldSpare, count),
        }),
        Evidence::SeldomInCorner(0.0) => told.push(text!(ProofNeverInCorner)),
        Evidence::SeldomInCorner(share) => {
            told.push(text!(ProofSeldomInCorner, share = percent(share)));
        }
        Evidence::Unused { way, presses, was_safe_at_end } => {
            let way = word(way);
            told.push(match presses {
                0 => text!(ProofNeverPressed, way),
                1 => text!(ProofPressedOnce, way),
                times => text!(ProofSeldomPressed, way, times),
            });
            told.push(if was_safe_at_end {
                text!(ProofSafeAtEnd)
            } else {
                text!(ProofWouldSpare, count)
            });
        }
    }
    sentences(told)
}

/// What was wrong with a move, where a reason is known.
pub fn moment(remark: &Remark) -> Option<Text> {
    Some(reason(remark.played, remark.rating.reason?))
}

/// How many mistakes a game had, and how its new tiles treated the player.
pub fn totals(review: &Review) -> Text {
    let mistakes = review.mistakes().count();
    let luck = review.luck(usize::MAX);
    let tiles = if luck > AVERAGE_LUCK {
        text!(LuckGood)
    } else if luck < -AVERAGE_LUCK {
        text!(LuckBad)
    } else {
        text!(LuckEven)
    };
    sentences([text!(MistakeCount, mistakes, moves = review.remarks.len()), tiles])
}
