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
        let answers = [button_as(label, Command::Yes), button_as(Phrase::Cancel, Command::Back)];
        cx.scaffold.question(label, self.question.clone(), Some(self.board), answers)
    }

    fn question(&self) -> Option<Text> {
        Some(self.question.clone())
    }

    fn claims(&self, command: Command) -> bool {
        command == Command::Back
    }

    fn command(&mut self, command: Command, _: &Context) -> Requests {
        let (_, on_yes) = &mut self.yes;
        match command {
            Command::Yes => vec![Navigation::Accept(std::mem::take(on_yes)).into()],
            Command::Back => vec![Navigation::Decline(std::mem::take(on_yes)).into()],
            _ => Vec::new(),
        }
    }
}
