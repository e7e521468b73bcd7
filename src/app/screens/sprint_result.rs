//! The result of a sprint that has made its tile.

use super::play::SEEN_BEFORE_ENTER;
use super::prelude::*;
use super::{game, result};
use crate::model::game::Split;
use crate::model::records::Records;
use crate::ui::clock::ClockView;

pub struct SprintResult {
    opened_at: Duration,
    /// Its goal and its time.
    end: Split,
    best: Vec<Split>,
    /// Its place among the unaided sprints, and how many those are.
    rank: Option<(usize, usize)>,
}

impl SprintResult {
    /// `None` if the game is no sprint that was run to its end.
    pub fn new(cx: &Context) -> Option<SprintResult> {
        Some(SprintResult {
            opened_at: cx.now,
            end: cx.game().sprint_time()?,
            best: Vec::new(),
            rank: None,
        })
    }

    fn learn(&mut self, records: &Records, game: &Game) {
        let all = || records.sprints(game.size(), self.end.0);
        let faster = all().filter(|&(_, millis)| millis < self.end.1).count();
        self.rank = all().any(|(it, _)| it.id == game.id()).then(|| (faster + 1, all().count()));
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
        let (game, (goal, millis)) = (cx.game(), self.end);
        let rank = self.rank.map_or("-".into(), |(place, games)| text!(RankOf, place, games));
        let facts = card([
            words(numbers::sprint_goal(goal)).dim(),
            words(numbers::tenths(millis)).heading(),
            fact(Phrase::Rank, rank),
            fact(Phrase::Moves, game.moves()),
            fact(Phrase::Aids, cx.aids(game)),
        ]);
        let splits = ClockView { millis, splits: &game.splits, best: &self.best }.card(3);
        let panel = [facts.tight().spread().grow(), splits];
        let body = cx.scaffold.with_panel(board(BoardView::of(*game.board())), 0.56, panel);
        let is_best = matches!(self.rank, Some((1, 2..)));
        let buttons = [button(Command::PlayAgain), button_as(Phrase::PlayOn, Command::Back)];
        cx.scaffold.of(if is_best { Phrase::BestTime } else { Phrase::Sprint }, body, buttons, "")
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
