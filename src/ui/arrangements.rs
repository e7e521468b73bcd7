//! Bodies that arrange themselves by the frame's shape, for pages that take its full width.

use super::scaffold::Scaffold;
use super::widget::{Widgets, column, row, words};
use super::{Text, Widget};
use crate::media::gfx::Aspect;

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

    /// Text for a panel, in the larger font where there is room.
    pub fn told<'a>(&self, text: impl Into<Text>) -> Widget<'a> {
        let is_roomy = !self.is_square() && !self.frame.is_small();
        if is_roomy { words(text).body() } else { words(text) }
    }
}
