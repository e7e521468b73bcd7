//! What pages have in common: a title, buttons, the status line, and their three shapes.

use taffy::style_helpers::length;
use taffy::{AlignSelf, FlexDirection};

use super::board::{BoardView, board};
use super::design::{self, GAP, PADDING, SNUG, WIDEST_COLUMN};
use super::icons::Icon;
use super::speech::{Mood, Speech};
use super::widget::{
    Paint, Widgets, button, buttons, card, column, key_of, link, row, scroll, spare_room, words,
};
use super::{Command, Phrase, Text, Widget};
use crate::media::gfx::{Aspect, Frame};
use crate::model::rules::Board;

/// The most of the width that a board takes beside other things.
const BOARD_SHARE: f32 = 0.56;
/// The least that a board shrinks to before its page scrolls.
const SMALLEST_BOARD: f32 = 132.0;
/// A message may hold a path of any length, and must leave room for the page.
const MESSAGE_LINES: usize = 7;

/// What the status line says.
#[derive(Clone, PartialEq)]
pub struct Message {
    pub text: Text,
    pub is_warning: bool,
    /// A way out, for a button beside it.
    pub offer: Option<Command>,
}

impl Message {
    fn view<'a>(&self) -> Widget<'a> {
        let mut said = card([words(self.text.clone()).most_lines(MESSAGE_LINES)]).centred();
        if self.is_warning {
            said.paint = Paint::Warning;
        }
        row([said.padding(PADDING, 2.0 * SNUG).grow()]).and(self.offer.map(button))
    }
}

/// What a screen's widgets are put into.
#[derive(Clone)]
pub struct Scaffold {
    pub frame: Frame,
    pub status: Option<Message>,
}

/// A screen on its way to being composed.
///
/// | Shape | Without a board | With one |
/// |---|---|---|
/// | Tall | lead, body | lead, board, body |
/// | Square | lead, body | the lead, and under it the board with the body beside it |
/// | Wide | the lead beside the body, or one column | everything else beside the board |
///
/// A square that is too small for two columns goes as a tall frame does.
///
/// The title is at the top, and the status line and the buttons at the foot. They never scroll.
pub struct Page<'a> {
    scaffold: Scaffold,
    title: Text,
    lead: Vec<Widget<'a>>,
    coach: Option<Speech>,
    board: Option<Widget<'a>>,
    body: Vec<Widget<'a>>,
    buttons: Vec<Widget<'a>>,
}

impl Scaffold {
    /// Begins a page with its title.
    pub fn page<'a>(&self, title: impl Into<Text>) -> Page<'a> {
        Page {
            scaffold: self.clone(),
            title: title.into(),
            lead: Vec::new(),
            coach: None,
            board: None,
            body: Vec::new(),
            buttons: Vec::new(),
        }
    }

    /// A page on which the coach asks something, perhaps about a board.
    pub fn question<'a>(
        &self,
        title: impl Into<Text>,
        question: impl Into<Text>,
        about: Option<Board>,
        answers: impl Widgets<'a>,
    ) -> Widget<'a> {
        let asked = Speech::new(Mood::Calm, question).view(self.frame);
        let mut page = self.page(title).lead([asked]).buttons(answers);
        if let Some(shown) = about {
            page = page.board(board(BoardView::of(shown)));
        }
        page.view()
    }

    /// Whether the frame is much higher than wide.
    pub fn is_tall(&self) -> bool {
        self.frame.aspect() == Aspect::Tall
    }

    /// Whether the frame is much wider than high.
    pub fn is_wide(&self) -> bool {
        self.frame.aspect() == Aspect::Wide
    }

    /// Whether the frame is neither.
    pub fn is_square(&self) -> bool {
        self.frame.aspect() == Aspect::Square
    }
}

impl<'a> Page<'a> {
    /// What is to be read first: a summary, or the coach's bubble.
    pub fn lead(mut self, lead: impl Widgets<'a>) -> Self {
        self.lead.extend(lead);
        self
    }

    /// The board, which is as large as the rest allows.
    pub fn board(self, board: Widget<'a>) -> Self {
        Page { board: Some(board), ..self }
    }

    /// The coach above a board that takes swipes. Room is kept for a title and two sentences, so
    /// that the board stays in place as the words change, and the page doesn't scroll.
    pub fn coached(self, speech: &Speech, board: Widget<'a>) -> Self {
        Page { coach: Some(speech.clone()), ..self.board(board) }
    }

    /// The rest, from top to bottom.
    pub fn body(mut self, body: impl Widgets<'a>) -> Self {
        self.body.extend(body);
        self
    }

    /// The buttons at the foot, the main one first.
    pub fn buttons(mut self, buttons: impl Widgets<'a>) -> Self {
        self.buttons.extend(buttons);
        self
    }

    /// The finished screen.
    pub fn view(mut self) -> Widget<'a> {
        let frame = self.scaffold.frame;
        let margin = self.margin();
        let width = frame.width as f32 - 2.0 * margin;
        let mut lead = std::mem::take(&mut self.lead);
        if let Some(speech) = &self.coach {
            // On a phone the board lies low, under the thumb.
            if frame.aspect() == Aspect::Tall {
                lead.insert(0, spare_room());
            }
            lead.push(match frame.aspect() {
                Aspect::Wide if self.body.is_empty() => speech.fitted(frame),
                Aspect::Wide => speech.view(frame),
                _ => speech.in_kept_room(frame),
            });
        }
        let body = std::mem::take(&mut self.body);
        let page = match (self.board.take(), frame.aspect()) {
            (Some(board), Aspect::Wide) if fits_unscrolled(&board, frame) => {
                self.beside(board, column(lead).and(body))
            }
            (Some(board), Aspect::Square) if frame.width >= frame.height && !frame.is_small() => {
                let both = beside_body(board, body, width);
                self.around(column(lead).and([both]), width)
            }
            (Some(board), _) => {
                self.around(column(lead).and([shrinkable(board, width)]).and(body), width)
            }
            (None, Aspect::Wide) if !lead.is_empty() && !body.is_empty() => {
                let halves = row([column(lead).grow(), column(body).grow()]).gap(2.0 * GAP);
                self.around(halves, width.min(2.0 * WIDEST_COLUMN))
            }
            (None, _) => self.around(column(lead).and(body), width.min(WIDEST_COLUMN)),
        };
        let down = if frame.is_small() { 2.0 * SNUG } else { GAP };
        row([page]).centred().padding(margin, down)
    }

    /// The margins give way to cells that a finger must hit.
    fn margin(&self) -> f32 {
        let frame = self.scaffold.frame;
        let all = self.body.iter().chain(&self.lead).chain(&self.board);
        let needed = all.map(|widget| widget.width_for_finger(frame)).max().unwrap_or(0);
        ((frame.width - needed) as f32 / 2.0).floor().clamp(SNUG, PADDING)
    }

    /// The board at the frame's whole height, and all else on its left.
    fn beside(self, board: Widget<'a>, content: Widget<'a>) -> Widget<'a> {
        let frame = self.scaffold.frame;
        let side = (frame.height as f32 - 2.0 * GAP).min(frame.width as f32 * BOARD_SHARE).floor();
        let rest = frame.width as f32 - 2.0 * PADDING - side - 2.0 * GAP;
        let panel = self.around(content, rest.min(WIDEST_COLUMN));
        row([panel, column([board.sized(side, side)]).centred()]).gap(2.0 * GAP)
    }

    /// The title above `content`, and the status line and the buttons under it, all `width` wide.
    fn around(self, content: Widget<'a>, width: f32) -> Widget<'a> {
        let frame = self.scaffold.frame;
        let mut page = column([head(self.title, frame), scroll(content)]);
        if let Some(status) = &self.scaffold.status {
            page = page.and([status.view()]);
        }
        if !self.buttons.is_empty() {
            page = page.and([foot(self.buttons, frame, width)]);
        }
        page.wide(width)
    }
}

/// Whether the frame is high enough for all the cells of a board that a finger must hit.
fn fits_unscrolled(board: &Widget, frame: Frame) -> bool {
    let least = board.board_height_at(board.width_for_finger(frame) as f32);
    least <= frame.height as f32 - 2.0 * GAP
}

/// The way back, and the title in the middle.
fn head<'a>(title: Text, frame: Frame) -> Widget<'a> {
    let side = design::control_height(frame) as f32;
    let width = if frame.is_touch() { side } else { 2.0 * side + GAP };
    let sign = [Icon::Back.view(1), key_of(Command::Back)];
    let back = link(sign, Command::Back).named(Phrase::Back).gap(SNUG).padding(GAP, 0.0);
    let title = words(title).heading().centre().grow();
    // This keeps the title in the middle, and gives way to a long one.
    let balance = row([]).styled(|style| style.flex_basis = length(width));
    // The title comes first for a screen reader, and the way back for the eye.
    let head = row([balance, title, back.sized(width, side)]).middle().tight();
    head.styled(|style| style.flex_direction = FlexDirection::RowReverse)
}

/// On a phone the main button has a row of its own. In a wide frame the buttons keep together.
fn foot<'a>(mut all: Vec<Widget<'a>>, frame: Frame, width: f32) -> Widget<'a> {
    if frame.aspect() == Aspect::Tall && all.len() > 2 && !frame.is_small() {
        let main = all.remove(0);
        return column([main, buttons(all)]);
    }
    let widest = WIDEST_COLUMN.max(all.len() as f32 * WIDEST_COLUMN / 3.0);
    buttons(all).wide(widest.min(width)).styled(|style| style.align_self = Some(AlignSelf::CENTER))
}

/// A board that takes the height which a column has to spare, until it is `width` wide.
fn shrinkable(board: Widget, width: f32) -> Widget {
    let height = board.board_height_at(width);
    // Its weight lets it grow before a list does.
    board.weight(1000.0).at_least(height.min(SMALLEST_BOARD)).at_most(height)
}

fn beside_body<'a>(board: Widget<'a>, body: Vec<Widget<'a>>, width: f32) -> Widget<'a> {
    if body.is_empty() {
        return shrinkable(board, width);
    }
    let side = (width * (BOARD_SHARE + 0.06)).floor();
    row([column([shrinkable(board, side)]).wide(side), column(body).grow()]).grow()
}
