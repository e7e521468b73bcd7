//! The game's time and its splits.

use super::design::SNUG;
use super::widget::{card, row, words};
use super::{Ink, Phrase, Text, Widget, numbers};
use crate::model::game::Split;
use crate::model::game::clock::{next_split, split_of};

/// The clock at one moment.
#[derive(Clone, Copy)]
pub struct ClockView<'a> {
    pub millis: u64,
    pub splits: &'a [Split],
    /// The player's best, from other games.
    pub best: &'a [Split],
}

/// A split in words.
struct SplitLine {
    tile: String,
    time: String,
    /// How it stands to the best, if there is one.
    behind: String,
    ink: Ink,
}

impl ClockView<'_> {
    /// The last `most` splits.
    fn last(self, most: usize) -> Vec<SplitLine> {
        let mut lines = Vec::new();
        for &(tile, own) in &self.splits[self.splits.len().saturating_sub(most)..] {
            let best = split_of(self.best, tile);
            lines.push(SplitLine {
                tile: numbers::tile_name(tile),
                time: numbers::tenths(own),
                behind: best.map(|best| numbers::behind(own, best)).unwrap_or_default(),
                ink: if best.is_some_and(|best| own < best) { Ink::Good } else { Ink::Bad },
            });
        }
        lines
    }

    /// The last `most` on one line, if there are any.
    pub(super) fn brief(self, most: usize) -> Option<Text> {
        let mut each = Vec::new();
        for SplitLine { tile, time, behind, .. } in self.last(most) {
            each.push(format!("{tile} {time} {behind}").trim().into());
        }
        if each.is_empty() { None } else { Some(Text::Joined(each, "   ")) }
    }

    /// The last `most` in a table.
    pub fn card<'a>(self, most: usize) -> Widget<'a> {
        let line = |split: SplitLine| {
            row([
                words(split.tile).dim().grow(),
                words(split.time).right().weight(1.4),
                words(split.behind).ink(split.ink).right().grow(),
            ])
        };
        let title = words(Text::Sentence(Box::new(Phrase::Splits.into()))).dim();
        card([title]).and(self.last(most).into_iter().map(line)).gap(SNUG)
    }

    /// The same, and under them the next tile with the time to beat, if there is one.
    pub(super) fn card_with_next<'a>(self, most: usize) -> Widget<'a> {
        let tile = next_split(self.splits);
        let Some(best) = split_of(self.best, tile) else { return self.card(most) };
        let next = [
            words(numbers::tile_name(tile)).grow(),
            words(numbers::tenths(best)).right().weight(1.4),
            words(Phrase::BestScore).right().grow(),
        ];
        self.card(most).and([row(next.map(Widget::dim))])
    }
}
