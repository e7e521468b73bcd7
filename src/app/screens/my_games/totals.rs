//! The sums over all games of one size, and how often each tile was made.

use crate::app::screens::parts::detail;
use crate::app::screens::prelude::*;
use crate::model::records::Records;
use crate::ui::design::SNUG;

/// So many of the largest tiles get a bar.
const TILES_SHOWN: usize = 5;
/// The share of a line that a tile's name takes, and its percentage.
const LABEL_SHARE: f32 = 0.15;

/// The page of totals.
pub fn view<'a>(records: &Records, size: Size, cx: &Context) -> Widget<'a> {
    let totals = records.totals(size);
    let stats = row([
        stat(Phrase::Games, totals.games.to_string(), Ink::Plain),
        stat(Phrase::Wins, totals.wins.to_string(), Ink::Good),
        stat(
            Phrase::BestScore,
            numbers::brief(cx.session.bests.of(size), 7).to_uppercase(),
            Ink::Accent,
        ),
    ]);
    let sums = card([
        detail(Phrase::Moves, totals.moves),
        detail(Phrase::Time, numbers::duration(totals.millis_played)),
    ]);
    let all = records.earnest(size).count();
    if all == 0 {
        return column([stats, sums]);
    }
    let mut reached = vec![words(Phrase::Reached).dim()];
    for (rank, games) in records.reached(size).into_iter().take(TILES_SHOWN) {
        let share = games as f32 / all as f32;
        let line = row([
            words(numbers::tile_name(rank)).share(LABEL_SHARE),
            progress(share).grow(),
            words(numbers::percent(share)).right().share(LABEL_SHARE),
        ]);
        reached.push(line.middle());
    }
    column([stats, sums, card(reached).gap(SNUG)])
}
