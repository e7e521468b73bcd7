//! What Learn remembers of a player, and what it makes of that: the boards to practise today, and
//! where the player stands.

mod facing;
mod journal;
mod level;
mod puzzle;
#[cfg(test)]
mod tests;
mod today;

pub use facing::Facing;
pub use journal::Journal;
pub use level::{UsualTile, first_win, recent_games};
pub use puzzle::{Challenge, MOST_TRIES, Puzzle};
pub use today::{BOARDS_A_DAY, Today};
