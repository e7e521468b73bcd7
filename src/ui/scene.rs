//! A frame as data: shapes to paint and places to click.
//!
//! Scenes can be compared, so nothing is painted while nothing changes, and tests can ask what a
//! frame says without reading pixels.

use std::sync::Arc;

use super::{Text, Theme, sprites};
use crate::gfx::{Canvas, Color, FRAME, Font, Point, Rect};
use crate::input::keys::Action;
use crate::language::Language;
use crate::picture::Picture;
use crate::rules::Direction;

/// What the player can ask for, by key or by click. Each screen gives these its own meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Act(Action),
    /// Esc: the menu, or the way back.
    Escape,
    Help,
    Enter,
    Space,
    Tab,
    Delete,
    /// A letter's key, outside the game itself.
    Letter(char),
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
    /// A row of a list, or a cell of a grid.
    Row(usize),
    /// The pointer has come over a row.
    Hover(usize),
    /// The arrows beside a row's value, as -1 or 1.
    Turn(usize, isize),
    /// One of a set of tabs.
    Page(usize),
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
    Text {
        text: String,
        area: Rect,
        font: Font,
        color: Color,
    },
    /// With a tint it is a silhouette.
    Sprite {
        sprite: usize,
        at: Point,
        scale: i32,
        tint: Option<Color>,
    },
}

/// One frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub look: Look,
    /// From the back to the front.
    pub shapes: Vec<Shape>,
    pub buttons: Vec<(Rect, Control)>,
    /// Where the root may draw the status line.
    pub status_area: Rect,
    /// While it is being drawn: where the pointer is, and whether its button is down.
    pub pointer: Option<(Point, bool)>,
}

impl Scene {
    /// A frame with only its ground.
    pub fn new(look: Look) -> Scene {
        let status_area = super::page::STATUS;
        Scene {
            look,
            shapes: Vec::with_capacity(256),
            buttons: Vec::new(),
            status_area,
            pointer: None,
        }
    }

    /// Paints the whole frame.
    pub fn paint(&self, canvas: &mut Canvas) {
        let theme = self.look.theme;
        match &self.look.picture {
            Some(picture) => picture.paint(canvas, theme.ground, theme.picture_strength()),
            None => canvas.fill(Rect::new(0, 0, FRAME, FRAME), theme.ground),
        }
        for shape in &self.shapes {
            shape.paint(canvas);
        }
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

    /// How wide `words` are in this language's forms of their characters.
    pub fn width(&self, words: &str, font: Font) -> i32 {
        font.with(&self.look.language.script).width(words)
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

    /// Makes `area` a place to click.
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
        self.line(self.say(text), room, font, align, color)
    }

    /// The same in the small font.
    pub fn small(&mut self, text: impl Into<Text>, room: Rect, align: Align, color: Color) -> Rect {
        self.line(self.say(text), room, Font::SMALL, align, color)
    }

    fn line(&mut self, text: String, room: Rect, font: Font, align: Align, color: Color) -> Rect {
        let smaller = [Font::BODY, Font::SMALL].into_iter().filter(|f| f.height() < font.height());
        let fitted =
            [font].into_iter().chain(smaller).find(|&font| self.width(&text, font) <= room.width);
        let (font, text) = match fitted {
            Some(font) => (font, text),
            None => {
                (Font::SMALL, format!("{}…", self.fitting(&text, Font::SMALL, room.width - 12)))
            }
        };
        let mut area = room.centre(self.width(&text, font), font.height());
        match align {
            Align::Left => area.x = room.x,
            Align::Centre => {}
            Align::Right => area.x = room.right() - area.width,
        }
        self.shapes.push(Shape::Text {
            text,
            area,
            font: font.with(&self.look.language.script),
            color,
        });
        area
    }

    /// Small text on as many lines as it needs and `room` has, from the top. Returns its bottom.
    pub fn paragraph(
        &mut self,
        text: impl Into<Text>,
        room: Rect,
        align: Align,
        color: Color,
    ) -> i32 {
        let lines = self.wrap(&self.say(text), room.width, (room.height / 14).max(1) as usize);
        let place = |bottom, line| {
            self.line(line, Rect { y: bottom, height: 14, ..room }, Font::SMALL, align, color)
                .bottom()
                + 1
        };
        lines.into_iter().fold(room.y, place)
    }

    /// Breaks small text into lines. The last of `most` takes whatever is left.
    pub fn wrap(&self, mut text: &str, width: i32, most: usize) -> Vec<String> {
        let mut lines = Vec::new();
        while lines.len() + 1 < most {
            let fits = self.fitting(text, Font::SMALL, width);
            // Chinese and Japanese break anywhere but before a closing sign; others at spaces.
            let breaks_before = |&(at, c): &(usize, char)| match c {
                ' ' => !text[at + 1..].starts_with([':', ';', '!', '?']),
                _ => matches!(c, '\u{3041}'..='\u{9FFF}') && c != 'ー',
            };
            let places = text.char_indices().skip(1).take_while(|&(at, _)| at <= fits.len());
            // A word that no line can hold, such as a path, may as well begin on this one.
            let last = places.filter(breaks_before).last().filter(|&(at, _)| {
                let word = text[at..].split_whitespace().next().unwrap_or_default();
                at > fits.len() / 2 || self.width(word, Font::SMALL) <= width
            });
            let end = fits
                .find('\n')
                .or((fits.len() < text.len()).then(|| last.map_or(fits.len(), |(at, _)| at)));
            let Some((line, rest)) = end.map(|end| text.split_at(end)) else { break };
            lines.push(line.to_owned());
            text = rest.trim_start();
        }
        lines.push(text.replace('\n', " "));
        lines
    }

    /// As much of `text` as fits `width`.
    fn fitting<'a>(&self, text: &'a str, font: Font, width: i32) -> &'a str {
        let mut used = 0;
        let overflows = |character: char| {
            used += self.width(character.encode_utf8(&mut [0; 4]), font);
            used > width
        };
        &text[..text.find(overflows).unwrap_or(text.len())]
    }

    /// Each piece of text and its place, from the back to the front.
    #[cfg(any(test, feature = "workbench"))]
    pub fn texts(&self) -> impl DoubleEndedIterator<Item = (&str, Rect)> {
        self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { text, area, .. } => Some((text.as_str(), *area)),
            _ => None,
        })
    }

    /// Whether the frame holds `words`, on one line or running on to the next.
    #[cfg(any(test, feature = "workbench"))]
    pub fn says(&self, words: &str) -> bool {
        let squeezed = |text: &str| text.replace([' ', '\n'], "");
        self.texts().map(|(text, _)| squeezed(text)).collect::<String>().contains(&squeezed(words))
    }
}

impl Shape {
    /// Paints this shape over what is there.
    pub fn paint(&self, canvas: &mut Canvas) {
        match *self {
            Shape::Fill(area, color) => canvas.fill(area, color),
            Shape::Text { ref text, area, font, color } => {
                font.draw(canvas, text, Point { x: area.x, y: area.y }, color)
            }
            Shape::Sprite { sprite, at, scale, tint } => {
                sprites::draw(canvas, sprite, at, scale, tint)
            }
        }
    }
}
