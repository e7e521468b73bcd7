//! Closing the window: it goes once everything is saved, and asks if something can't be.

use super::files::{Files, Purpose};
use super::prelude::*;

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
        vec![Request::Query(Query::Finish)]
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        let Done::Stored(Ok(Answer::Unsaved(games))) = done else { return vec![Request::Quit] };
        self.unsaved = Some(games);
        Vec::new()
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let buttons = [
            Button::new(Phrase::SaveElsewhere, Control::Enter),
            Button::new(Phrase::CloseAnyway, Control::Letter('X')),
        ];
        let (title, words) = match &self.unsaved {
            None => (Phrase::Saving, text!(WaitingForDisk)),
            Some(games) if games.is_empty() => (Phrase::NotSaved, text!(UnsavedOther)),
            Some(games) => (Phrase::NotSaved, text!(UnsavedGames, games = games.len())),
        };
        scene.page(title, &buttons);
        scene.card(CONTENT);
        let game = self.unsaved.as_ref().and_then(|games| games.last()).unwrap_or(cx.game());
        board::draw(scene, Rect::new(97, 54, 206, 206), game.board(), None);
        scene.paragraph(words, Rect::new(24, 276, 352, 56), Align::Centre, scene.theme().text);
    }

    fn control(&mut self, control: Control, cx: &Context) -> Requests {
        match control {
            Control::Enter => {
                let games = self.unsaved.clone().filter(|games| !games.is_empty());
                open(Files::new(Purpose::Rescue(games.unwrap_or(vec![cx.game().clone()]))))
            }
            Control::Letter('X') => vec![Request::Quit],
            _ => Vec::new(),
        }
    }
}
