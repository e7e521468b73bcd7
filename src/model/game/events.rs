//! What happens in a game, as data that motion and sound both follow.

use crate::model::rules::{Board, Direction, Path, Rank};

/// A move that was made: where each tile went.
#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    pub paths: Vec<Path>,
    pub points: u64,
}

impl Move {
    /// What `direction` does to the board `before`.
    pub fn new(before: &Board, direction: Direction) -> Move {
        let mut paths = Vec::new();
        let slid = before.slide_with(direction, |path| paths.push(path));
        Move { paths, points: slid.map_or(0, |slid| slid.points) }
    }

    /// The largest tile that a merge made.
    pub fn top_merge(&self) -> Option<Rank> {
        self.paths.iter().filter(|path| path.merges).map(|path| path.rank + 1).max()
    }
}

/// One thing that has happened. A move may bring several, in this order.
#[derive(Clone, Debug, PartialEq)]
pub enum GameEvent {
    /// The board changed without a move: by undo, or to another game.
    Jumped,
    Blocked(Direction),
    Slid(Move),
    /// The largest tile that the move made.
    Merged(Rank),
    /// A tile larger than any on the board before.
    NewTop(Rank),
    /// The score has just passed the best of earlier games.
    NewBest,
    Ended,
}

impl GameEvent {
    /// What happened when `direction` led from `before` to `after`, the best score apart.
    pub fn of_move(before: &Board, direction: Direction, after: &Board) -> Vec<GameEvent> {
        let moved = Move::new(before, direction);
        let merged = moved.top_merge();
        let mut events = vec![GameEvent::Slid(moved)];
        if let Some(rank) = merged {
            events.push(GameEvent::Merged(rank));
            if rank > before.top_rank() {
                events.push(GameEvent::NewTop(rank));
            }
        }
        if after.is_over() {
            events.push(GameEvent::Ended);
        }
        events
    }
}
