//! What runs by the clock on the play screen: the time, the splits and a rival.

use super::prelude::*;
use crate::model::game::{Aid, GameId, Split};
use crate::model::records::Records;
use crate::ui::clock::ClockView;
use crate::ui::race::RaceView;

#[derive(Default)]
pub struct Timing {
    /// The game that the records were asked about, and their best splits for it.
    asked: Option<GameId>,
    best: Vec<Split>,
    /// How many of the rival's moves show.
    rivals_moves: usize,
}

fn shows_clock(cx: &Context) -> bool {
    let is_timed_race = cx.game().rival.as_ref().is_some_and(|rival| rival.pace.is_some());
    cx.settings.clock || cx.game().open_sprint().is_some() || is_timed_race
}

/// The time stands at the last move of a game that is over.
fn millis(cx: &Context) -> u64 {
    let is_over = cx.game().board().is_over();
    if is_over { cx.game().notes.millis_played } else { cx.session.millis(cx.clocks()) }
}

impl Timing {
    pub fn clock<'a>(&'a self, cx: &'a Context) -> Option<ClockView<'a>> {
        shows_clock(cx).then(|| ClockView {
            millis: millis(cx),
            splits: &cx.game().splits,
            best: &self.best,
        })
    }

    pub fn race<'a>(&self, cx: &'a Context) -> Option<RaceView<'a>> {
        let (rival, own_score) = (cx.game().rival.as_deref()?, cx.game().score());
        Some(RaceView { rival, moves: self.rivals_moves, own_score })
    }

    pub fn learn(&mut self, records: &Records, cx: &Context) {
        self.best = records.best_splits(cx.game());
    }

    /// Brings the rival up to date, and asks for the best splits once they are needed.
    pub fn update(&mut self, cx: &Context) -> Requests {
        let (game, mut requests) = (cx.game(), Vec::new());
        self.rivals_moves =
            game.rival.as_ref().map_or(0, |rival| rival.moves_at(game.moves(), millis(cx)));
        // A rival that is ahead shows tiles that are still to come.
        if self.rivals_moves > game.moves()
            && game.is_changed_by(Aid::Tiles(game.size(), game.start().seed))
        {
            requests
                .extend(game.friends_game().map(|theirs| GameAction::Watch(theirs.into()).into()));
        }
        if shows_clock(cx) && self.asked.replace(game.id()) != Some(game.id()) {
            self.best.clear();
            requests.push(Work::Read(Query::Records).into());
        }
        requests
    }

    /// The next whole second or the rival's next move, while the clock runs.
    pub fn wake_at(&self, cx: &Context) -> Option<Duration> {
        let is_running =
            || cx.session.is_clock_running(cx.clocks()) && !cx.game().board().is_over();
        let now = (shows_clock(cx) && is_running()).then(|| millis(cx))?;
        let pace = cx.game().rival.as_ref().and_then(|rival| rival.pace.as_ref());
        let next_move = pace.and_then(|pace| pace.get(pace.partition_point(|&at| at <= now)));
        let wait = next_move.map_or(u64::MAX, |at| at - now).min(1000 - now % 1000);
        Some(cx.now + Duration::from_millis(wait))
    }
}
