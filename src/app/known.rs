//! What the window knows of the other games, from the last time that it read the records.

use jiff::civil::Date;

use crate::model::game::identity::daily_date;
use crate::model::game::{GameId, Kind, Tiles};
use crate::model::records::Records;
use crate::model::rules::{Rule, Size};

/// The little of the records that must be at hand without waiting for the disk.
#[derive(Default)]
pub struct Known {
    /// The games that are retries.
    pub retries: Vec<GameId>,
    /// The games whose unaided result can still grow, and their tiles.
    pub with_standing: Vec<(GameId, Tiles)>,
    /// The friends' games that have been watched.
    pub watched: Vec<GameId>,
    /// The days whose game has been played or watched.
    pub days_seen: Vec<Date>,
}

impl Known {
    /// Picks these out of the records.
    pub fn of(records: &Records) -> Known {
        let mut known = Known::default();
        for game in &records.games {
            if game.is_retry {
                known.retries.push(game.id);
            }
            if game.has_standing() {
                known.with_standing.push((game.id, game.tiles()));
            }
            if game.first_seen.is_none() {
                continue;
            }
            if game.kind == Kind::Brought {
                known.watched.push(game.id);
            }
            if let Some(day) = daily_date(game.seed)
                && game.size() == Size::default()
                && game.rule == Rule::Classic
            {
                known.days_seen.push(day);
            }
        }
        known
    }
}
