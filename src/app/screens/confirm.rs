//! A question before something that can't be taken back.

use super::prelude::*;
use crate::model::rules::Board;

/// A question about a board, with a yes and a Cancel.
pub struct Confirm {
    pub question: Text,
    pub board: Board,
    /// The label of the yes, and what it does.
    pub yes: (Phrase, Requests),
}

impl Screen for Confirm {
    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let (label, _) = self.yes;
        let body = cx.scaffold.about_board(&self.board, self.question.clone());
        let buttons = [button_as(label, Command::Yes), button_as(Phrase::Cancel, Command::Back)];
        cx.scaffold.of(label, body, buttons, "")
    }

    fn command(&mut self, command: Command, _: &Context) -> Requests {
        if command != Command::Yes {
            return Vec::new();
        }
        let (_, on_yes) = &mut self.yes;
        let mut requests = vec![Navigation::Close.into()];
        requests.append(on_yes);
        requests
    }
}
