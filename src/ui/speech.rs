//! The coach, who is a fox, and the bubble that it speaks in.

use taffy::AlignItems;
use taffy::style_helpers::length;

use super::art::{Art, Colors};
use super::design::{self, GAP, Lettering, PADDING, SNUG};
use super::widget::{Paint, Tail, Widget, column, first_that_fits, picture, row, words};
use super::{Ink, Scene, Text};
use crate::media::gfx::{Frame, Point, Rect};

/// About how many characters two sentences take, with the ragged ends of their lines.
const TWO_SENTENCES: i32 = 126;
/// The width of a page's margins, the coach and the bubble's edges.
const BESIDE_THE_WORDS: i32 = 88;

/// How the coach looks. The pictures below stand in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Glad,
    Worried,
    Thinking,
}

const FOX: [&str; 16] = [
    ".oo..........oo. .oo..........oo. .oo..........oo. .oo..........oo.",
    ".ooo........ooo. .ooo........ooo. .ooo........ooo. .ooo........ooo.",
    ".opoo......oopo. .opoo......oopo. .opoo......oopo. .opoo......oopo.",
    ".oppooooooooppo. .oppooooooooppo. .oppooooooooppo. .oppooooooooppo.",
    ".oooooooooooooo. .oooooooooooooo. .oooooooooooooo. .oooooooooooooo.",
    "oooooooooooooooo oooooooooooooooo oooonnoooonnoooo oooooooooonnnooo",
    "ooowkooooookwooo ooookooooookoooo oonnoooooooonnoc oooooooooooooooo",
    "oookkooooookkooo oookokooookokooo ooowkooooookwooc oookkkoooookwooo",
    "wwooooooooooooww wppooooooooooppw wwokkooooookkoww wwoooooooookkoww",
    "wwwwwwokkowwwwww wwwwwwokkowwwwww wwwwwwokkowwwwww wwwwwwokkowwwwww",
    ".wwwwwwwwwwwwww. .wwwwRwwwwRwwww. .wwwwwwwwwwwwww. .wwwwwwwwwwwwww.",
    "...wwwwwwwwww... ...wwwRRRRwww... ...wwwwRRwwww... ...wwwwwRRRww...",
    "....bbbbbbbb..ww ....bbbbbbbb..ww ....bbbbbbbb..ww ....bbbbbbbb..ww",
    "...oobbbbbboo.ww ...oobbbbbboo.ww ...oobbbbbboo.ww ...oobbbbbboo.ww",
    "...oowwwbbwooooo ...oowwwbbwooooo ...oowwwbbwooooo ...oowwwbbwooooo",
    "...oowwwwwwoooo. ...oowwwwwwoooo. ...oowwwwwwoooo. ...oowwwwwwoooo.",
];

impl Mood {
    /// The coach alone, 16 times `scale` pixels wide.
    pub fn view<'a>(self, scale: i32) -> Widget<'a> {
        let art = Art { band: &FOX, place: self as usize };
        let draw = move |scene: &mut Scene, area: Rect| {
            scene.art(art, Point { x: area.x, y: area.y }, scale, Colors::in_theme(scene.theme()));
        };
        let side = (art.side() * scale) as f32;
        picture(draw).sized(side, side)
    }

    fn ink(self) -> Ink {
        match self {
            Mood::Calm | Mood::Thinking => Ink::Accent,
            Mood::Glad => Ink::Good,
            Mood::Worried => Ink::Bad,
        }
    }
}

/// What the coach says.
#[derive(Clone, Debug, PartialEq)]
pub struct Speech {
    pub mood: Mood,
    /// A few words in bold, in the colour of the mood.
    pub title: Option<Text>,
    pub paragraphs: Vec<Text>,
}

impl Speech {
    /// A sentence or two.
    pub fn new(mood: Mood, said: impl Into<Text>) -> Speech {
        Speech { mood, title: None, paragraphs: vec![said.into()] }
    }

    /// A title and no more.
    pub fn exclaimed(mood: Mood, title: impl Into<Text>) -> Speech {
        Speech { mood, title: Some(title.into()), paragraphs: Vec::new() }
    }

    /// The same under a title.
    pub fn titled(self, title: impl Into<Text>) -> Speech {
        Speech { title: Some(title.into()), ..self }
    }

    /// The coach with its bubble beside it.
    pub fn view<'a>(&self, frame: Frame) -> Widget<'a> {
        let scale = if design::is_compact(frame) || frame.is_small() { 2 } else { 3 };
        self.beside(scale)
    }

    /// The same at the foot of a room that is high enough for a title and two sentences.
    pub(super) fn in_kept_room<'a>(&self, frame: Frame) -> Widget<'a> {
        let font = Lettering::Plain.font(frame);
        let line = (frame.width - BESIDE_THE_WORDS) / font.width("n");
        let lines = 1 + (TWO_SENTENCES + line - 1) / line;
        let height = (lines * design::line_height(font)) as f32 + 2.0 * GAP;
        column([self.view(frame)]).at_the_end().at_least(height)
    }

    /// The same in the room that is left. Where that is too low, the coach steps aside.
    pub(super) fn fitted<'a>(&self, frame: Frame) -> Widget<'a> {
        let mut choices = vec![self.view(frame), self.bubble(Tail::None, Lettering::Plain)];
        if frame.is_small() {
            choices.push(self.bubble(Tail::None, Lettering::Small));
        }
        first_that_fits(choices.into_iter().map(|choice| column([choice])))
    }

    pub(super) fn beside<'a>(&self, scale: i32) -> Widget<'a> {
        let bubble = self.bubble(Tail::Left, Lettering::Plain);
        let both = row([self.mood.view(scale), bubble]).gap(PADDING);
        both.styled(|style| style.align_items = AlignItems::FLEX_END)
    }

    /// The coach above its bubble, for a narrow column.
    pub fn stacked<'a>(&self) -> Widget<'a> {
        let coach = self.mood.view(2).styled(|style| style.margin.left = length(SNUG));
        column([coach, self.bubble(Tail::Up, Lettering::Plain)]).gap(PADDING)
    }

    /// The bubble without the coach.
    pub(super) fn bubble<'a>(&self, tail: Tail, lettering: Lettering) -> Widget<'a> {
        let mut lines = Vec::new();
        if let Some(title) = &self.title {
            let bold = if lettering == Lettering::Plain { Lettering::Strong } else { lettering };
            lines.push(words(title.clone()).lettered(bold).ink(self.mood.ink()));
        }
        for paragraph in &self.paragraphs {
            lines.push(words(paragraph.clone()).lettered(lettering));
        }
        let down = if tail == Tail::None { SNUG } else { GAP };
        Widget { paint: Paint::Bubble(tail), ..column(lines) }
            .tight()
            .centred()
            .padding(PADDING, down)
    }
}
