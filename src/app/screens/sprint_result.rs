//! The result of a sprint that has made its tile.

use super::play::SEEN_BEFORE_ENTER;
use super::prelude::*;
use super::{game, result};
use crate::model::game::Split;
use crate::model::game::clock::split_of;
use crate::model::records::Records;
use crate::model::rules::Rank;
use crate::ui::clock::ClockView;

/// The screen that a finished sprint opens.
pub struct SprintResult {
    opened_at: Duration,
    goal: Rank,
    millis: u64,
    /// The best splits of other sprints.
    best: Vec<Split>,
    /// `None` until the records have come, and for a sprint that was aided.
    standing: Option<Standing>,
}

/// A sprint's place among the unaided sprints to its goal.
#[derive(Clone, Copy)]
struct Standing {
    place: usize,
    games: usize,
}

impl SprintResult {
    /// `None` if the game is no sprint that was run to its end.
    pub fn new(cx: &Context) -> Option<SprintResult> {
        let (goal, millis) = cx.game().sprint_time()?;
        Some(SprintResult { opened_at: cx.now, goal, millis, best: Vec::new(), standing: None })
    }

    fn learn(&mut self, records: &Records, game: &Game) {
        let sprints: Vec<_> = records.sprints(game.size(), self.goal).collect();
        let faster = sprints.iter().filter(|&&(_, millis)| millis < self.millis).count();
        let is_listed = sprints.iter().any(|(sprint, _)| sprint.id == game.id());
        self.standing = is_listed.then_some(Standing { place: faster + 1, games: sprints.len() });
        self.best = records.best_splits(game);
    }
}

impl Screen for SprintResult {
    fn steering(&self) -> Steering {
        Steering::Game
    }

    fn enter(&mut self, _: &Context) -> Requests {
        vec![Work::Read(Query::Records).into()]
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        if let Done::Stored(Ok(Answer::Records(records, _))) = done {
            self.learn(&records, cx.game());
        }
        Vec::new()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let game = cx.game();
        let SprintResult { goal, millis, .. } = *self;
        let made =
            text!(SprintMade, tile = numbers::tile_name(goal), time = numbers::tenths(millis));
        let place = match self.standing {
            Some(Standing { place, games }) => text!(SprintPlace, place, games),
            None if game.is_unaided() => "".into(),
            None if cx.session.is_retry(game) => text!(SprintRepeated),
            None => text!(SprintHelped),
        };
        let mut speech = Speech::new(Mood::Glad, place).titled(made);
        if game.is_unaided()
            && let Some(best) = split_of(&self.best, goal)
        {
            let time = numbers::tenths(millis.abs_diff(best));
            let is_faster = millis < best;
            let held =
                if is_faster { text!(FasterThanBest, time) } else { text!(SlowerThanBest, time) };
            speech.paragraphs.insert(0, held);
        }
        // A single split would only repeat what the coach has said.
        let clock = ClockView { millis, splits: &game.splits, best: &self.best };
        let splits = (game.splits.len() > 1).then(|| clock.card(3));
        let is_best = matches!(self.standing, Some(Standing { place: 1, games: 2.. }));
        cx.scaffold
            .page(if is_best { Phrase::BestTime } else { Phrase::Sprint })
            .lead([speech.view(cx.scaffold.frame)])
            .board(board(BoardView::of(*game.board())))
            .body(splits)
            .buttons([button(Command::PlayAgain), button_as(Phrase::PlayOn, Command::Back)])
            .view()
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        match command {
            // Keys that were meant for the board must not skip the result.
            _ if cx.now < self.opened_at + SEEN_BEFORE_ENTER => Vec::new(),
            Command::PlayAgain | Command::New => game::deal_like(cx.game()),
            _ => result::pass_on(command),
        }
    }
}
