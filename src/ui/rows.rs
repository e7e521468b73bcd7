//! Which rows of a list are in view, and painting them.

use std::collections::VecDeque;

use super::Command;
use super::layout::{Height, Placed};
use super::list::List;
use super::paint::{Behind, Painter};
use super::widget::{Widget, choice};
use crate::media::gfx::Rect;

/// A row, laid out at the top of the list's room.
type Row<'a> = (Widget<'a>, Placed);

/// The rows in view: the first one's place, how many of its pixels are hidden, and all of them.
type View<'a> = (usize, i32, VecDeque<Row<'a>>);

impl Painter<'_> {
    /// The rows in view, and a scroll bar if there are more.
    pub(super) fn list(&mut self, list: &List, room: Rect) {
        let (Some(last), cursor) = (list.count.checked_sub(1), list.cursor) else { return };
        let height = (room.height / list.count as i32).clamp(list.heights.0, list.heights.1);
        let (height, selected) = (height.max(self.scene.frame.finger), cursor.selected.min(last));
        // In a room of another size, the view is found afresh.
        if cursor.room.replace(Some(room.height)) != Some(room.height) {
            cursor.in_view.take();
            cursor.slid.take();
        }
        let row = |place| {
            let row = choice([(list.row)(place).grow()], Command::Row(place));
            let row = row.lit(place == selected).padding(4.0, 1.0).at_least(height as f32);
            let placed = self.place(&row, room, Height::OfContent);
            (row, placed)
        };
        let first = cursor.in_view.get().0.min(last);
        let view = match cursor.slid.get() {
            Some(hidden) => (first, hidden, VecDeque::from([row(first)])),
            None => {
                let lowest = (selected + 1).saturating_sub((room.height / height).max(1) as usize);
                whole_rows(first.clamp(lowest, selected), selected, last, room, row)
            }
        };
        // A row that is cut shows a finger that there is more. A laptop may be touched too.
        let is_cut = self.scene.frame.is_touch() || cursor.slid.get().is_some();
        let (first, hidden, shown) = if is_cut { fill(view, list.count, room, row) } else { view };
        cursor.slid.update(|slid| slid.map(|_| hidden));
        let (mut down, mut whole) = (-hidden, 0);
        let mut rows = Vec::new();
        for (row, mut placed) in shown {
            placed.lower(down);
            down += placed.area.height;
            whole += usize::from(!is_cut || room.holds(placed.area));
            rows.push((row, placed));
        }
        cursor.in_view.set((first, whole));
        if whole < list.count {
            let top = first as i32 * height + hidden.min(height);
            let all = list.count as i32 * height;
            let seen = if is_cut { room.height.min(all - top) } else { whole as i32 * height };
            self.scroll_bar(room, top..top + seen, all, [Command::Leap(-1), Command::Leap(1)]);
        }
        for (row, placed) in rows {
            match is_cut {
                true => self.paint_in(room, &row, &placed, Behind::Card),
                false => self.paint(&row, &placed, Behind::Card),
            }
        }
    }
}

/// As many whole rows as fit, from `first` or as much later as brings `selected` in.
fn whole_rows<'a>(
    mut first: usize,
    selected: usize,
    last: usize,
    room: Rect,
    row: impl Fn(usize) -> Row<'a>,
) -> View<'a> {
    let (mut shown, mut used, places) = (VecDeque::<Row>::new(), 0, first..=last);
    for place in places {
        let next = row(place);
        if place > selected && used + next.1.area.height > room.height {
            break;
        }
        used += next.1.area.height;
        shown.push_back(next);
        while used > room.height && first < place {
            used -= shown.pop_front().map_or(0, |(_, placed)| placed.area.height);
            first += 1;
        }
    }
    (first, 0, shown)
}

/// Adds rows to a view until it fills the room, and moves it back within the list's ends.
fn fill<'a>(
    (mut first, mut hidden, mut shown): View<'a>,
    count: usize,
    room: Rect,
    row: impl Fn(usize) -> Row<'a>,
) -> View<'a> {
    let height = |row: &Row| row.1.area.height;
    let mut used: i32 = shown.iter().map(height).sum();
    while used - hidden < room.height && first + shown.len() < count {
        let next = row(first + shown.len());
        used += height(&next);
        shown.push_back(next);
    }
    hidden = hidden.min(used - room.height);
    while hidden < 0 && first > 0 {
        first -= 1;
        shown.push_front(row(first));
        hidden += height(&shown[0]);
    }
    while let Some(gone) = shown.pop_front_if(|row| height(row) <= hidden) {
        (first, hidden) = (first + 1, hidden - height(&gone));
    }
    (first, hidden.max(0), shown)
}
