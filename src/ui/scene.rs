//! A frame as data: shapes to paint, and the parts that they make up.
//!
//! Scenes can be compared, so nothing is painted while nothing changes, and tests can ask what a
//! frame says without reading pixels.

use std::sync::Arc;

use super::{Command, Ink, Text, Theme, sprites, wrap};
use crate::data::picture::Picture;
use crate::media::gfx::{Canvas, Color, Font, Frame, Point, Rect};
use crate::media::language::Language;
use crate::model::rules::Board;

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
            .filter(move |part| part.visible.is_some_and(|it| it.contains(point)))
    }

    /// What a click at `point` asks for.
    pub fn command_at(&self, point: Point) -> Option<Command> {
        self.parts_at(point).find_map(|Part { area, command, .. }| match command {
            Some(Command::Timeline) => {
                Some(Command::Seek(((point.x - area.x) * 1000 / (area.width - 1).max(1)) as usize))
            }
            _ => *command,
        })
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

    pub fn theme(&self) -> &'static Theme {
        self.look.theme
    }

    pub fn say(&self, text: impl Into<Text>) -> String {
        let text = text.into();
        if self.frame.is_touch() { text.for_touch() } else { text }.say(self.look.language)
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

    /// A track that is filled from the left by `share`, from 0 to 1.
    pub fn bar(&mut self, track: Rect, share: f32, color: Color) {
        let width = (track.width as f32 * share.clamp(0.0, 1.0)).ceil() as i32;
        self.fill(track, self.theme().track());
        self.fill(Rect { width, ..track }, color);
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
                let small = Font::SMALL.with(&self.look.language.script);
                (small, format!("{}…", wrap::fitting(&text, small, room.width - 12)))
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
    /// It paints no pixel outside this.
    pub fn reach(&self) -> Rect {
        match *self {
            Shape::Fill(area, _) => area,
            // Accents and tails reach past a line.
            Shape::Text { area, .. } => area.inset(-area.height),
            Shape::Sprite { at, scale, .. } => {
                Rect::new(at.x, at.y, scale * sprites::SIDE, scale * sprites::SIDE)
            }
            Shape::Cut(_, area) => area,
        }
    }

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
            Shape::Cut(ref shape, area) => {
                let Some(area) = area.shared(canvas.clip) else { return };
                let clip = std::mem::replace(&mut canvas.clip, area);
                shape.paint(canvas);
                canvas.clip = clip;
            }
        }
    }
}
