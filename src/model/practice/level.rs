//! Where a player stands, from their games on the usual board.

use crate::model::records::{Records, Summary};
use crate::model::rules::{Rank, Size};

/// The usual tile is taken from so many games.
const GAMES_TO_STAND_ON: usize = 5;

/// The tile that a player usually makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UsualTile {
    /// The largest tile that they made in at least half of their last games.
    pub tile: Rank,
    /// In how many of those they made it.
    pub made: usize,
    /// How many games that is out of.
    pub games: usize,
}

impl UsualTile {
    /// From the last games that were played to their end without help. `None` before the first.
    pub fn of(records: &Records) -> Option<UsualTile> {
        let mut tops = Vec::new();
        for game in recent_games(records) {
            if let Some(end) = game.unaided
                && end.is_over
            {
                tops.push(end.top_rank);
            }
        }
        tops.truncate(GAMES_TO_STAND_ON);
        tops.sort_unstable();
        let tile = *tops.get(tops.len() / 2)?;
        let made = tops.iter().filter(|&&top| top >= tile).count();
        Some(UsualTile { tile, made, games: tops.len() })
    }
}

/// The player's own games on the usual board that went far enough to tell anything, the latest
/// first.
pub fn recent_games(records: &Records) -> Vec<&Summary> {
    let mut games: Vec<&Summary> = records.earnest(Size::default()).collect();
    games.sort_by_key(|game| std::cmp::Reverse(game.last_played));
    games
}

/// The first game in which the player made 2048 without help.
pub fn first_win(records: &Records) -> Option<&Summary> {
    let goal = Size::default().goal();
    let is_won = |game: &&Summary| game.unaided.is_some_and(|end| end.top_rank >= goal);
    recent_games(records).into_iter().rfind(is_won)
}
