//! Rows to choose from: a menu, the settings, a table of games. Only those in view are made.

use std::cell::Cell;

use super::widget::{Paint, Widget};
use super::{Command, Phrase, Role};
use crate::model::rules::Direction;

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
    pub row: Box<dyn Fn(usize) -> Widget<'a> + 'a>,
}

/// A list with a card for each row. `row` makes what is on it, usually with an item of the kit.
pub fn list<'a>(
    cursor: &'a Cursor,
    count: usize,
    row: impl Fn(usize) -> Widget<'a> + 'a,
) -> Widget<'a> {
    let list = List { cursor, count, row: Box::new(row) };
    Widget::new(Role::List, Paint::List(list)).named(Phrase::Menu).grow()
}
