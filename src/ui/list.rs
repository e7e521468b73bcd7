//! A page of rows to choose from: the menu, the settings, past games, folders.

use super::{Align, Control, Phrase, Scene, Text, board, text};
use crate::game::Game;
use crate::gfx::{Font, Rect};
use crate::rules::Direction;

/// How many rows a page shows at once.
pub const VISIBLE_ROWS: usize = 12;
const ROW_HEIGHT: i32 = 25;

/// One row of a page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Plain(Text),
    /// A name and its value.
    Valued(Text, Text),
    /// A name and a value that left and right change.
    Dial(Text, Text),
    /// A past game: date, size, top tile, score and marks.
    Game([String; 5]),
}

/// The player's place in a list.
#[derive(Clone, Copy, Default)]
pub struct Cursor {
    pub selected: usize,
    first_visible: usize,
}

/// What the player did with a row.
#[derive(Clone, Copy)]
pub enum Pick {
    Choose(usize),
    /// Left or right, as -1 or 1.
    Turn(usize, isize),
}

impl Pick {
    /// The row and the way that its value turns: choosing one is a turn forward.
    pub fn turn(self) -> (usize, isize) {
        match self {
            Pick::Choose(row) => (row, 1),
            Pick::Turn(row, step) => (row, step),
        }
    }
}

impl Cursor {
    /// Moves through a list of `rows`.
    pub fn control(&mut self, control: Control, rows: usize) -> Option<Pick> {
        let last = rows.checked_sub(1)?;
        let now = self.selected.min(last);
        let row = match control {
            Control::Step(Direction::Up) => now.checked_sub(1).unwrap_or(last),
            Control::Step(Direction::Down) => (now + 1) % rows,
            Control::Leap(way) => now.saturating_add_signed(way * VISIBLE_ROWS as isize),
            Control::Seek(thousandths) => rows * thousandths / 1000,
            Control::Row(row) | Control::Hover(row) | Control::Turn(row, _) => row,
            _ => now,
        }
        .min(last);
        self.selected = row;
        self.first_visible = self.first_visible.clamp((row + 1).saturating_sub(VISIBLE_ROWS), row);
        match control {
            Control::Enter | Control::Space | Control::Row(_) => Some(Pick::Choose(row)),
            Control::Step(Direction::Left) => Some(Pick::Turn(row, -1)),
            Control::Step(Direction::Right) => Some(Pick::Turn(row, 1)),
            Control::Turn(_, step) => Some(Pick::Turn(row, step)),
            _ => None,
        }
    }
}

/// What the page shows.
pub struct List<'a> {
    pub title: Text,
    pub rows: Vec<Row>,
    pub cursor: Cursor,
    /// A game to show beside the rows.
    pub preview: Option<&'a Game>,
    pub small_print: Text,
}

/// A page's title and the line under it.
pub fn heading(scene: &mut Scene, title: impl Into<Text>, width: i32) {
    let theme = scene.theme();
    scene.text(title, Rect::new(12, 10, width, 24), Font::LARGE, Align::Left, theme.accent);
    scene.fill(Rect::new(0, 42, 400, 3), theme.dim);
}

impl List<'_> {
    pub fn new(title: impl Into<Text>, rows: Vec<Row>, cursor: Cursor) -> Self {
        List { title: title.into(), rows, cursor, preview: None, small_print: text!(ListKeys) }
    }

    /// Draws the whole screen.
    pub fn draw(&self, scene: &mut Scene) {
        heading(scene, self.title.clone(), 376);
        let width = if self.preview.is_some() { 172 } else { 384 };
        let shown = self.rows.iter().enumerate().skip(self.cursor.first_visible).take(VISIBLE_ROWS);
        for (y, (place, row)) in (52..).step_by(ROW_HEIGHT as usize).zip(shown) {
            draw_row(
                scene,
                Rect::new(6, y, width, ROW_HEIGHT),
                place,
                row,
                place == self.cursor.selected.min(self.rows.len() - 1),
            );
        }
        if self.rows.len() > VISIBLE_ROWS {
            self.draw_scroll_bar(scene);
        }
        if let Some(game) = self.preview {
            let board = game.board();
            let lines = [
                text!(ScoreIs, score = game.score()),
                text!(MovesAndSeed, moves = game.moves(), seed = game.start().seed),
            ];
            board::draw(scene, Rect::new(187, 54, 207, 207), board, None);
            let styles = [(272, Font::BODY, scene.theme().text), (294, Font::SMALL, scene.dim())];
            for (line, (y, font, color)) in lines.into_iter().zip(styles) {
                scene.text(line, Rect::new(187, y, 207, 16), font, Align::Centre, color);
            }
        }
        scene.small_print(self.small_print.clone(), Phrase::EscBack, Control::Escape);
    }

    fn draw_scroll_bar(&self, scene: &mut Scene) {
        let track = Rect::new(393, 52, 4, ROW_HEIGHT * VISIBLE_ROWS as i32);
        let height = (track.height as usize * VISIBLE_ROWS / self.rows.len()).max(12) as i32;
        let travel = (track.height - height) as usize;
        let y = track.y
            + (travel * self.cursor.first_visible / (self.rows.len() - VISIBLE_ROWS)) as i32;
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
    let (language, mut write) = (scene.look.language, |text: &str, room, align| {
        _ = scene.text(text, room, Font::BODY, align, color)
    });
    match row {
        Row::Plain(name) => write(&name.say(language), column(6, area.width - 12), Align::Left),
        Row::Valued(name, value) => {
            write(&name.say(language), column(6, 150), Align::Left);
            write(&value.say(language), column(164, 214), Align::Centre);
        }
        Row::Dial(name, value) => {
            write(&name.say(language), column(6, 150), Align::Left);
            write(&value.say(language), column(184, 174), Align::Centre);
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
