//! Rows to choose from: a menu, the settings, a table of games.

use super::page::TALL_CONTENT;
use super::{Align, Control, Scene, Text, board, numbers, text};
use crate::game::Game;
use crate::gfx::{Color, Font, Rect};
use crate::rules::Direction;

/// How many rows a list shows at once.
const VISIBLE_ROWS: usize = 13;
const ROW_HEIGHT: i32 = 24;

/// One row of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    Plain(Text),
    /// A name and its value.
    Valued(Text, Text),
    /// A name and a value that left and right change.
    Dial(Text, Text),
    /// A name, what was typed, and a prompt.
    Field(Text, String, Text),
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
        };
        let row = row.min(last);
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

    /// The row that was chosen, for a list whose rows have no values.
    pub fn choose(&mut self, control: Control, rows: usize) -> Option<usize> {
        match self.control(control, rows)? {
            Pick::Choose(row) => Some(row),
            Pick::Turn(..) => None,
        }
    }
}

/// A table's column: its head, its width and how its cells sit in it.
pub type Column = (Text, i32, Align);

impl Scene {
    /// A list that fills the page, or its left half beside a game.
    pub fn list(&mut self, rows: &[Row], cursor: Cursor, preview: Option<&Game>) {
        let area = Rect {
            width: if preview.is_some() { 170 } else { TALL_CONTENT.width },
            ..TALL_CONTENT
        };
        self.card(area);
        // A short list spreads out a little, for the eye and for the finger.
        let height = ((area.height - 12) / rows.len().max(1) as i32).clamp(ROW_HEIGHT, 31);
        self.rows(area.inset(6), height, rows.len(), cursor, |scene, place, area, color| {
            scene.row(&rows[place], place, area, color, place == cursor.selected);
        });
        if let Some(game) = preview {
            board::draw(self, Rect::new(185, 40, 207, 207), game.board(), None);
            self.card(Rect::new(185, 253, 207, 113));
            let (room, theme) = (Rect::new(193, 260, 191, 18), self.theme());
            self.small(text!(Score), room, Align::Left, theme.dim);
            self.figure(
                &game.score().to_string(),
                Rect { x: 250, width: 134, ..room },
                Align::Right,
                theme.accent,
            );
            let facts = [
                (text!(Game), numbers::kind(game.kind())),
                (text!(Moves), game.moves().into()),
                (text!(SeedSmall), game.start().seed.into()),
                (text!(Aids), numbers::aids(game.marks_at_cursor(), false)),
            ];
            self.facts(Rect { y: 283, ..room }, 19, facts);
        }
    }

    /// A table with column heads. `cells` is asked only for the rows in view.
    pub fn table(
        &mut self,
        area: Rect,
        columns: &[Column],
        count: usize,
        cursor: Cursor,
        cells: impl Fn(usize) -> Vec<Text>,
    ) {
        let write = |scene: &mut Scene, row: Rect, cells: Vec<Text>, color| {
            let mut x = row.x + 3;
            for (cell, &(_, width, align)) in cells.into_iter().zip(columns) {
                scene.small(cell, Rect { x, width, ..row }, align, color);
                x += width + 6;
            }
        };
        self.card(area);
        let inside = area.inset(3);
        write(
            self,
            Rect { height: 16, ..inside },
            columns.iter().map(|column| column.0.clone()).collect(),
            self.theme().dim,
        );
        let body = Rect { y: inside.y + 17, height: inside.height - 17, ..inside };
        let height = (body.height / VISIBLE_ROWS as i32).max(15);
        self.rows(body, height, count, cursor, |scene, place, row, color| {
            write(scene, row, cells(place), color)
        });
        if count == 0 {
            self.small(text!(NoGamesYet), body, Align::Centre, self.theme().text);
        }
    }

    /// The rows in view, the selection, and a scroll bar if there are more.
    fn rows(
        &mut self,
        room: Rect,
        height: i32,
        count: usize,
        cursor: Cursor,
        draw: impl Fn(&mut Scene, usize, Rect, Color),
    ) {
        let (theme, hidden) = (self.theme(), count.saturating_sub(VISIBLE_ROWS));
        let (first, width) =
            (cursor.first_visible.min(hidden), room.width - if hidden > 0 { 7 } else { 0 });
        for (y, place) in (room.y..).step_by(height as usize).zip(first..count).take(VISIBLE_ROWS) {
            let (area, is_selected) =
                (Rect::new(room.x, y, width, height), place == cursor.selected.min(count - 1));
            if is_selected {
                self.rounded(area, theme.accent);
            }
            self.button(area, Control::Row(place));
            draw(self, place, area, if is_selected { theme.ground } else { theme.text });
        }
        if hidden > 0 {
            let track = Rect { x: room.right() - 4, width: 4, ..room };
            let height = (track.height as usize * VISIBLE_ROWS / count).max(12) as i32;
            let y = track.y + ((track.height - height) as usize * first / hidden.max(1)) as i32;
            self.fill(track, theme.track());
            self.fill(Rect { y, height, ..track }, theme.dim);
            self.button(track.inset(-3), Control::Leap(1));
            self.button(
                Rect { height: y + height / 2 - track.y, ..track }.inset(-3),
                Control::Leap(-1),
            );
        }
    }

    fn row(&mut self, row: &Row, place: usize, area: Rect, color: Color, is_selected: bool) {
        let column = |x: i32, width| Rect { x: area.x + x, width, ..area };
        let (Row::Plain(name) | Row::Valued(name, _) | Row::Dial(name, _) | Row::Field(name, ..)) =
            row;
        let width = if matches!(row, Row::Plain(_)) { area.width - 12 } else { 160 };
        self.text(name.clone(), column(6, width), Font::BODY, Align::Left, color);
        let right = area.width - 170;
        match row {
            Row::Plain(_) => {}
            Row::Valued(_, value) => {
                _ = self.text(
                    value.clone(),
                    column(170, right - 4),
                    Font::BODY,
                    Align::Centre,
                    color,
                )
            }
            Row::Dial(_, value) => {
                self.text(value.clone(), column(190, right - 40), Font::BODY, Align::Centre, color);
                for (sign, room, step) in
                    [("<", column(168, 24), -1), (">", column(area.width - 24, 24), 1)]
                {
                    self.text(sign, room, Font::BODY, Align::Centre, color);
                    self.button(room, Control::Turn(place, step));
                }
            }
            Row::Field(_, typed, prompt) => {
                self.text_field(column(172, right - 4).inset(3), typed, prompt.clone(), is_selected)
            }
        }
    }
}
