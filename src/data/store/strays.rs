//! Our files under names that aren't ours, as sync tools leave them after a conflict.
//!
//! They are told by their content. They are only ever read: one may be a save that the player put
//! there, and a sync tool would bring a deleted one back.

use super::disk::Disk;
use super::slot::{SLOTS, Slot};
use super::survey::BESIDE;
use super::{OWN_FILES, QUICK_SAVE};
use crate::data::format::{Save, ledger};
use crate::model::game::Game;
use crate::model::records::Bests;

/// What the strays beside the autosave hold.
#[derive(Default)]
pub struct Strays {
    /// With the names of their files.
    pub games: Vec<(Game, String)>,
    pub bests: Bests,
}

/// A file that can't be read now is found at a later look.
pub fn find(disk: &impl Disk) -> Strays {
    let slots: Vec<_> = (1..=SLOTS).flat_map(|slot| Slot(slot).copies()).collect();
    let is_ours = |name: &String| {
        let is_folder = ["games", "stars"].contains(&name.as_str());
        let is_fixed =
            OWN_FILES.contains(&name.as_str()) || name == QUICK_SAVE || slots.contains(name);
        // A draft is hidden, and is whole only for a moment.
        is_folder
            || is_fixed
            || name.starts_with(BESIDE)
            || name.starts_with('.')
            || name.ends_with(".lock")
    };
    let mut strays = Strays::default();
    for name in disk.list("").unwrap_or_default().into_iter().filter(|name| !is_ours(name)) {
        let bytes = disk.read(&name).unwrap_or_default();
        ledger::decode_bests(&bytes).into_iter().for_each(|bests| strays.bests.merge(bests));
        if let Ok(Save { game, best }) = Save::decode(&bytes) {
            strays.bests.raise(
                game.size(),
                if game.notes.brought.is_none() { game.raise(best) } else { 0 },
            );
            strays.games.extend(game.is_worth_keeping().then_some((game, name)));
        }
    }
    strays
}
