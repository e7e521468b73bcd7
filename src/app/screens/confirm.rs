//! A question before something that can't be taken back.

use super::prelude::*;
use crate::model::rules::Board;

pub struct Confirm {
    pub question: Text,
    pub board: Board,
    /// The label of the yes, and what it does.
    pub yes: (Phrase, Requests),
}

impl Screen for Confirm {
    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let buttons =
            [button_as(self.yes.0, Command::Yes), button_as(Phrase::Cancel, Command::Back)];
        cx.scaffold.of(
            self.yes.0,
            cx.scaffold.about_board(&self.board, self.question.clone()),
            buttons,
            "",
        )
    }

    fn command(&mut self, command: Command, _: &Context) -> Requests {
        if command == Command::Yes {
            [Navigation::Close.into()].into_iter().chain(self.yes.1.drain(..)).collect()
        } else {
            Vec::new()
        }
    }
}
