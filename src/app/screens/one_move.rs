//! Every move of a review, one at a time, with what the coach thinks of it and of its new tile.

use super::game;
use super::prelude::*;
use super::review::retry::Retry;
use crate::model::coach::hint::Hint;
use crate::model::coach::review::{Review, TurningPoint};
use crate::model::game::Aid;
use crate::model::rules::Board;
use crate::ui::advice;
use crate::ui::kit::{Icon, icon_button};

/// A leap goes one part in so many of the game.
const LEAPS: usize = 10;

/// The page of one move.
pub struct MoveScreen {
    game: Game,
    review: Review,
    /// How many moves came before it.
    place: usize,
    /// The board that it was made on.
    faced: Board,
    /// The coach's verdict on that board, once it has come.
    hint: Option<Hint>,
}

impl MoveScreen {
    /// `review` has at least one remark. A `place` past its last stands for the last.
    pub fn new(game: Game, review: Review, place: usize) -> MoveScreen {
        let place = place.min(review.remarks.len() - 1);
        let faced = game.position_at(place).board;
        MoveScreen { game, review, place, faced, hint: None }
    }

    fn go_to(&mut self, place: usize, cx: &Context) -> Requests {
        self.place = place.min(self.review.remarks.len() - 1);
        self.faced = self.game.position_at(self.place).board;
        self.hint = None;
        self.enter(cx)
    }

    /// The next mistake, and after the last the first again.
    fn next_mistake(&self) -> Option<usize> {
        let later = self.review.mistakes().find(|&place| place > self.place);
        later.or_else(|| self.review.mistakes().next())
    }

    fn buttons<'a>(&self) -> Vec<Widget<'a>> {
        let mut buttons = Vec::new();
        if self.next_mistake().is_some() {
            buttons.push(button(Command::NextMistake));
        }
        if self.review.remarks[self.place].is_mistake() {
            buttons.push(button(Command::TryAgain));
        }
        buttons.push(button_as(Phrase::PlayOn, Command::PlayOnFromHere));
        buttons
    }

    /// The chart, and the buttons that step along it.
    fn timeline(&self, cx: &Context) -> Widget<'_> {
        let earlier = icon_button(Icon::Back, Phrase::Earlier, Command::Earlier);
        let later = icon_button(Icon::Next, Phrase::Later, Command::Later);
        let chart = advice::chart(&self.review, self.game.moves(), Some(self.place));
        // Beside the board of a square window there is no room for all three in a row.
        if cx.scaffold.is_square() {
            column([row([earlier.grow(), later.grow()]), chart])
        } else {
            row([earlier, chart, later]).middle()
        }
    }

    fn retry(&self) -> Option<Retry> {
        let point = TurningPoint::at(&self.game, &self.review, self.place)?;
        Retry::new(&[point], self.game.start().rule)
    }
}

impl Screen for MoveScreen {
    fn steering(&self) -> Steering {
        Steering::Timeline
    }

    fn enter(&mut self, cx: &Context) -> Requests {
        if self.hint.is_some() {
            return Vec::new();
        }
        vec![CoachTask::Hint(self.faced, self.game.start().rule, cx.settings.coach).into()]
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        if let Done::Coach(CoachAnswer::Hint(hint)) = done {
            self.hint = Some(*hint);
        }
        Vec::new()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let remark = &self.review.remarks[self.place];
        let number = advice::sentences([text!(MoveNumber, number = self.place + 1)]);
        let title = text!(Named, name = number, cause = advice::grade(remark));
        let said = advice::remark(remark, self.hint.as_ref());
        let totals = words(advice::totals(&self.review)).dim();
        let page = cx.scaffold.page(title).lead([said.bubble(cx.scaffold.frame)]);
        let page = page.board(board(said.on(self.faced)));
        page.body([self.timeline(cx), totals]).buttons(self.buttons()).view()
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let place = match command {
            Command::TryAgain => return self.retry().map(open).unwrap_or_default(),
            Command::PlayOnFromHere => {
                let mut game = self.game.clone();
                game.seek(self.place);
                game.note(Aid::Review(game.id()));
                return game::play_on(&game);
            }
            Command::Earlier => self.place.saturating_sub(1),
            Command::Later => self.place + 1,
            Command::Move(Direction::Up) => {
                self.review.mistakes().rfind(|&place| place < self.place).unwrap_or(self.place)
            }
            Command::NextMistake | Command::Move(Direction::Down) => {
                let Some(next) = self.next_mistake() else { return say(Phrase::NoMistakes) };
                next
            }
            Command::Leap(way) => {
                self.place.saturating_add_signed(way * self.game.moves().div_ceil(LEAPS) as isize)
            }
            Command::Seek(thousandths) => self.game.moves() * thousandths / 1000,
            _ => return Vec::new(),
        };
        self.go_to(place, cx)
    }
}
