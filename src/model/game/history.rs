//! A line's turns, in chunks.
//!
//! Each chunk begins with a position, so reaching any move replays less than a chunk. Full chunks are
//! shared between clones and between lines, so neither costs more in a long game.

use std::cmp::Ordering;
use std::sync::Arc;
use std::{fmt, iter, ptr};

use super::{Position, Turn};

/// The turns in a full chunk.
const CHUNK: usize = 32;

/// A run of turns, with the position before its first.
#[derive(Clone, Debug)]
struct Chunk {
    number: usize,
    first: Position,
    turns: [Turn; CHUNK],
    before: Option<Arc<Chunk>>,
    /// A chunk further back, chosen so that any chunk is a logarithmic number of steps away.
    jump: Option<Arc<Chunk>>,
}

/// Drops one chunk at a time, as recursion would overflow the stack in a long game.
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

/// The turns of one line.
#[derive(Clone)]
pub struct History {
    /// The last chunk, which is never full.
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
            self.open.number = full.number + 1;
            self.open.first = after.clone();
            self.open.jump = Some(Chunk::jump_after(&full));
            self.open.before = Some(full);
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
        for &turn in &chunk.turns[..moves % CHUNK] {
            position.repeat(turn);
        }
        position
    }

    /// How many turns the two have in common from the start.
    pub fn shared_with(&self, other: &History) -> usize {
        let mut shared = self.len.min(other.len);
        let pairs = self.chunk_of(shared).back().zip(other.chunk_of(shared).back());
        for (own, theirs) in pairs {
            if ptr::eq(own, theirs) {
                // Every earlier chunk is shared too.
                break;
            }
            let first_difference = own.turns.iter().zip(&theirs.turns).position(|(a, b)| a != b);
            if let Some(place) = first_difference {
                shared = shared.min(own.number * CHUNK + place);
            }
        }
        shared
    }

    /// An order in which lines that share much are neighbours.
    pub fn compare(&self, other: &History) -> Ordering {
        let parted = self.shared_with(other);
        self.get(parted).cmp(&other.get(parted))
    }

    fn chunk_of(&self, index: usize) -> &Chunk {
        let wanted = index / CHUNK;
        let mut chunk = &self.open;
        while chunk.number > wanted
            && let Some(before) = &chunk.before
        {
            chunk = match &chunk.jump {
                Some(jump) if jump.number >= wanted => jump,
                _ => before,
            };
        }
        chunk
    }
}

impl Chunk {
    /// Where the chunk that follows `full` jumps to.
    fn jump_after(full: &Arc<Chunk>) -> Arc<Chunk> {
        // Two jumps of one length make one of twice that, as in a skew-binary list.
        if let Some(near) = &full.jump
            && let Some(far) = &near.jump
            && full.number - near.number == near.number - far.number
        {
            return Arc::clone(far);
        }
        Arc::clone(full)
    }

    /// This chunk and each one before it.
    fn back(&self) -> impl Iterator<Item = &Chunk> {
        iter::successors(Some(self), |chunk| chunk.before.as_deref())
    }
}

impl fmt::Debug for History {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.turns_from(0).map(|turn| turn.direction().letter()).collect::<String>())
    }
}
