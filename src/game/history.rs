//! A game's turns, in pages.
//!
//! Each page begins with a position, so reaching any move replays less than a page. Full pages are
//! shared between clones, so handing a million-move game to the disk thread copies one page.

use std::sync::Arc;

use super::{Position, Turn};

const PAGE: usize = 256;

#[derive(Clone, Debug)]
struct Page {
    first: Position,
    turns: Vec<Turn>,
}

#[derive(Clone, Debug)]
pub struct History {
    full: Arc<Vec<Arc<Page>>>,
    /// Always shorter than a page.
    open: Page,
}

impl History {
    pub fn new(first: Position) -> History {
        History { full: Arc::default(), open: Page { first, turns: Vec::new() } }
    }

    pub fn len(&self) -> usize {
        self.full.len() * PAGE + self.open.turns.len()
    }

    pub fn get(&self, index: usize) -> Option<Turn> {
        (index < self.len()).then(|| self.page_of(index).turns[index % PAGE])
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> + '_ {
        self.full.iter().flat_map(|page| &page.turns).chain(&self.open.turns).copied()
    }

    /// Adds a turn that led to `after`.
    pub fn push(&mut self, turn: Turn, after: &Position) {
        self.open.turns.push(turn);
        if self.open.turns.len() == PAGE {
            let next = Page { first: after.clone(), turns: Vec::with_capacity(PAGE) };
            Arc::make_mut(&mut self.full).push(Arc::new(std::mem::replace(&mut self.open, next)));
        }
    }

    /// Keeps the first `len` turns; `len` is at most the length.
    pub fn truncate(&mut self, len: usize) {
        if let Some(page) = self.full.get(len / PAGE) {
            self.open = Page::clone(page);
            Arc::make_mut(&mut self.full).truncate(len / PAGE);
        }
        self.open.turns.truncate(len % PAGE);
    }

    /// The position after `moves` turns; `moves` is at most the length.
    pub fn position_at(&self, moves: usize) -> Position {
        let page = self.page_of(moves);
        let mut position = page.first.clone();
        for turn in &page.turns[..moves % PAGE] {
            position.play(turn.direction());
        }
        position
    }

    fn page_of(&self, index: usize) -> &Page {
        self.full.get(index / PAGE).map_or(&self.open, |page| page)
    }
}
