//! The parts that every screen is made of, and how to compose one.
//!
//! ```text
//! cx.scaffold
//!     .page(Phrase::Review)                     // the title, and the way back
//!     .lead([stats, Speech::new(Mood::Calm, advice).titled(heading).view(frame)])
//!     .board(board(shown))                      // if one thing is to be largest
//!     .body([chart, list])                      // the rest
//!     .buttons([button(Command::Play).icon(Icon::Play), button(Command::Share)])
//!     .view()
//! ```
//!
//! Every step but the first and the last may be left out. [`Page`] says where each goes in the tall,
//! the square and the wide shape, so a screen seldom needs to ask for the shape. A page that is too
//! high scrolls, and text wraps, so nothing is ever cut.
//!
//! | Part | Made by |
//! |---|---|
//! | Text | [`words`], then `.body()`, `.strong()`, `.heading()`, `.large()`, `.dim()` or `.ink(..)` |
//! | Number | [`figure`]; [`stat`] for one on a card under its name; [`fact`] for a line with both |
//! | Button | [`button`] or [`button_as`], then `.icon(..)`; [`icon_button`] for an icon alone |
//! | Card | [`card`]; [`tappable`] for one that is a button |
//! | Row | [`item`], in a [`list`](super::list::list) or on a [`tappable`] card |
//! | Choice | [`tabs`] for a few; [`Item::dial`] for many; [`Item::ticked`] for on and off |
//! | Question | [`Scaffold::question`](super::scaffold::Scaffold::question) |
//! | Progress | [`progress`], or [`way_to`] with a name and a goal |
//! | Board | [`board`]; [`small_board`] beside words; [`lone_tile`] |
//! | The coach | [`Speech`], or [`HintView::bubble`](super::hint::HintView::bubble) |
//!
//! - Things have their natural size, and spare room stays empty. Use `.grow()` to share a row's
//!   width, and never to fill a column's height. A list takes the height that is left by itself.
//! - The button that Enter presses is lit, and no other can be. To light one, give it a command
//!   whose key is Enter.
//! - Where swipes move tiles, the page must not scroll: put the board in `.board(..)`, which
//!   shrinks, or with the coach in `.coached(..)`, and keep the rest short.
//! - Gaps and paddings come from [`design`](super::design).

use taffy::style_helpers::{auto, length};

use super::board::{BoardView, board};
use super::design::{GAP, PADDING, SNUG};
pub use super::icons::Icon;
pub use super::scaffold::Page;
pub use super::speech::{Mood, Speech};
pub use super::widget::*;
use super::{Command, Ink, Phrase, Role, Scene, Text, text, tile};
use crate::media::gfx::Rect;
use crate::model::rules::{Board, Rank};

/// The room for a dial's value. It is fixed, so that the arrows stay under the finger.
const DIAL_VALUE: f32 = 116.0;
const PROGRESS_HEIGHT: f32 = 10.0;
const SMALL_BOARD: f32 = 90.0;

/// What a row shows. Only its title is needed.
pub struct Item<'a> {
    title: Text,
    before: Option<Widget<'a>>,
    explanation: Option<Text>,
    after: Option<Widget<'a>>,
    /// The value as a screen reader says it.
    value: Option<Text>,
}

/// A row's content, as in `item(name).icon(Icon::Star).explained(line).view()`.
pub fn item<'a>(title: impl Into<Text>) -> Item<'a> {
    Item { title: title.into(), before: None, explanation: None, after: None, value: None }
}

impl<'a> Item<'a> {
    /// With an icon on the left.
    pub fn icon(self, icon: Icon) -> Self {
        self.before(icon.view(2).ink(Ink::Accent))
    }

    /// With anything on the left, such as a small board.
    pub fn before(self, picture: Widget<'a>) -> Self {
        Item { before: Some(picture), ..self }
    }

    /// With a sentence under the title.
    pub fn explained(self, explanation: impl Into<Text>) -> Self {
        Item { explanation: Some(explanation.into()), ..self }
    }

    /// With anything on the right.
    pub fn after(self, detail: Widget<'a>) -> Self {
        Item { after: Some(detail), ..self }
    }

    /// With a value on the right.
    pub fn value(self, value: impl Into<Text>) -> Self {
        self.after(words(value).ink(Ink::Accent).right())
    }

    /// With a box on the right, which has a tick while the thing is on.
    pub fn ticked(self, is_on: bool) -> Self {
        let (sign, said) = if is_on {
            (Icon::Ticked.view(2).ink(Ink::Good), Phrase::On)
        } else {
            (Icon::Unticked.view(2).dim(), Phrase::Off)
        };
        Item { value: Some(said.into()), ..self.after(sign) }
    }

    /// With a value between two arrows, which give `Command::Turn(place, -1 or 1)`.
    pub fn dial(self, place: usize, value: impl Into<Text>) -> Self {
        let value = value.into();
        let arrow = |icon: Icon, way: Phrase, step| {
            // A screen reader meets the arrows of many rows, and must hear whose each is.
            let name = text!(Named, name = self.title.clone(), cause = way);
            choice([icon.view(1)], Command::Turn(place, step))
                .named(name)
                .centred()
                .padding(GAP, SNUG)
        };
        let shown = words(value.clone()).ink(Ink::Accent).centre().wide(DIAL_VALUE);
        let earlier = arrow(Icon::Back, Phrase::Earlier, -1);
        let later = arrow(Icon::Next, Phrase::Later, 1);
        let dial = row([earlier, shown, later]).tight().middle();
        Item { value: Some(value), ..self.after(dial) }
    }

    /// The finished content.
    pub fn view(self) -> Widget<'a> {
        let mut head =
            row([words(self.title.clone()).heading().ink(Ink::Plain).grow()]).middle().wrapping();
        if let Some(after) = self.after {
            // It keeps to the right even where it has to go under the title.
            head = head.and([after.styled(|style| style.margin.left = auto())]);
        }
        let mut lines = column([head.styled(|style| style.gap.height = length(0.0))]).gap(SNUG);
        if let Some(explanation) = self.explanation {
            lines = lines.and([words(explanation).dim()]);
        }
        let whole = row(self.before).and([lines.grow()]).gap(PADDING + SNUG).middle();
        match self.value {
            Some(value) => whole.named(text!(Named, name = self.title, cause = value)),
            None => whole,
        }
    }
}

/// A card that is a button, for a row outside a list.
pub fn tappable(content: Widget, command: Command) -> Widget {
    Widget { role: Role::Button, ..card([content]) }.centred().on(command)
}

/// A number on a card, under its name. Several share a [`row`] equally.
pub fn stat<'a>(name: impl Into<Text>, digits: impl Into<String>, ink: Ink) -> Widget<'a> {
    let name = words(Text::Sentence(Box::new(name.into()))).dim().centre();
    card([name, figure(digits.into()).ink(ink).centre()]).gap(SNUG).padding(SNUG, GAP).grow()
}

/// A bar that is filled by `share`, from 0 to 1.
pub fn progress<'a>(share: f32) -> Widget<'a> {
    bar(share, Ink::Accent).at_least(PROGRESS_HEIGHT)
}

/// The same between a name and the number that it leads to.
pub fn way_to<'a>(name: impl Into<Text>, share: f32, goal: String) -> Widget<'a> {
    let track = progress(share).grow().styled(|style| style.min_size.width = length(30.0));
    row([words(name).dim(), track, figure(goal).digit_size(2)]).middle()
}

/// A board of a fixed small size, to stand beside words.
pub fn small_board<'a>(shown: Board) -> Widget<'a> {
    small_board_of(BoardView::of(shown))
}

/// The same with marks or an arrow.
pub fn small_board_of(view: BoardView) -> Widget {
    board(view).sized(SMALL_BOARD, SMALL_BOARD)
}

/// One tile, `side` pixels wide, as a badge.
pub fn lone_tile<'a>(rank: Rank, side: f32) -> Widget<'a> {
    let draw = move |scene: &mut Scene, area: Rect| tile::draw_alone(scene, area, rank);
    chart(super::numbers::tile_name(rank), draw).sized(side, side)
}
