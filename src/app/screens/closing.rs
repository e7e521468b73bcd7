//! Closing the window: it goes once everything is saved, and asks if something can't be.

use super::files::{Files, Purpose};
use super::prelude::*;

/// The screen that waits for the last writes.
#[derive(Default)]
pub struct Closing {
    /// The games that could not be written, once the disk has answered.
    unsaved: Option<Vec<Game>>,
}

impl Screen for Closing {
    fn is_closing(&self) -> bool {
        true
    }

    fn enter(&mut self, _: &Context) -> Requests {
        // Input goes on meanwhile, so that a dead disk can't hold the player.
        vec![GameAction::StopClock.into(), Work::Read(Query::Finish).into()]
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        let Done::Stored(Ok(Answer::Unsaved(games))) = done else {
            return vec![Navigation::Quit.into()];
        };
        self.unsaved = Some(games);
        Vec::new()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let (title, news) = match &self.unsaved {
            None => (Phrase::Saving, text!(WaitingForDisk)),
            Some(games) if games.is_empty() => (Phrase::NotSaved, text!(UnsavedOther)),
            Some(games) => (Phrase::NotSaved, text!(UnsavedGames, games = games.len())),
        };
        let game = self.unsaved.as_ref().and_then(|games| games.last()).unwrap_or(cx.game());
        let buttons = [Command::SaveElsewhere, Command::CloseAnyway].map(button);
        let mood = if self.unsaved.is_some() { Mood::Worried } else { Mood::Thinking };
        let page = cx.scaffold.page(title).lead([Speech::new(mood, news).view(cx.scaffold.frame)]);
        page.board(board(BoardView::of(*game.board()))).buttons(buttons).view()
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        match command {
            Command::SaveElsewhere => {
                let games = match &self.unsaved {
                    Some(games) if !games.is_empty() => games.clone(),
                    _ => vec![cx.game().clone()],
                };
                Files::pick(Purpose::Rescue(games), cx)
            }
            Command::CloseAnyway => vec![Navigation::Quit.into()],
            _ => Vec::new(),
        }
    }
}
