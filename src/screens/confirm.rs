//! A question before something that can't be taken back.

use super::prelude::*;
use crate::rules::Board;

pub struct Confirm {
    pub question: Text,
    pub board: Board,
    /// The label of the yes, and what it does.
    pub yes: (Phrase, Requests),
}

impl Screen for Confirm {
    fn draw(&self, scene: &mut Scene, _: &Context) {
        scene.page(
            self.yes.0,
            &[
                Button::new(self.yes.0, Control::Enter),
                Button::new(Phrase::Cancel, Control::Escape),
            ],
        );
        scene.card(CONTENT);
        board::draw(scene, Rect::new(97, 54, 206, 206), &self.board, None);
        scene.paragraph(
            self.question.clone(),
            Rect::new(24, 276, 352, 56),
            Align::Centre,
            scene.theme().text,
        );
    }

    fn control(&mut self, control: Control, _: &Context) -> Requests {
        if control == Control::Enter {
            self.yes.1.drain(..).chain([Request::Close]).collect()
        } else {
            Vec::new()
        }
    }
}
