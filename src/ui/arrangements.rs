//! Bodies that arrange themselves by the frame's shape, for pages that take its full width.

use super::board::{BoardView, board};
use super::scaffold::Scaffold;
use super::widget::{Widgets, card, column, fact, figure, row, words};
use super::{Ink, Phrase, Text, Widget, numbers};
use crate::media::gfx::Aspect;
use crate::model::game::Game;
use crate::model::rules::Board;

impl Scaffold {
    /// A page whose body takes all the room, with a note under it.
    pub fn of<'a>(
        &self,
        title: impl Into<Text>,
        body: Widget<'a>,
        buttons: impl Widgets<'a>,
        note: impl Into<Text>,
    ) -> Widget<'a> {
        self.page(title).full_width().body([body.grow(), words(note).dim()]).buttons(buttons).view()
    }

    /// Side by side, but in the tall shape one above the other.
    pub fn along<'a>(&self, parts: impl Widgets<'a>) -> Widget<'a> {
        if self.is_tall() { column(parts) } else { row(parts) }
    }

    /// One above the other, but in the wide shape side by side.
    pub fn down<'a>(&self, parts: impl Widgets<'a>) -> Widget<'a> {
        if self.is_wide() { row(parts) } else { column(parts) }
    }

    /// A board as large as the shape allows, and a panel beside or below it. In the square shape
    /// the board takes `share` of the width.
    pub fn with_panel<'a>(
        &self,
        board: Widget<'a>,
        share: f32,
        panel: impl Widgets<'a>,
    ) -> Widget<'a> {
        let board = match self.frame.aspect() {
            Aspect::Square if self.frame.is_small() => board.square(share.min(0.56), 1.0),
            Aspect::Square => board.square(share, 1.0),
            Aspect::Wide => board.square(0.55, 1.0),
            Aspect::Tall => board.square(1.0, 0.62),
        };
        self.along([board, column(panel).grow()])
    }

    /// The same with a card and some buttons as the panel.
    pub fn with_tools<'a>(
        &self,
        board: Widget<'a>,
        card: Widget<'a>,
        tools: impl Widgets<'a>,
    ) -> Widget<'a> {
        let tools = tools.into_iter().map(Widget::stretch);
        // Buttons for a finger are too high to stand in one column.
        let tools = match self.frame.is_touch() && !self.is_square() {
            true => row(tools.map(|tool| tool.share(0.4))).wrapping().weight(2.4),
            false => column(tools).grow(),
        };
        let parts = [card.grow(), tools.gap(2.0)];
        let panel = if self.is_square() { column(parts) } else { row(parts) };
        self.with_panel(board, 0.74, [panel.grow()])
    }

    /// Text for a panel, in the larger font where there is room.
    pub fn told<'a>(&self, text: impl Into<Text>) -> Widget<'a> {
        let is_roomy = !self.is_square() && !self.frame.is_small();
        if is_roomy { words(text).body() } else { words(text) }
    }

    /// A list, with the board and the details of what is chosen in it. In the square shape those
    /// take `share` of the width.
    pub fn browser<'a>(
        &self,
        list: Widget<'a>,
        shown: &Board,
        share: f32,
        details: Widget<'a>,
    ) -> Widget<'a> {
        let shown = board(BoardView::of(*shown));
        match (self.frame.aspect(), self.frame.is_small()) {
            (Aspect::Tall, _) => column([
                row([shown.square(0.5, 1.0), details.grow()]).weight(1.0),
                list.weight(2.6),
            ]),
            (Aspect::Square, true) => {
                column([list.at_least(138.0), row([shown.square(0.4, 1.0), details.grow()])])
            }
            (Aspect::Wide, false) => {
                row([list.weight(1.7), shown.square(0.4, 1.0), details.grow()])
            }
            (aspect, _) => {
                let share = if aspect == Aspect::Wide { share.min(0.36) } else { share };
                row([list, column([shown.square(share, 0.64), details.grow()]).share(share)])
            }
        }
    }

    /// A list of things to do, and the game that they are about.
    pub fn beside_game<'a>(&self, list: Widget<'a>, game: &Game, aids: Text) -> Widget<'a> {
        if self.frame.is_small() && self.is_square() {
            return list;
        }
        let score = row([
            words(Phrase::Score).dim(),
            figure(game.score().to_string()).ink(Ink::Accent).grow(),
        ]);
        let details = card([
            score,
            fact(Phrase::Game, numbers::kind(game.kind())),
            fact(Phrase::Moves, game.moves()),
            fact(Phrase::SeedSmall, game.start().seed),
            fact(Phrase::Aids, aids),
        ]);
        self.browser(list, game.board(), 0.53, details.spread())
    }

    /// The same for a list that needs the whole of a square page.
    pub fn beside_board<'a>(&self, list: Widget<'a>, shown: &Board) -> Widget<'a> {
        let shown = board(BoardView::of(*shown));
        match self.frame.aspect() {
            Aspect::Wide if !self.frame.is_small() => row([list, shown.square(0.42, 1.0)]),
            Aspect::Tall if !self.frame.is_small() => column([shown.square(1.0, 0.34), list]),
            _ => list,
        }
    }

    /// A question or a piece of news about a board.
    pub fn about_board<'a>(&self, shown: &Board, text: Text) -> Widget<'a> {
        let shown =
            board(BoardView::of(*shown)).square(1.0, if self.is_wide() { 1.0 } else { 0.7 });
        let text = card([self.told(text).centre()]).spread().grow();
        if self.is_wide() { row([shown, text]) } else { column([shown, text]) }
    }
}
