//! Our files under names that aren't ours, as sync tools leave them after a conflict.
//!
//! They are told by their content. They are only ever read: one may be a save that the player put
//! there, and a sync tool would bring a deleted one back.

use super::disk::Disk;
use super::slot::Slot;
use super::survey::{BESIDE, GAMES, STARS};
use super::{OWN_FILES, QUICK_SAVE};
use crate::data::format::{Save, journal, ledger};
use crate::model::game::Game;
use crate::model::practice::Journal;
use crate::model::records::Bests;

/// What the strays beside the autosave hold.
#[derive(Default)]
pub struct Strays {
    /// Their games, with the names of their files.
    pub games: Vec<(Game, String)>,
    /// The highest of their best scores.
    pub bests: Bests,
    /// All that their copies of the journal know.
    pub journal: Journal,
}

/// Reads every stray. One that can't be read now is found at a later look.
pub fn find(disk: &impl Disk) -> Strays {
    let autosaves: Vec<String> = Slot::all().flat_map(Slot::copies).collect();
    let mut strays = Strays::default();
    for name in disk.list("").unwrap_or_default() {
        if is_ours(&name) || autosaves.contains(&name) {
            continue;
        }
        let Ok(bytes) = disk.read(&name) else { continue };
        if let Ok(bests) = ledger::decode_bests(&bytes) {
            strays.bests.merge(bests);
        }
        if let Ok(journal) = journal::decode(&bytes) {
            strays.journal.merge(&journal);
        }
        let Ok(Save { game, best }) = Save::decode(&bytes) else { continue };
        if game.notes.brought.is_none() {
            strays.bests.raise(game.size(), game.raise(best));
        }
        if game.is_worth_keeping() {
            strays.games.push((game, name));
        }
    }
    strays
}

fn is_ours(name: &str) -> bool {
    // A draft is hidden, and is whole only for a moment.
    let is_draft = name.starts_with('.');
    [GAMES, STARS, QUICK_SAVE].contains(&name)
        || OWN_FILES.contains(&name)
        || name.starts_with(BESIDE)
        || name.ends_with(".lock")
        || is_draft
}
