//! Rows to choose from: a menu, the settings, a table of games. Only those in view are made.

use std::cell::Cell;

use taffy::style_helpers::length;

use super::widget::{Paint, Widget, Widgets, card, choice, row, words};
use super::{Align, Command, Phrase, Role, Text};
use crate::media::gfx::Frame;
use crate::media::language::text;
use crate::model::rules::Direction;

/// The player's place in a list.
#[derive(Clone, Default)]
pub struct Cursor {
    pub selected: usize,
    /// The first row in view and how many are, which only the layout knows.
    pub(super) in_view: Cell<(usize, usize)>,
    pub(super) room: Cell<Option<i32>>,
    /// Once a finger has moved the view: how many pixels past the first row's top it begins. The
    /// chosen row may then be out of view.
    pub(super) slid: Cell<Option<i32>>,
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
    pub fn follow(&mut self, command: Command, rows: usize) -> Option<Pick> {
        let last = rows.checked_sub(1)?;
        let now = self.selected.min(last);
        let row = match command {
            Command::Move(Direction::Up) => now.checked_sub(1).unwrap_or(last),
            Command::Move(Direction::Down) => (now + 1) % rows,
            Command::Leap(way) => {
                now.saturating_add_signed(way * self.in_view.get().1.max(1) as isize)
            }
            Command::Slide(by) => {
                self.slid.set(Some(self.slid.get().unwrap_or(0).saturating_add(by)));
                now
            }
            Command::Seek(thousandths) => rows * thousandths / 1000,
            Command::Row(row) | Command::Hover(row) | Command::Turn(row, _) => row,
            _ => now,
        };
        self.selected = row.min(last);
        if matches!(command, Command::Move(_) | Command::Leap(_) | Command::Seek(_)) {
            self.slid.set(None);
        }
        match command {
            Command::Choose | Command::Row(_) => Some(Pick::Choose(self.selected)),
            Command::Move(Direction::Left) => Some(Pick::Turn(self.selected, -1)),
            Command::Move(Direction::Right) => Some(Pick::Turn(self.selected, 1)),
            Command::Turn(_, step) => Some(Pick::Turn(self.selected, step)),
            _ => None,
        }
    }

    /// A finger can't hover. So in a list with buttons for its chosen row, a first tap only chooses.
    pub fn tapped(&self, command: Command, frame: Frame) -> Command {
        match command {
            Command::Row(row) if frame.is_touch() && row != self.selected => Command::Hover(row),
            command => command,
        }
    }

    /// The row that was chosen, for a list whose rows have no values.
    pub fn choose(&mut self, command: Command, rows: usize) -> Option<usize> {
        match self.follow(command, rows)? {
            Pick::Choose(row) => Some(row),
            Pick::Turn(..) => None,
        }
    }
}

pub(super) struct List<'a> {
    pub cursor: &'a Cursor,
    pub count: usize,
    /// A short list spreads out from the first height to the second, for the eye and the finger.
    pub heights: (i32, i32),
    pub row: Box<dyn Fn(usize) -> Widget<'a> + 'a>,
}

fn rows<'a>(list: List<'a>) -> Widget<'a> {
    let least = (list.count as f32 * list.heights.0 as f32).clamp(32.0, 80.0);
    Widget::new(Role::List, Paint::List(list)).named(Phrase::Menu).grow().at_least(least)
}

/// A list on a card. `row` makes what is in a row.
pub fn list<'a>(
    cursor: &'a Cursor,
    count: usize,
    row: impl Fn(usize) -> Widget<'a> + 'a,
) -> Widget<'a> {
    card([rows(List { cursor, count, heights: (21, 44), row: Box::new(row) })]).grow()
}

/// The same for rows of small text.
pub fn small_list<'a>(
    cursor: &'a Cursor,
    count: usize,
    row: impl Fn(usize) -> Widget<'a> + 'a,
) -> Widget<'a> {
    card([rows(List { cursor, count, heights: (16, 26), row: Box::new(row) })]).grow()
}

/// A list of plain names.
pub fn menu<'a>(
    cursor: &'a Cursor,
    names: impl IntoIterator<Item = impl Into<Text>>,
) -> Widget<'a> {
    let names: Vec<Text> = names.into_iter().map(Into::into).collect();
    list(cursor, names.len(), move |place| entry(names[place].clone()))
}

/// A row's name.
pub fn entry<'a>(name: impl Into<Text>) -> Widget<'a> {
    words(name).body()
}

/// A row with a name and something beside it, or under it where they don't both fit.
pub fn valued<'a>(name: impl Into<Text>, value: Widget<'a>) -> Widget<'a> {
    let value = value.share(0.47).styled(|style| style.flex_grow = 1.0);
    row([entry(name).styled(|style| style.flex_grow = 1000.0), value]).tight().wrapping().middle()
}

/// The `place`th row, with a value that left and right change.
pub fn dial<'a>(place: usize, name: impl Into<Text>, value: impl Into<Text>) -> Widget<'a> {
    let (name, value) = (name.into(), value.into());
    // A screen reader meets the arrows of many rows, and must hear whose each is.
    let label = |detail: Text| text!(Named, name = name.clone(), cause = detail);
    let turn = |sign, way: Phrase, step| {
        choice([entry(sign).centre().stretch()], Command::Turn(place, step))
            .named(label(way.into()))
            .padding(7.0, 0.0)
    };
    let shown = entry(value.clone()).most_lines(1).centre().stretch();
    let dial = row([turn("<", Phrase::Earlier, -1), shown, turn(">", Phrase::Later, 1)]).tight();
    valued(name.clone(), dial).named(label(value))
}

/// A table's column: its head, the characters that its cells need, and how they sit in it.
pub type Column = (Text, u8, Align);

/// A table with heads. Where it is too narrow, a row goes on in a second line.
pub fn table<'a>(
    cursor: &'a Cursor,
    columns: Vec<Column>,
    count: usize,
    cells: impl Fn(usize) -> Vec<Text> + 'a,
) -> Widget<'a> {
    fn line<'a>(columns: &[Column], cells: impl Widgets<'a>) -> Widget<'a> {
        let cell = |(cell, &(_, width, align)): (Widget<'a>, &Column)| {
            let width = 6.0 * f32::from(width);
            align.apply(cell).styled(|style| {
                (style.flex_grow, style.flex_basis) = (width, length(width));
                style.min_size.width = length(width);
            })
        };
        let cells = row(cells.into_iter().zip(columns).map(cell)).wrapping();
        cells.styled(|style| style.gap.height = length(0.0))
    }
    let heads = line(&columns, columns.iter().map(|(head, ..)| words(head.clone()).dim()));
    let row = Box::new(move |place| line(&columns, cells(place).into_iter().map(words)));
    let body = match count {
        0 => words(Phrase::NoGamesYet).centre().grow(),
        _ => rows(List { cursor, count, heights: (16, 26), row }),
    };
    card([heads.padding(4.0, 0.0), body]).gap(2.0).grow()
}
