//! A backup: all that a data folder holds, in one file. Each part is in its own file's format.

use serde::{Deserialize, Serialize};

use super::envelope::{self, MAGIC, Tag};
use super::{MAX_SAVE_BYTES, Save, ledger, puzzles};
use crate::data::error::FileError;
use crate::model::game::Game;
use crate::model::practice::Puzzle;
use crate::model::records::{Bests, Records};

const KIND: Tag = b"BACK";
/// The extension that the game gives to backups.
pub const EXTENSION: &str = "backup";

/// What a backup holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Backup {
    /// Every game that is kept.
    pub games: Vec<Game>,
    /// The game under way, as it stands.
    pub latest: Option<Save>,
    pub quick_save: Option<Save>,
    pub bests: Bests,
    /// For the stars, and the games that are gone but still count.
    pub records: Records,
    pub puzzles: Vec<Puzzle>,
    /// The bytes of `settings.toml`.
    pub settings: Vec<u8>,
}

/// Version 1. It must never change.
#[derive(Serialize, Deserialize)]
struct Record {
    games: Vec<Vec<u8>>,
    latest: Option<Vec<u8>>,
    quick_save: Option<Vec<u8>>,
    bests: Vec<u8>,
    records: Vec<u8>,
    puzzles: Vec<u8>,
    settings: Vec<u8>,
}

/// Whether these bytes begin a backup.
pub fn is_backup(bytes: &[u8]) -> bool {
    bytes.strip_prefix(MAGIC).is_some_and(|rest| rest.starts_with(KIND))
}

impl Backup {
    /// The bytes of the file, unless they are more than could be read again.
    pub fn encode(self) -> Result<Vec<u8>, FileError> {
        let record = Record {
            games: self
                .games
                .into_iter()
                .map(|game| Save { best: game.raise(0), game }.encode())
                .collect(),
            latest: self.latest.as_ref().map(Save::encode),
            quick_save: self.quick_save.as_ref().map(Save::encode),
            bests: ledger::encode_bests(&self.bests),
            records: ledger::encode_records(&self.records),
            puzzles: puzzles::encode(&self.puzzles),
            settings: self.settings,
        };
        let fits = |bytes: &Vec<u8>| bytes.len() as u64 <= MAX_SAVE_BYTES;
        Some(envelope::seal(KIND, 1, &record))
            .filter(fits)
            .ok_or(FileError::TooLarge("170 MB".into()))
    }

    /// Reads and checks all of it.
    pub fn decode(bytes: &[u8]) -> Result<Backup, FileError> {
        let record: Record = envelope::record(envelope::open(KIND, 1, bytes)?.1)?;
        let save = |bytes: Option<Vec<u8>>| bytes.as_deref().map(Save::decode).transpose();
        Ok(Backup {
            games: record
                .games
                .into_iter()
                .map(|bytes| Ok(Save::decode(&bytes)?.game))
                .collect::<Result<_, FileError>>()?,
            latest: save(record.latest)?,
            quick_save: save(record.quick_save)?,
            bests: ledger::decode_bests(&record.bests)?,
            records: ledger::decode_records(&record.records)?,
            puzzles: puzzles::decode(&record.puzzles)?,
            settings: record.settings,
        })
    }
}
