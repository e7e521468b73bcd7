//! What happens on the board, in words for a screen reader.

use crate::media::language::{Text, text};
use crate::model::game::{Game, GameEvent, GameId, Move};
use crate::model::rules::value_of;
use crate::ui::advice;

/// Follows the game, and keeps the words for the last thing that happened in it.
#[derive(Default)]
pub struct Narrator {
    /// The game as it was last seen, to tell an undo from a change of game.
    game: Option<GameId>,
    moves: usize,
    unspoken: Option<Text>,
}

impl Narrator {
    /// Takes in the events that have led to `game`.
    pub fn note(&mut self, events: &[GameEvent], game: &Game) {
        let is_undone = self.game == Some(game.id()) && game.moves() + 1 == self.moves;
        for event in events {
            self.unspoken = match event {
                GameEvent::Slid(_) => last_move(game),
                GameEvent::Blocked(way) => Some(text!(SpokenBlocked, way = advice::word(*way))),
                GameEvent::Jumped if is_undone => Some(text!(SpokenUndo, score = game.score())),
                GameEvent::Jumped => Some(text!(SpokenOtherGame, score = game.score())),
                _ => continue,
            };
        }
        self.game = Some(game.id());
        self.moves = game.moves();
    }

    /// The words for the last thing that happened, once.
    pub fn take(&mut self) -> Option<Text> {
        let words = self.unspoken.take()?;
        Some(advice::sentences([words]))
    }
}

/// A game's last move: its direction, its largest merge and the new tile.
fn last_move(game: &Game) -> Option<Text> {
    let before = game.moves().checked_sub(1)?;
    let way = game.line().history.get(before)?.direction();
    let mut sentences = vec![text!(SpokenWay, way = advice::word(way))];

    if let Some(rank) = Move::new(&game.position_at(before).board, way).top_merge() {
        sentences.push(text!(SpokenMerge, tile = value_of(rank), score = game.score()));
    }
    let spawn = game.last_spawn()?;
    let [row, column] = game.size().place(spawn.cell).map(|place| place + 1);
    sentences.push(text!(SpokenTile, tile = value_of(spawn.rank), row, column));
    if game.board().is_over() {
        sentences.push(text!(GameOver));
    }
    Some(advice::sentences(sentences))
}
