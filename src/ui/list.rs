//! A page of rows to choose from: the menu, the settings, past games, folders.

use super::{Align, Control, Message, Phrase, Scene, board};
use crate::gfx::{Font, Rect};
use crate::rules::Board;

/// How many rows a page shows at once.
pub const VISIBLE_ROWS: usize = 12;
const ROW_HEIGHT: i32 = 25;

/// One row of a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Plain(String),
    /// A name and its value.
    Valued(String, String),
    /// A name and a value that left and right change.
    Dial(String, String),
    /// A past game: date, size, top tile, score and marks.
    Game([String; 5]),
}

/// What the page shows.
pub struct List<'a> {
    pub title: String,
    pub rows: Vec<Row>,
    pub selected: usize,
    pub first_visible: usize,
    /// A board to show beside the rows, and two lines to go under it.
    pub preview: Option<(&'a Board, [String; 2])>,
    pub message: Option<&'a Message>,
    pub small_print: String,
}

/// A page's title and the line under it.
pub(super) fn heading(scene: &mut Scene, title: &str, width: i32) {
    let theme = scene.theme();
    scene.text(title, Rect::new(12, 10, width, 24), Font::LARGE, Align::Left, theme.accent);
    scene.fill(Rect::new(0, 42, 400, 3), theme.dim);
}

impl List<'_> {
    /// Draws the whole screen.
    pub fn draw(&self, scene: &mut Scene) {
        heading(scene, &self.title, 376);
        let width = if self.preview.is_some() { 172 } else { 384 };
        let shown = self.rows.iter().enumerate().skip(self.first_visible).take(VISIBLE_ROWS);
        for (y, (place, row)) in (52..).step_by(ROW_HEIGHT as usize).zip(shown) {
            draw_row(scene, Rect::new(6, y, width, ROW_HEIGHT), place, row, place == self.selected);
        }
        if self.rows.len() > VISIBLE_ROWS {
            self.draw_scroll_bar(scene);
        }
        if let Some((board, lines)) = &self.preview {
            board::draw(scene, Rect::new(187, 54, 207, 207), board, None);
            let styles = [(272, Font::BODY, scene.theme().text), (294, Font::SMALL, scene.dim())];
            for (line, (y, font, color)) in lines.iter().zip(styles) {
                scene.text(line, Rect::new(187, y, 207, 16), font, Align::Centre, color);
            }
        }
        scene.footer(self.message);
        scene.small_print(&self.small_print, Phrase::EscBack, Control::Escape);
    }

    fn draw_scroll_bar(&self, scene: &mut Scene) {
        let track = Rect::new(393, 52, 4, ROW_HEIGHT * VISIBLE_ROWS as i32);
        let height = (track.height as usize * VISIBLE_ROWS / self.rows.len()).max(12) as i32;
        let travel = (track.height - height) as usize;
        let y = track.y + (travel * self.first_visible / (self.rows.len() - VISIBLE_ROWS)) as i32;
        scene.fill(track, scene.theme().hollow);
        scene.fill(Rect { y, height, ..track }, scene.theme().text);
        let above = Rect::new(390, track.y, 10, y + height / 2 - track.y);
        scene.button(Rect { height: track.height, ..above }, Control::Leap(1));
        scene.button(above, Control::Leap(-1));
    }
}

fn draw_row(scene: &mut Scene, area: Rect, place: usize, row: &Row, selected: bool) {
    let theme = scene.theme();
    if selected {
        scene.fill(area, theme.accent);
    }
    scene.button(area, Control::Row(place));
    let color = if selected { theme.ground } else { theme.text };
    let column = |x: i32, width| Rect { x: area.x + x, width, ..area };
    let mut write = |text: &str, room, align| _ = scene.text(text, room, Font::BODY, align, color);
    match row {
        Row::Plain(name) => write(name, column(6, area.width - 12), Align::Left),
        Row::Valued(name, value) => {
            write(name, column(6, 150), Align::Left);
            write(value, column(164, 214), Align::Centre);
        }
        Row::Dial(name, value) => {
            write(name, column(6, 150), Align::Left);
            write(value, column(184, 174), Align::Centre);
            let arrows = [("<", column(158, 26), -1), (">", column(358, 26), 1)];
            arrows.iter().for_each(|&(sign, room, _)| write(sign, room, Align::Centre));
            arrows.iter().for_each(|&(_, room, way)| scene.button(room, Control::Turn(place, way)));
        }
        Row::Game([date, size, tile, score, marks]) => {
            write(date, column(6, 100), Align::Left);
            write(size, column(112, 30), Align::Left);
            write(tile, column(150, 50), Align::Right);
            write(score, column(210, 110), Align::Right);
            write(marks, column(338, 40), Align::Left);
        }
    }
}
