//! What runs by the clock on the play screen: the time, the splits and a rival.

use super::prelude::*;
use crate::model::game::{GameId, Line, Split};
use crate::model::records::Records;
use crate::ui::clock::ClockView;
use crate::ui::race::RaceView;

/// The play screen's clock and rival.
#[derive(Default)]
pub struct Timing {
    /// The game that the records were last asked about.
    asked: Option<GameId>,
    /// The best splits of other games.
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
    if is_over { cx.game().millis_of(cx.game().line()) } else { cx.session.millis(cx.clocks()) }
}

impl Timing {
    /// The clock, if it is shown.
    pub fn clock<'a>(&'a self, cx: &'a Context) -> Option<ClockView<'a>> {
        shows_clock(cx).then(|| ClockView {
            millis: millis(cx),
            splits: &cx.game().splits,
            best: &self.best,
        })
    }

    /// The rival as it stands, if the game is a race.
    pub fn race<'a>(&self, cx: &'a Context) -> Option<RaceView<'a>> {
        let rival = cx.game().rival.as_deref()?;
        Some(RaceView { rival, moves: self.rivals_moves, own_score: cx.game().score() })
    }

    /// Takes the best splits from the records.
    pub fn learn(&mut self, records: &Records, cx: &Context) {
        self.best = records.best_splits(cx.game());
    }

    /// Brings the rival up to date, and asks for the best splits once they are needed.
    pub fn update(&mut self, cx: &Context) -> Requests {
        let game = cx.game();
        let mut requests = Vec::new();
        self.rivals_moves = match &game.rival {
            // A race that is over is decided by the rival's whole game.
            Some(rival) if game.board().is_over() => rival.line.as_ref().map_or(0, Line::moves),
            Some(rival) => rival.moves_at(game.moves(), millis(cx)),
            None => 0,
        };
        if shows_clock(cx) && self.asked != Some(game.id()) {
            self.asked = Some(game.id());
            self.best.clear();
            requests.push(Work::Read(Query::Records).into());
        }
        requests
    }

    /// The next whole second or the rival's next move, while the clock runs.
    pub fn wake_at(&self, cx: &Context) -> Option<Duration> {
        let game = cx.game();
        if !shows_clock(cx) || !cx.session.is_clock_running(cx.clocks()) || game.board().is_over() {
            return None;
        }
        let now = millis(cx);
        let mut wait = 1000 - now % 1000;
        if let Some(rival) = &game.rival
            && let Some(pace) = &rival.pace
            && let Some(next_move) = pace.get(pace.partition_point(|&reading| reading <= now))
        {
            wait = wait.min(next_move - now);
        }
        Some(cx.now + Duration::from_millis(wait))
    }
}
