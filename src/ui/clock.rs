//! The game's time and its splits.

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

impl ClockView<'_> {
    /// The last `most` splits: the tile, its time, and how that stands to the best.
    fn last(self, most: usize) -> impl Iterator<Item = ([String; 3], Ink)> {
        self.splits[self.splits.len().saturating_sub(most)..].iter().map(move |&(tile, own)| {
            let best = split_of(self.best, tile);
            let behind = best.map(|best| numbers::behind(own, best)).unwrap_or_default();
            let ink = if Some(own) < best { Ink::Good } else { Ink::Bad };
            ([numbers::tile_name(tile), numbers::tenths(own), behind], ink)
        })
    }

    /// The last `most` on one line, if there are any.
    pub(super) fn brief(self, most: usize) -> Option<Text> {
        let each: Vec<_> =
            self.last(most).map(|(cells, _)| cells.join(" ").trim().into()).collect();
        (!each.is_empty()).then_some(Text::Joined(each, "   "))
    }

    /// The last `most` in a table.
    pub fn card<'a>(self, most: usize) -> Widget<'a> {
        let line = |([tile, time, behind], ink): ([String; 3], Ink)| {
            row([
                words(tile).dim().grow(),
                words(time).right().weight(1.4),
                words(behind).ink(ink).right().grow(),
            ])
        };
        card([words(Phrase::Splits).dim()]).and(self.last(most).map(line)).gap(2.0)
    }

    /// The same, and under them the next tile with the time to beat.
    pub(super) fn card_with_next<'a>(self, most: usize) -> Widget<'a> {
        let tile = next_split(self.splits);
        let best = split_of(self.best, tile).map_or("-".into(), numbers::tenths);
        let next = [
            words(numbers::tile_name(tile)).grow(),
            words(best).right().weight(1.4),
            words(Phrase::BestScore).right().grow(),
        ];
        self.card(most).and([row(next.map(Widget::dim))])
    }
}
