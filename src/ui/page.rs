//! What every screen but the game's own has around it: a title, buttons, and the status line.

use super::widgets::Button;
use super::{Align, Control, Phrase, Scene, Text};
use crate::gfx::{Font, Rect};

/// Between the title and the buttons.
pub const CONTENT: Rect = Rect::new(8, 40, 384, 296);
/// The same on a page without buttons.
pub const TALL_CONTENT: Rect = Rect::new(8, 40, 384, 326);
pub const BUTTONS: Rect = Rect::new(8, 342, 384, 24);
/// Two lines, which small print has while there is no message.
pub const STATUS: Rect = Rect::new(0, 370, 400, 28);

impl Scene {
    /// The title, the way back, and a row of buttons of which the first is the main one.
    pub fn page(&mut self, title: impl Into<Text>, buttons: &[Button]) {
        let back = Button::new(Phrase::Back, Control::Escape);
        let width = back.width(self);
        self.text(
            title,
            Rect::new(9, 8, 376 - width, 26),
            Font::LARGE,
            Align::Left,
            self.theme().accent,
        );
        self.push_button(Rect::new(392 - width, 10, width, 22), &back, false);
        self.button_row(BUTTONS, buttons);
    }

    /// A note at the foot of the page.
    pub fn small_print(&mut self, text: impl Into<Text>) {
        let text = self.say(text);
        let lines = self.wrap(&text, 384, 2).len() as i32;
        self.paragraph(
            text,
            Rect::new(8, STATUS.bottom() - 14 * lines, 384, 14 * lines),
            Align::Left,
            self.dim(),
        );
    }

    /// The status line, on one line or two. It takes the place of the text that was there.
    pub fn status(&mut self, text: &Text, is_warning: bool) {
        let (theme, text, area) = (self.theme(), text.say(self.look.language), self.status_area);
        let is_classic = area != STATUS && theme.layout == super::theme::Layout::Classic;
        let margin = if is_classic { 4 } else { 8 };
        let room = Rect { x: margin, width: area.width - 2 * margin, ..area };
        let lines = self.wrap(&text, room.width, 2).len() as i32;
        let used = Rect { height: if area != STATUS { area.height } else { 14 * lines }, ..area };
        self.shapes.retain(
            |shape| !matches!(shape, super::scene::Shape::Text { area, .. } if area.shared(used).is_some()),
        );
        let color = if is_warning { theme.ground } else { theme.text };
        if is_warning {
            self.fill(used, theme.accent);
        }
        if is_classic && lines == 1 {
            self.text(text, room, Font::BODY, Align::Left, color);
        } else {
            let room = Rect { y: used.y + (used.height - 14 * lines) / 2, ..room };
            self.paragraph(text, room, Align::Left, color);
        }
    }
}
