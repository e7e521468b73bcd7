//! A line's turns, in pages.
//!
//! Each page begins with a position, so reaching any move replays less than a page. Full pages are
//! shared between clones and between lines, so neither costs more in a long game.

use std::cmp::Ordering;
use std::sync::Arc;

use super::{Position, Turn};

const PAGE: usize = 32;

#[derive(Clone, Debug)]
struct Page {
    number: usize,
    first: Position,
    turns: [Turn; PAGE],
    before: Option<Arc<Page>>,
    /// A page further back, chosen so that any page is a logarithmic number of steps away.
    jump: Option<Arc<Page>>,
}

/// One page at a time, as recursion would overflow the stack in a long game.
impl Drop for Page {
    fn drop(&mut self) {
        self.jump = None;
        let mut before = self.before.take();
        while let Some(mut page) = before.and_then(Arc::into_inner) {
            page.jump = None;
            before = page.before.take();
        }
    }
}

#[derive(Clone)]
pub struct History {
    /// Never full.
    open: Page,
    len: usize,
}

impl History {
    pub fn new(first: Position) -> History {
        History {
            open: Page { number: 0, first, turns: [Turn(0); PAGE], before: None, jump: None },
            len: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn get(&self, index: usize) -> Option<Turn> {
        (index < self.len).then(|| self.page_of(index).turns[index % PAGE])
    }

    /// The turns from `first` on.
    pub fn turns_from(&self, first: usize) -> impl Iterator<Item = Turn> + '_ {
        let pages: Vec<_> =
            self.open.back().take_while(|page| page.number >= first / PAGE).collect();
        pages
            .into_iter()
            .rev()
            .flat_map(|page| page.turns)
            .skip(first % PAGE)
            .take(self.len - first)
    }

    /// Adds a turn that led to `after`.
    pub fn push(&mut self, turn: Turn, after: &Position) {
        self.open.turns[self.len % PAGE] = turn;
        self.len += 1;
        if self.len.is_multiple_of(PAGE) {
            let full = Arc::new(self.open.clone());
            // Two jumps of one length make one of twice that, as in a skew-binary list.
            let doubled = full.jump.as_ref().and_then(|near| {
                near.jump
                    .clone()
                    .filter(|far| full.number - near.number == near.number - far.number)
            });
            (self.open.number, self.open.first) = (full.number + 1, after.clone());
            (self.open.jump, self.open.before) = (doubled.or(Some(full.clone())), Some(full));
        }
    }

    /// Keeps the first `len` turns; `len` is at most the length.
    pub fn truncate(&mut self, len: usize) {
        if len / PAGE != self.open.number {
            self.open = self.page_of(len).clone();
        }
        self.len = len;
    }

    /// The position after `moves` turns; `moves` is at most the length.
    pub fn position_at(&self, moves: usize) -> Position {
        let page = self.page_of(moves);
        let mut position = page.first.clone();
        page.turns[..moves % PAGE].iter().for_each(|&turn| _ = position.repeat(turn));
        position
    }

    /// How many turns the two have in common from the start.
    pub fn shared_with(&self, other: &History) -> usize {
        let most = self.len.min(other.len);
        let pairs = self.page_of(most).back().zip(other.page_of(most).back());
        let parted = pairs.take_while(|(one, other)| !std::ptr::eq(*one, *other)).filter_map(
            |(one, other)| {
                Some(
                    one.number * PAGE
                        + one.turns.iter().zip(other.turns).position(|(a, b)| *a != b)?,
                )
            },
        );
        parted.fold(most, usize::min)
    }

    /// An order in which lines that share much are neighbours.
    pub fn compare(&self, other: &History) -> Ordering {
        let parted = self.shared_with(other);
        self.get(parted).cmp(&other.get(parted))
    }

    fn page_of(&self, index: usize) -> &Page {
        let (mut page, wanted) = (&self.open, index / PAGE);
        while page.number > wanted
            && let Some(before) = &page.before
        {
            page = page.jump.as_ref().filter(|jump| jump.number >= wanted).unwrap_or(before);
        }
        page
    }
}

impl Page {
    fn back(&self) -> impl Iterator<Item = &Page> {
        std::iter::successors(Some(self), |page| page.before.as_deref())
    }
}

impl std::fmt::Debug for History {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.turns_from(0).map(|turn| turn.direction().letter()).collect::<String>())
    }
}
