//! Rows to choose from: a menu, the settings, a table of games. Only those in view are made.

use std::cell::Cell;

use taffy::style_helpers::length;

use super::design::{PADDING, SNUG};
use super::kit::item;
use super::widget::{Paint, Widget, Widgets, column, row, words};
use super::{Align, Command, Phrase, Role, Text};
use crate::media::gfx::Frame;
use crate::model::rules::Direction;

/// The width of a character in a table.
const CHARACTER: f32 = 6.0;

/// The player's place in a list.
#[derive(Clone, Default)]
pub struct Cursor {
    pub selected: usize,
    /// The first row in view, which only the layout knows.
    pub(super) first_in_view: Cell<usize>,
    /// How many rows are in view whole.
    pub(super) rows_in_view: Cell<usize>,
    /// The height that the list last had.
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
        let page = self.rows_in_view.get().max(1) as isize;
        let row = match command {
            Command::Move(Direction::Up) => now.checked_sub(1).unwrap_or(last),
            Command::Move(Direction::Down) => (now + 1) % rows,
            Command::Leap(way) => now.saturating_add_signed(way * page),
            Command::Seek(thousandths) => rows * thousandths / 1000,
            Command::Row(row) | Command::Hover(row) | Command::Turn(row, _) => row,
            _ => now,
        };
        self.selected = row.min(last);
        match command {
            Command::Slide(by) => {
                let slid = self.slid.get().unwrap_or(0);
                self.slid.set(Some(slid.saturating_add(by)));
            }
            Command::Move(_) | Command::Leap(_) | Command::Seek(_) => self.slid.set(None),
            _ => {}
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
    /// Whether its rows lie close together, as in a table.
    pub is_dense: bool,
    pub row: Box<dyn Fn(usize) -> Widget<'a> + 'a>,
}

impl<'a> List<'a> {
    fn view(self) -> Widget<'a> {
        Widget::new(Role::List, Paint::List(self)).named(Phrase::Menu).grow()
    }
}

/// A list with a card for each row. `row` makes what is on it, usually with [`item`].
pub fn list<'a>(
    cursor: &'a Cursor,
    count: usize,
    row: impl Fn(usize) -> Widget<'a> + 'a,
) -> Widget<'a> {
    List { cursor, count, is_dense: false, row: Box::new(row) }.view()
}

/// The same with the rows close together.
pub fn small_list<'a>(
    cursor: &'a Cursor,
    count: usize,
    row: impl Fn(usize) -> Widget<'a> + 'a,
) -> Widget<'a> {
    List { cursor, count, is_dense: true, row: Box::new(row) }.view()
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
    item(name).after(value).view()
}

/// The `place`th row, with a value that left and right change.
pub fn dial<'a>(place: usize, name: impl Into<Text>, value: impl Into<Text>) -> Widget<'a> {
    item(name).dial(place, value).view()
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
    let heads = table_line(&columns, columns.iter().map(|(head, ..)| words(head.clone()).dim()));
    let line = move |place| table_line(&columns, cells(place).into_iter().map(words));
    let body = match count {
        0 => words(Phrase::NoGamesYet).centre(),
        _ => small_list(cursor, count, line),
    };
    column([heads.padding(PADDING, 0.0), body]).gap(SNUG).grow()
}

fn table_line<'a>(columns: &[Column], cells: impl Widgets<'a>) -> Widget<'a> {
    let mut line = row([]).wrapping().styled(|style| style.gap.height = length(0.0));
    for (mut cell, &(_, characters, align)) in cells.into_iter().zip(columns) {
        let width = CHARACTER * f32::from(characters);
        cell.align = align;
        cell.style.flex_grow = width;
        cell.style.flex_basis = length(width);
        line.children.push(cell);
    }
    line
}
