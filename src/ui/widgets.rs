//! Cards, buttons, tabs, bars and text fields, the same on every screen.

use super::numbers::arrow;
use super::{Align, Control, Scene, Text};
use crate::gfx::{Color, Font, Rect};

/// Something to press, and the key that does the same.
#[derive(Clone)]
pub struct Button {
    pub label: Text,
    pub key: String,
    pub control: Control,
}

impl Button {
    /// A button that shows the key which its control has outside the game itself.
    pub fn new(label: impl Into<Text>, control: Control) -> Button {
        let key = match control {
            Control::Enter => "Enter".into(),
            Control::Escape => "Esc".into(),
            Control::Space => "Spc".into(),
            Control::Tab => "Tab".into(),
            Control::Delete => "Del".into(),
            Control::Letter(letter) => letter.into(),
            Control::Step(direction) => arrow(direction).into(),
            _ => String::new(),
        };
        Button { label: label.into(), key, control }
    }

    /// The width that it would like.
    pub fn width(&self, scene: &Scene) -> i32 {
        scene.width(&scene.say(self.label.clone()), Font::SMALL)
            + scene.width(&self.key, Font::SMALL)
            + 18
    }
}

impl Scene {
    /// A filled rectangle with its corners clipped.
    pub fn rounded(&mut self, area: Rect, color: Color) {
        self.fill(Rect { x: area.x + 1, width: area.width - 2, ..area }, color);
        self.fill(Rect { y: area.y + 1, height: area.height - 2, ..area }, color);
    }

    /// A panel. Themes without a shade for it outline it.
    pub fn card(&mut self, area: Rect) {
        let theme = self.theme();
        let is_outlined = theme.card == theme.ground;
        if is_outlined {
            self.rounded(area, theme.dim);
        }
        self.rounded(area.inset(is_outlined.into()), theme.card);
    }

    /// A button with its hover and pressed states. Its key gives way if the label needs the room.
    pub fn push_button(&mut self, area: Rect, button: &Button, is_main: bool) {
        let theme = self.theme();
        let pointer = self.pointer.filter(|(at, _)| area.contains(*at));
        let is_pressed = pointer.is_some_and(|(_, is_down)| is_down);
        let face = Rect { y: area.y + 2 * i32::from(is_pressed), height: area.height - 2, ..area };
        let is_lit = is_main || is_pressed;
        self.rounded(Rect { y: area.y + 2, height: face.height, ..area }, theme.shadow);
        if is_lit {
            self.rounded(face, theme.accent)
        } else {
            self.card(face)
        }
        if pointer.is_some() {
            self.outline(
                face.inset(is_lit.into()),
                1,
                if is_lit { theme.ground } else { theme.accent },
            );
        }
        let [ink, key_ink] = if is_lit { [theme.ground; 2] } else { [theme.text, theme.dim] };
        let spare = area.width - button.width(self);
        let room = face.inset(if spare >= 0 { 6 } else { 3 });
        let shows_key = spare >= -9 && !button.key.is_empty();
        self.small(
            button.label.clone(),
            room,
            if shows_key { Align::Left } else { Align::Centre },
            ink,
        );
        if shows_key {
            self.small(&button.key, room, Align::Right, key_ink);
        }
        self.button(area, button.control);
    }

    /// Buttons side by side, each as wide as its label asks. One for Enter is the main one.
    pub fn button_row(&mut self, row: Rect, buttons: &[Button]) {
        let widths: Vec<_> = buttons.iter().map(|button| button.width(self)).collect();
        let spare = row.width + 4 - widths.iter().map(|width| width + 4).sum::<i32>();
        let (mut x, count) = (row.x, buttons.len() as i32);
        for (n, (button, width)) in (0..).zip(buttons.iter().zip(widths)) {
            let width = width + spare * (n + 1) / count - spare * n / count;
            self.push_button(Rect { x, width, ..row }, button, button.control == Control::Enter);
            x += width + 4;
        }
    }

    /// Equal tabs side by side. A click on the `n`th is `Control::Page(first + n)`.
    pub fn tabs(&mut self, row: Rect, labels: &[Text], chosen: usize, first: usize) {
        let theme = self.theme();
        self.card(row);
        for (n, label) in labels.iter().enumerate() {
            let area = row.column(n as i32, labels.len() as i32);
            if n == chosen {
                self.rounded(area, theme.accent);
            } else if self.pointer.is_some_and(|(at, _)| area.contains(at)) {
                self.outline(area, 1, theme.accent);
            }
            self.small(
                label.clone(),
                area.inset(1),
                Align::Centre,
                if n == chosen { theme.ground } else { theme.text },
            );
            self.button(area, Control::Page(first + n));
        }
    }

    /// A track that is filled from the left by `share`, from 0 to 1.
    pub fn bar(&mut self, track: Rect, share: f32, color: Color) {
        self.fill(track, self.theme().track());
        self.fill(
            Rect { width: (track.width as f32 * share.clamp(0.0, 1.0)).ceil() as i32, ..track },
            color,
        );
    }

    /// Names on the left and their values on the right, from the top of `room`, `step` apart.
    pub fn facts(&mut self, room: Rect, step: i32, facts: impl IntoIterator<Item = (Text, Text)>) {
        for (y, (name, value)) in (room.y..).step_by(step as usize).zip(facts) {
            let line = Rect { y, height: step, ..room };
            let used = self.small(name, line, Align::Left, self.theme().dim).width + 4;
            self.small(
                value,
                Rect { x: line.x + used, width: line.width - used, ..line },
                Align::Right,
                self.theme().text,
            );
        }
    }

    /// A number in the tiles' bold face, as large as `room` allows.
    pub fn figure(&mut self, digits: &str, room: Rect, align: Align, color: Color) -> Rect {
        let bold = [
            Font::arcade(3, 3),
            Font::arcade(2, 2),
            Font::arcade(2, 2).slim(),
            Font::arcade(1, 2),
            Font::arcade(1, 1),
        ];
        let fits = |font: &Font| font.width(digits) <= room.width && font.height() <= room.height;
        self.text(digits, room, bold.into_iter().find(fits).unwrap_or(Font::SMALL), align, color)
    }

    /// The mark around the chosen cell of a board.
    pub fn cell_cursor(&mut self, cell: Rect) {
        self.outline(cell.inset(-3), 5, self.theme().ground);
        self.outline(cell.inset(-2), 3, self.theme().accent);
    }

    /// A box for typing: its text or else a prompt, and a cursor while it has the keys.
    pub fn text_field(&mut self, area: Rect, typed: &str, prompt: Text, has_cursor: bool) {
        let (theme, room) = (self.theme(), area.inset(4));
        self.fill(area, theme.ground);
        self.outline(area, 1, theme.dim);
        let end = self.text(typed, room, Font::BODY, Align::Left, theme.text).right();
        if typed.is_empty() {
            self.small(
                prompt,
                Rect { x: room.x + 5, width: room.width - 5, ..room },
                Align::Left,
                theme.dim,
            );
        }
        if has_cursor {
            self.fill(Rect::new(end + 1, area.y + 3, 2, area.height - 6), theme.accent);
        }
    }
}
