//! A frame as data: shapes to paint, and the parts that they make up.
//!
//! Scenes can be compared, so nothing is painted while nothing changes, and tests can ask what a
//! frame says without reading pixels.

use std::sync::Arc;

use super::art::{Art, Colors};
use super::design::Lettering;
use super::{Command, Ink, Text, Theme, wrap};
use crate::data::picture::Picture;
use crate::media::gfx::{Canvas, Color, Font, Frame, Point, Rect};
use crate::media::language::Language;
use crate::model::rules::Board;

/// From this size up, a rectangle has two steps in each corner.
const ROUNDER_FROM: i32 = 20;

/// What a part of a screen is to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Group,
    Text,
    Button,
    /// One of several: a tab, a row of a list, a cell or a day.
    Choice,
    /// A box for typing.
    Field,
    List,
    Board,
    Chart,
}

/// A widget in its place. Hit tests, the order of the focus and the keys on offer come from these.
#[derive(Clone, Debug, PartialEq)]
pub struct Part {
    pub role: Role,
    pub label: String,
    pub area: Rect,
    pub command: Option<Command>,
    /// How much of it is in view, where the page scrolls.
    pub visible: Option<Rect>,
}

/// What every screen has in common.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    pub theme: &'static Theme,
    pub language: &'static Language,
    /// The player's background.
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
    Art {
        art: Art,
        at: Point,
        scale: i32,
        colors: Colors,
    },
    /// Only as much of a shape as lies in a rectangle.
    Cut(Box<Shape>, Rect),
}

/// One frame.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub look: Look,
    pub frame: Frame,
    /// From the back to the front.
    pub shapes: Vec<Shape>,
    /// In reading order, each before those inside it.
    pub parts: Vec<Part>,
    /// What each part with the role of a board shows, in their order.
    pub boards: Vec<Board>,
    /// What its field holds, if it has one.
    pub typed: String,
    /// Where its chosen row or cell is, in view or not.
    pub chosen: Option<Rect>,
    /// The command of the button that is lit, which is the one that Enter presses.
    pub lit: Option<Command>,
    /// Where the page scrolls: the room that it has, and how much higher it is.
    pub overflow: Option<(Rect, i32)>,
}

impl Scene {
    /// A frame with only its ground.
    pub fn new(look: Look, frame: Frame) -> Scene {
        Scene {
            look,
            frame,
            shapes: Vec::with_capacity(256),
            parts: Vec::new(),
            boards: Vec::new(),
            typed: String::new(),
            chosen: None,
            lit: None,
            overflow: None,
        }
    }

    /// Paints the whole frame.
    pub fn paint(&self, canvas: &mut Canvas) {
        self.paint_within(canvas, self.frame.area());
    }

    /// Paints one part of the frame, and leaves the rest of the canvas as it is.
    pub fn paint_within(&self, canvas: &mut Canvas, area: Rect) {
        let theme = self.look.theme;
        canvas.resize(self.frame);
        canvas.clip = area;
        match &self.look.picture {
            Some(picture) => picture.paint(canvas, theme.ground, theme.picture_strength()),
            None => canvas.fill(self.frame.area(), theme.ground),
        }
        for shape in self.shapes.iter().filter(|shape| shape.reach().shared(area).is_some()) {
            shape.paint(canvas);
        }
    }

    /// The parts at `point`, the innermost first.
    pub fn parts_at(&self, point: Point) -> impl Iterator<Item = &Part> {
        self.parts
            .iter()
            .rev()
            .filter(move |part| part.visible.is_some_and(|visible| visible.contains(point)))
    }

    /// What a click at `point` asks for.
    pub fn command_at(&self, point: Point) -> Option<Command> {
        let part = self.parts_at(point).find(|part| part.command.is_some())?;
        if part.command != Some(Command::Timeline) {
            return part.command;
        }
        let thousandths = (point.x - part.area.x) * 1000 / (part.area.width - 1).max(1);
        Some(Command::Seek(thousandths as usize))
    }

    /// The commands that can be pointed at.
    pub fn commands(&self) -> impl Iterator<Item = Command> {
        self.parts.iter().filter_map(|part| part.command)
    }

    /// Notes what has been drawn in `area`.
    pub fn part(
        &mut self,
        role: Role,
        label: impl Into<Text>,
        area: Rect,
        command: Option<Command>,
    ) {
        self.parts.push(Part { role, label: self.say(label), area, command, visible: Some(area) });
    }

    /// The colour of an ink on the ground. Over a picture only two would read.
    pub fn color(&self, ink: Ink) -> Color {
        let reads = self.look.picture.is_none() || ink == Ink::Accent;
        self.theme().color(if reads { ink } else { Ink::Plain })
    }

    /// The theme that it is painted in.
    pub fn theme(&self) -> &'static Theme {
        self.look.theme
    }

    /// The words in its language, and for a finger where there is one.
    pub fn say(&self, text: impl Into<Text>) -> String {
        let text = text.into();
        if self.frame.is_touch() { text.for_touch() } else { text }.say(self.look.language)
    }

    /// How wide `words` are in this language's forms of their characters.
    pub fn width(&self, words: &str, font: Font) -> i32 {
        font.with(&self.look.language.script).width(words)
    }

    /// A filled rectangle.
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

    /// A filled rectangle with its corners stepped off.
    pub fn rounded(&mut self, area: Rect, color: Color) {
        let step = if area.width.min(area.height) < ROUNDER_FROM { 1 } else { 2 };
        self.fill(
            Rect { x: area.x + step, width: area.width - 2 * step, height: 1, ..area },
            color,
        );
        let last = area.bottom() - 1;
        self.fill(Rect::new(area.x + step, last, area.width - 2 * step, 1), color);
        if step > 1 {
            self.fill(Rect::new(area.x + 1, area.y + 1, area.width - 2, 1), color);
            self.fill(Rect::new(area.x + 1, last - 1, area.width - 2, 1), color);
        }
        self.fill(Rect { y: area.y + step, height: area.height - 2 * step, ..area }, color);
    }

    /// A thin border without its corners.
    pub(super) fn key_cap(&mut self, area: Rect, color: Color) {
        let across = Rect { x: area.x + 1, width: area.width - 2, height: 1, ..area };
        let down = Rect { y: area.y + 1, width: 1, height: area.height - 2, ..area };
        self.fill(across, color);
        self.fill(Rect { y: area.bottom() - 1, ..across }, color);
        self.fill(down, color);
        self.fill(Rect { x: area.right() - 1, ..down }, color);
    }

    /// A panel. Themes without a shade for it outline it.
    pub fn card(&mut self, area: Rect) {
        let theme = self.theme();
        if theme.card == theme.ground {
            self.rounded(area, theme.dim);
            self.rounded(area.inset(1), theme.card);
        } else {
            self.rounded(area, theme.card);
        }
    }

    /// A track that is filled from the left by `share`, from 0 to 1.
    pub fn bar(&mut self, track: Rect, share: f32, color: Color) {
        let width = (track.width as f32 * share.clamp(0.0, 1.0)).ceil() as i32;
        self.rounded(track, self.theme().track());
        if width > 0 {
            self.rounded(Rect { width: width.max(3), ..track }, color);
        }
    }

    /// A picture with its top left at `at`, each pixel `scale` wide.
    pub(super) fn art(&mut self, art: Art, at: Point, scale: i32, colors: Colors) {
        self.shapes.push(Shape::Art { art, at, scale, colors });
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

    /// The same in the size of a screen's plain text, for the labels of a chart.
    pub fn plain(&mut self, text: impl Into<Text>, room: Rect, align: Align, color: Color) -> Rect {
        self.line(self.say(text), room, Lettering::Plain.font(self.frame), align, color)
    }

    /// `text` in the largest font up to `font` in which it fits `width`, or else cut short.
    fn fitted(&self, text: String, font: Font, width: i32) -> (String, Font) {
        for choice in [font, Font::BODY, Font::SMALL] {
            let is_allowed = choice == font || choice.height() < font.height();
            if is_allowed && self.width(&text, choice) <= width {
                return (text, choice);
            }
        }
        let small = Font::SMALL.with(&self.look.language.script);
        (format!("{}…", wrap::fitting(&text, small, width - small.width("…"))), small)
    }

    fn line(&mut self, text: String, room: Rect, font: Font, align: Align, color: Color) -> Rect {
        let (text, font) = self.fitted(text, font, room.width);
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

    /// Each piece of text and its place, from the back to the front.
    #[cfg(any(test, feature = "workbench"))]
    pub fn texts(&self) -> impl DoubleEndedIterator<Item = (&str, Rect)> {
        self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { text, area, .. } => Some((text.as_str(), *area)),
            _ => None,
        })
    }

    /// Whether one line or paragraph in view holds `words`, and not as a piece of a longer word.
    #[cfg(any(test, feature = "workbench"))]
    pub fn says(&self, words: &str) -> bool {
        let is_paragraph = |part: &&Part| part.role == Role::Text && part.visible.is_some();
        let mut paragraphs = self.parts.iter().filter(is_paragraph);
        self.texts().any(|(line, _)| holds_words(line, words))
            || paragraphs.any(|paragraph| holds_words(&paragraph.label, words))
    }
}

#[cfg(any(test, feature = "workbench"))]
fn holds_words(text: &str, words: &str) -> bool {
    let evenly_spaced = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let text = evenly_spaced(text);
    let words = evenly_spaced(words);
    // Chinese and Japanese have no spaces, so there any character may begin a word.
    let is_letter =
        |sign: Option<char>| sign.is_some_and(|sign| sign.is_alphanumeric() && sign < '\u{3000}');
    text.match_indices(&words).any(|(at, _)| {
        let runs_in = is_letter(text[..at].chars().last()) && is_letter(words.chars().next());
        let after = text[at + words.len()..].chars().next();
        let runs_on = is_letter(after) && is_letter(words.chars().last());
        !runs_in && !runs_on
    })
}

impl Shape {
    /// It paints no pixel outside this.
    pub fn reach(&self) -> Rect {
        match *self {
            Shape::Fill(area, _) => area,
            // Accents and tails reach past a line.
            Shape::Text { area, .. } => area.inset(-area.height),
            Shape::Art { art, at, scale, .. } => {
                Rect::new(at.x, at.y, scale * art.side(), scale * art.side()).inset(-1)
            }
            Shape::Cut(_, area) => area,
        }
    }

    /// Paints this shape over what is there.
    pub fn paint(&self, canvas: &mut Canvas) {
        match *self {
            Shape::Fill(area, color) => canvas.fill(area, color),
            Shape::Text { ref text, area, font, color } => {
                font.draw(canvas, text, Point { x: area.x, y: area.y }, color);
            }
            Shape::Art { art, at, scale, colors } => art.draw(canvas, at, scale, colors),
            Shape::Cut(ref shape, area) => {
                let Some(area) = area.shared(canvas.clip) else { return };
                let clip = std::mem::replace(&mut canvas.clip, area);
                shape.paint(canvas);
                canvas.clip = clip;
            }
        }
    }
}
