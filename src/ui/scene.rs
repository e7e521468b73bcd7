//! A frame as data: shapes to paint and places to click.
//!
//! Scenes can be compared, so nothing is painted while nothing changes, and tests can ask what a
//! frame says without reading pixels.

use std::sync::Arc;

use super::{Phrase, Text, Theme, sprites};
use crate::gfx::picture::Picture;
use crate::gfx::{Canvas, Color, Font, Point, Rect};
use crate::input::keys::Action;
use crate::language::Language;
use crate::rules::{Direction, Size};

/// What the player can ask for, by key or by click. Each screen gives these its own meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Act(Action),
    /// Esc: the menu, or the way back.
    Escape,
    Help,
    Enter,
    Space,
    /// An arrow outside the game itself.
    Step(Direction),
    /// Page Up or Page Down, as -1 or 1.
    Leap(isize),
    /// A place along a list or a game, in thousandths.
    Seek(usize),
    /// The bar or chart whose left end is the start of a game; a click on it is a [`Control::Seek`].
    Timeline,
    /// The board, where a drag is a move.
    Tiles,
    Row(usize),
    /// The pointer has come over a row.
    Hover(usize),
    /// The arrows beside a row's value, as -1 or 1.
    Turn(usize, isize),
    Size(Size),
}

/// What every screen has in common.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub theme: &'static Theme,
    pub language: &'static Language,
    pub scanlines: bool,
    pub picture: Option<Arc<Picture>>,
}

/// Where text sits in its box, from side to side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// One thing to paint.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Fill(Rect, Color),
    Text { text: String, area: Rect, font: Font, color: Color },
    Sprite { sprite: usize, at: Point, scale: i32 },
}

/// One frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub look: Look,
    /// From the back to the front.
    pub shapes: Vec<Shape>,
    pub buttons: Vec<(Rect, Control)>,
}

impl Scene {
    /// A frame with only its ground.
    pub fn new(look: Look) -> Scene {
        Scene { look, shapes: Vec::with_capacity(128), buttons: Vec::new() }
    }

    /// Paints the whole frame.
    pub fn paint(&self, canvas: &mut Canvas) {
        let theme = self.look.theme;
        match &self.look.picture {
            Some(picture) => picture.paint(canvas, theme.ground, theme.picture_strength()),
            None => canvas.pixels.fill(theme.ground),
        }
        self.shapes.iter().for_each(|shape| shape.paint(canvas));
    }

    /// What a click at `point` asks for.
    pub fn control_at(&self, point: Point) -> Option<Control> {
        let (area, control) = self.buttons.iter().rev().find(|(area, _)| area.contains(point))?;
        Some(match control {
            Control::Timeline => {
                Control::Seek(((point.x - area.x) * 1000 / (area.width - 1)) as usize)
            }
            _ => *control,
        })
    }

    pub fn theme(&self) -> &'static Theme {
        self.look.theme
    }

    /// The colour of lesser text. It would not read over a picture, so there it is not dimmed.
    pub fn dim(&self) -> Color {
        if self.look.picture.is_some() { self.theme().text } else { self.theme().dim }
    }

    pub fn say(&self, text: impl Into<Text>) -> String {
        text.into().say(self.look.language)
    }

    pub fn fill(&mut self, area: Rect, color: Color) {
        self.shapes.push(Shape::Fill(area, color));
    }

    /// A border just inside `area`.
    pub fn outline(&mut self, area: Rect, line: i32, color: Color) {
        self.fill(Rect { height: line, ..area }, color);
        self.fill(Rect { width: line, ..area }, color);
        self.fill(Rect { y: area.bottom() - line, height: line, ..area }, color);
        self.fill(Rect { x: area.right() - line, width: line, ..area }, color);
    }

    pub fn button(&mut self, area: Rect, control: Control) {
        self.buttons.push((area, control));
    }

    /// One line, centred from top to bottom in `room`. Text too wide for `font` takes a smaller
    /// one, and as a last resort is cut with an ellipsis. Returns where it went.
    pub fn text(
        &mut self,
        text: impl Into<Text>,
        room: Rect,
        font: Font,
        align: Align,
        color: Color,
    ) -> Rect {
        self.line(&self.say(text), room, font, align, color)
    }

    fn line(&mut self, text: &str, room: Rect, font: Font, align: Align, color: Color) -> Rect {
        let smaller = [Font::BODY, Font::SMALL].into_iter().filter(|f| f.height() < font.height());
        let fits = |font: &Font| font.width(text) <= room.width;
        let (font, text) = match [font].into_iter().chain(smaller).find(fits) {
            Some(font) => (font, text.to_owned()),
            None => {
                (Font::SMALL, format!("{}…", fitting(text, room.width - Font::SMALL.width("…"))))
            }
        };
        let mut area = room.centre(font.width(&text), font.height());
        match align {
            Align::Left => area.x = room.x,
            Align::Centre => {}
            Align::Right => area.x = room.right() - area.width,
        }
        self.shapes.push(Shape::Text { text, area, font, color });
        area
    }

    /// The status line, on two lines of small text if it is long.
    pub fn status(&mut self, text: &Text, is_warning: bool) {
        let text = &text.say(self.look.language);
        let mut color = self.theme().text;
        if is_warning {
            self.fill(Rect::new(0, 356, 400, 28), self.theme().accent);
            color = self.theme().ground;
        }
        let room = Rect::new(4, 360, 392, 20);
        let first = fitting(text, room.width);
        if first.len() == text.len() {
            self.text(text, room, Font::BODY, Align::Left, color);
            return;
        }
        let late_space = first.rfind(' ').filter(|&at| at > first.len() / 2);
        let (first, second) = text.split_at(late_space.unwrap_or(first.len()));
        for (y, line) in [(357, first), (370, second.trim_start())] {
            self.text(line, Rect { y, height: 13, ..room }, Font::SMALL, Align::Left, color);
        }
    }

    /// The bottom line: small print on the left, and on the right the key that leads on or back.
    pub fn small_print(&mut self, text: impl Into<Text>, key: Phrase, control: Control) {
        let (room, dim) = (Rect::new(4, 385, 392, 14), self.dim());
        let key = self.text(self.say(key), room, Font::SMALL, Align::Right, self.theme().text);
        self.button(Rect::new(key.x - 6, 382, key.width + 10, 18), control);
        self.text(text, Rect { width: key.x - 10, ..room }, Font::SMALL, Align::Left, dim);
    }
}

/// As much of `text` as fits `width` in the small font.
fn fitting(text: &str, width: i32) -> &str {
    let mut used = 0;
    let overflows = |character: char| {
        used += Font::SMALL.width(character.encode_utf8(&mut [0; 4]));
        used > width
    };
    &text[..text.find(overflows).unwrap_or(text.len())]
}

impl Shape {
    /// Paints this shape over what is there.
    pub fn paint(&self, canvas: &mut Canvas) {
        match *self {
            Shape::Fill(area, color) => canvas.fill(area, color),
            Shape::Text { ref text, area, font, color } => {
                font.draw(canvas, text, Point { x: area.x, y: area.y }, color);
            }
            Shape::Sprite { sprite, at, scale } => sprites::draw(canvas, sprite, at, scale),
        }
    }
}

#[cfg(any(test, feature = "workbench"))]
impl Scene {
    /// Each piece of text and its place, from the back to the front.
    pub fn texts(&self) -> impl DoubleEndedIterator<Item = (&str, Rect)> {
        self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { text, area, .. } => Some((text.as_str(), *area)),
            _ => None,
        })
    }

    /// Whether some piece of text holds `words`.
    pub fn says(&self, words: &str) -> bool {
        self.texts().any(|(text, _)| text.contains(words))
    }
}
