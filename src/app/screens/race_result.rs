//! The result of a race: who won, by how much, and where the lead changed.

use std::cmp::Ordering;

use super::play::SEEN_BEFORE_ENTER;
use super::prelude::*;
use super::result::{self, GameResult};
use crate::model::game::Rival;
use crate::model::game::race::LeadChange;
use crate::model::rules::Board;
use crate::ui::motion::{FRAME_TIME, confetti, falling};
use crate::ui::sharing;
use crate::ui::{advice, race};

/// The screen that the end of a race opens.
pub struct RaceResult {
    opened_at: Duration,
    result: Ordering,
    leads: Vec<i128>,
}

impl RaceResult {
    /// `None` if the game is no race.
    pub fn new(cx: &Context) -> Option<RaceResult> {
        Some(RaceResult {
            opened_at: cx.now,
            result: cx.game().race_result()?,
            leads: cx.game().leads(),
        })
    }

    fn confetti(&self, cx: &Context) -> Option<f32> {
        if self.result.is_gt() { falling(self.opened_at, cx.now, cx.motion()) } else { None }
    }

    fn verdict(&self, game: &Game, rival: &Rival) -> Text {
        let margin = match (rival.sprint_time, game.sprint_time(), game.notes.sprint) {
            (Some(theirs), Some((_, own)), _) => numbers::tenths(own.abs_diff(theirs)).into(),
            (Some(_), None, Some(sprint)) => {
                return text!(NotFinished, tile = numbers::tile_name(sprint.goal));
            }
            _ => text!(PointCount, points = game.score().abs_diff(rival.score)),
        };
        let margin = match self.result {
            Ordering::Greater => text!(WonBy, margin),
            Ordering::Less => text!(LostBy, margin),
            Ordering::Equal => return text!(RaceTied),
        };
        let mut sentences = vec![margin];
        if !self.leads.is_empty() {
            sentences.push(match LeadChange::of(&self.leads, self.result) {
                LeadChange::Never => text!(LeadKept),
                LeadChange::At(number) => text!(LeadChanged, number),
                LeadChange::AfterTheLastMove => text!(LeadChangedLate),
            });
        }
        advice::sentences(sentences)
    }
}

fn side<'a>(name: Phrase, figure: String, last: Option<Board>, has_won: bool) -> Widget<'a> {
    let figure = words(figure).body().ink(if has_won { Ink::Good } else { Ink::Plain });
    let head = row([words(name).dim(), figure.right().stretch()]).middle().wrapping();
    card([head]).and(last.map(|last| board(BoardView::of(last)).named(name).grow())).gap(2.0).grow()
}

impl Screen for RaceResult {
    fn steering(&self) -> Steering {
        Steering::Game
    }

    fn enter(&mut self, _: &Context) -> Requests {
        // Only the records know whether the answer must call the game a retry.
        vec![Work::Read(Query::Records).into()]
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let game = cx.game();
        let Some(rival) = game.rival.as_deref() else { return column([]) };
        let [own, theirs] = sharing::race_figures(game, rival);
        let last = rival.line.as_ref().map(|line| line.end().board);
        let sides = row([
            side(Phrase::You, own, Some(*game.board()), self.result.is_gt()),
            side(race::name(rival), theirs, last, self.result.is_lt()),
        ]);
        let chart = (!self.leads.is_empty()).then(|| charts::lead(&self.leads));
        let told = column([card([cx.scaffold.told(self.verdict(game, rival))])]).and(chart);
        let body = cx
            .scaffold
            .down([sides.weight(if cx.scaffold.is_tall() { 0.7 } else { 1.7 }), told.grow()]);
        let title = match self.result {
            Ordering::Greater => Phrase::RaceWon,
            Ordering::Equal => Phrase::RaceTied,
            Ordering::Less => Phrase::RaceLost,
        };
        let mut buttons = vec![button(Command::Rematch), button(Command::SendAnswer)];
        if game.board().is_over() {
            buttons.push(button(Command::ShowResult));
        }
        cx.scaffold.of(title, body, buttons, "").and(self.confetti(cx).map(confetti))
    }

    fn wake_at(&self, cx: &Context) -> Option<Duration> {
        self.confetti(cx).map(|_| cx.now + FRAME_TIME)
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let game = cx.game();
        match command {
            // Keys that were meant for the board must not skip the result.
            _ if cx.now < self.opened_at + SEEN_BEFORE_ENTER => Vec::new(),
            Command::Rematch => vec![GameAction::SwitchTo(game.rematch().into()).into()],
            Command::SendAnswer => {
                let answer = sharing::answer(game, cx.session.is_retry(game), cx.web_address());
                vec![Work::Copy(answer.say(cx.look.language)).into()]
            }
            Command::ShowResult => open(GameResult::new(cx)),
            _ => result::pass_on(command),
        }
    }
}
