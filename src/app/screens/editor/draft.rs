//! A board that is being set up, with every change to it.

use crate::model::rules::{Board, Cell, Rank, Size};

/// So many changes can be taken back.
const MOST_STEPS: usize = 500;

/// A board, and the tiles that a smaller size has put out of view.
#[derive(Clone, Copy, PartialEq)]
struct State {
    size: Size,
    /// The largest board there is, with this one in its top left.
    whole: Board,
}

impl State {
    fn of(board: Board) -> State {
        let longest = *Size::SIDES.end();
        State { size: board.size(), whole: board.resized(Size::of(longest, longest)) }
    }
}

/// The editor's board.
pub struct Draft {
    now: State,
    /// The oldest first.
    earlier: Vec<State>,
}

impl Draft {
    /// A draft that starts from `board`.
    pub fn of(board: Board) -> Draft {
        Draft { now: State::of(board), earlier: Vec::new() }
    }

    /// The board as it stands.
    pub fn board(&self) -> Board {
        self.now.whole.resized(self.now.size)
    }

    /// Whether there is a change to take back.
    pub fn is_changed(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Puts another board in its place.
    pub fn replace(&mut self, board: Board) {
        self.change(State::of(board));
    }

    /// Puts a tile in a cell, or empties it for the rank 0.
    pub fn put(&mut self, cell: Cell, rank: Rank) {
        let [row, column] = self.now.size.place(cell);
        let mut whole = self.now.whole;
        whole.put(row * whole.size().cols() + column, rank);
        self.change(State { whole, ..self.now });
    }

    /// Gives it another size. Tiles that no longer fit come back with a larger one.
    pub fn resize(&mut self, size: Size) {
        self.change(State { size, ..self.now });
    }

    /// Takes the last change back, if there is one.
    pub fn undo(&mut self) {
        if let Some(before) = self.earlier.pop() {
            self.now = before;
        }
    }

    fn change(&mut self, next: State) {
        if next == self.now {
            return;
        }
        if self.earlier.len() == MOST_STEPS {
            self.earlier.remove(0);
        }
        self.earlier.push(self.now);
        self.now = next;
    }
}
