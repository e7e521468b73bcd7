//! Which rows of a list are in view, and painting them.

use std::collections::VecDeque;

use super::Command;
use super::design::{self, GAP, PADDING, SNUG};
use super::layout::{Height, Placed};
use super::list::List;
use super::paint::{Behind, Painter, Scrolling};
use super::widget::{Paint, Widget, choice, column};
use crate::media::gfx::Rect;
use taffy::style_helpers::length;

/// The least height of a row in a compact frame, where there is a mouse.
const SNUG_ROW: i32 = 22;

/// A row and the gap under it, laid out at the top of the list's room.
struct Row<'a> {
    widget: Widget<'a>,
    placed: Placed,
}

impl Row<'_> {
    fn height(&self) -> i32 {
        self.placed.area.height
    }
}

/// The rows in view.
struct View<'a> {
    /// The first one's place in the list.
    first: usize,
    /// How many of its pixels are above the room.
    hidden: i32,
    rows: VecDeque<Row<'a>>,
}

impl Painter<'_> {
    /// The rows in view, and a scroll bar if there are more.
    pub(super) fn list(&mut self, list: &List, room: Rect) {
        if list.count == 0 {
            return;
        }
        let cursor = list.cursor;
        let mut view = self.find_view(list, room);
        // A row that is cut shows that there is more.
        view.fill(list.count, room, |place| self.row(list, place, room));
        if cursor.slid.get().is_some() {
            cursor.slid.set(Some(view.hidden));
        }
        let mut down = -view.hidden;
        let mut whole = 0;
        for row in &mut view.rows {
            row.placed.lower(down);
            down += row.height();
            if room.holds(row.placed.children[0].area) {
                whole += 1;
            }
        }
        cursor.first_in_view.set(view.first);
        cursor.rows_in_view.set(whole);
        if whole < list.count {
            // The rows out of view are taken to be as high as those in it.
            let pitch = view.height() / view.rows.len().max(1) as i32;
            let all = list.count as i32 * pitch;
            let top = (view.first as i32 * pitch + view.hidden).min(all - room.height).max(0);
            let scrolling = Scrolling { up: Command::Leap(-1), down: Command::Leap(1) };
            self.scroll_bar(room, top..all.min(top + room.height), all, scrolling);
        }
        for row in view.rows {
            self.paint_in(room, &row.widget, &row.placed, Behind::Ground);
        }
    }

    /// Where a finger has left the view, or else the nearest view that has the chosen row.
    fn find_view<'a>(&self, list: &List<'a>, room: Rect) -> View<'a> {
        let cursor = list.cursor;
        // In a room of another size, the view is found afresh.
        if cursor.room.get() != Some(room.height) {
            cursor.room.set(Some(room.height));
            cursor.first_in_view.set(0);
            cursor.slid.set(None);
        }
        let last = list.count - 1;
        let first = cursor.first_in_view.get().min(last);
        if let Some(hidden) = cursor.slid.get() {
            return View { first, hidden, rows: [self.row(list, first, room)].into() };
        }
        let selected = cursor.selected.min(last);
        let mut view = View { first: selected, hidden: 0, rows: VecDeque::new() };
        view.rows.push_back(self.row(list, selected, room));
        while view.first > first {
            let above = self.row(list, view.first - 1, room);
            if view.height() + above.height() > room.height {
                break;
            }
            view.first -= 1;
            view.rows.push_front(above);
        }
        view
    }

    fn row<'a>(&self, list: &List<'a>, place: usize, room: Rect) -> Row<'a> {
        let frame = self.scene.frame;
        let is_snug = design::is_compact(frame);
        let gap = if is_snug { SNUG } else { GAP };
        let height = if is_snug { SNUG_ROW } else { design::control_height(frame) };
        let is_chosen = place == list.cursor.selected.min(list.count - 1);
        let face = choice([(list.row)(place).grow()], Command::Row(place)).lit(is_chosen);
        let face = Widget { paint: Paint::Card, ..face }.at_least(height as f32);
        let mut widget = column([face.padding(PADDING, if is_snug { SNUG + 1.0 } else { GAP })]);
        if place + 1 < list.count {
            widget.style.padding.bottom = length(gap);
        }
        let placed = self.place(&widget, room, Height::OfContent);
        Row { widget, placed }
    }
}

impl<'a> View<'a> {
    fn height(&self) -> i32 {
        self.rows.iter().map(Row::height).sum()
    }

    /// Adds rows until the room is filled, and moves the view back within the list's ends.
    fn fill(&mut self, count: usize, room: Rect, row: impl Fn(usize) -> Row<'a>) {
        while self.height() - self.hidden < room.height && self.first + self.rows.len() < count {
            self.rows.push_back(row(self.first + self.rows.len()));
        }
        self.hidden = self.hidden.min(self.height() - room.height);
        while self.hidden < 0 && self.first > 0 {
            self.first -= 1;
            let above = row(self.first);
            self.hidden += above.height();
            self.rows.push_front(above);
        }
        while self.rows.len() > 1 && self.rows[0].height() <= self.hidden {
            self.hidden -= self.rows[0].height();
            self.rows.pop_front();
            self.first += 1;
        }
        self.hidden = self.hidden.max(0);
    }
}
