//! A line's turns, in chunks.
//!
//! Each chunk begins with a position, so reaching any move replays less than a chunk. Full chunks are
//! shared between clones and between lines, so neither costs more in a long game.

use std::cmp::Ordering;
use std::sync::Arc;

use super::{Position, Turn};

const CHUNK: usize = 32;

#[derive(Clone, Debug)]
struct Chunk {
    number: usize,
    first: Position,
    turns: [Turn; CHUNK],
    before: Option<Arc<Chunk>>,
    /// A chunk further back, chosen so that any chunk is a logarithmic number of steps away.
    jump: Option<Arc<Chunk>>,
}

/// One chunk at a time, as recursion would overflow the stack in a long game.
impl Drop for Chunk {
    fn drop(&mut self) {
        self.jump = None;
        let mut before = self.before.take();
        while let Some(mut chunk) = before.and_then(Arc::into_inner) {
            chunk.jump = None;
            before = chunk.before.take();
        }
    }
}

#[derive(Clone)]
pub struct History {
    /// Never full.
    open: Chunk,
    len: usize,
}

impl History {
    pub fn new(first: Position) -> History {
        History {
            open: Chunk { number: 0, first, turns: [Turn(0); CHUNK], before: None, jump: None },
            len: 0,
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn get(&self, index: usize) -> Option<Turn> {
        (index < self.len).then(|| self.chunk_of(index).turns[index % CHUNK])
    }

    /// The turns from `first` on.
    pub fn turns_from(&self, first: usize) -> impl Iterator<Item = Turn> + '_ {
        let chunks: Vec<_> =
            self.open.back().take_while(|chunk| chunk.number >= first / CHUNK).collect();
        chunks
            .into_iter()
            .rev()
            .flat_map(|chunk| chunk.turns)
            .skip(first % CHUNK)
            .take(self.len - first)
    }

    /// Adds a turn that led to `after`.
    pub fn push(&mut self, turn: Turn, after: &Position) {
        self.open.turns[self.len % CHUNK] = turn;
        self.len += 1;
        if self.len.is_multiple_of(CHUNK) {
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
        if len / CHUNK != self.open.number {
            self.open = self.chunk_of(len).clone();
        }
        self.len = len;
    }

    /// The position after `moves` turns; `moves` is at most the length.
    pub fn position_at(&self, moves: usize) -> Position {
        let chunk = self.chunk_of(moves);
        let mut position = chunk.first.clone();
        chunk.turns[..moves % CHUNK].iter().for_each(|&turn| _ = position.repeat(turn));
        position
    }

    /// How many turns the two have in common from the start.
    pub fn shared_with(&self, other: &History) -> usize {
        let most = self.len.min(other.len);
        let pairs = self.chunk_of(most).back().zip(other.chunk_of(most).back());
        let parted = pairs.take_while(|(one, other)| !std::ptr::eq(*one, *other)).filter_map(
            |(one, other)| {
                Some(
                    one.number * CHUNK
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

    fn chunk_of(&self, index: usize) -> &Chunk {
        let (mut chunk, wanted) = (&self.open, index / CHUNK);
        while chunk.number > wanted
            && let Some(before) = &chunk.before
        {
            chunk = chunk.jump.as_ref().filter(|jump| jump.number >= wanted).unwrap_or(before);
        }
        chunk
    }
}

impl Chunk {
    fn back(&self) -> impl Iterator<Item = &Chunk> {
        std::iter::successors(Some(self), |chunk| chunk.before.as_deref())
    }
}

impl std::fmt::Debug for History {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.turns_from(0).map(|turn| turn.direction().letter()).collect::<String>())
    }
}
