//! The result of a race: who won, by how much, and where the lead changed.

use std::cmp::Ordering;

use super::parts::capital;
use super::play::SEEN_BEFORE_ENTER;
use super::prelude::*;
use super::result::{self, GameResult};
use crate::model::game::Rival;
use crate::model::game::race::LeadChange;
use crate::model::rules::Board;
use crate::ui::design::SNUG;
use crate::ui::motion::{FRAME_TIME, confetti, falling};
use crate::ui::sharing;
use crate::ui::{advice, race};

/// The side of each last board.
const LAST_BOARD: f32 = 112.0;
/// The height of the chart of the lead, where there is room.
const CHART: f32 = 120.0;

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
            Ordering::Equal => return text!(BothTheSame),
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

/// One side of the race: its name, what it achieved, and its last board where that is known.
fn side<'a>(name: Phrase, achieved: String, last: Option<Board>, has_won: bool) -> Widget<'a> {
    let ink = if has_won { Ink::Good } else { Ink::Plain };
    let mut lines = vec![words(capital(name)).dim(), words(achieved).heading().ink(ink)];
    if let Some(last) = last {
        lines.push(board(BoardView::of(last)).named(name).sized(LAST_BOARD, LAST_BOARD));
    }
    card(lines).middle().gap(SNUG).grow()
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
        let (title, mood) = match self.result {
            Ordering::Greater => (Phrase::RaceWon, Mood::Glad),
            Ordering::Equal => (Phrase::RaceTied, Mood::Calm),
            Ordering::Less => (Phrase::RaceLost, Mood::Calm),
        };
        let speech = Speech::new(mood, self.verdict(game, rival)).view(cx.scaffold.frame);
        let mut buttons = vec![button(Command::Rematch), button(Command::SendAnswer)];
        if game.board().is_over() {
            buttons.push(button(Command::ShowResult));
        }
        let mut page = cx.scaffold.page(title).lead([speech, sides]).buttons(buttons);
        if !self.leads.is_empty() {
            let height = if cx.scaffold.is_square() { CHART / 2.0 } else { CHART };
            page = page.body([row([charts::lead(&self.leads).at_least(height)])]);
        }
        page.view().and(self.confetti(cx).map(confetti))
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
