//! A backup: all that a data folder holds, in one file. Each part is in its own file's format.

use std::io::Read;

use serde::{Deserialize, Serialize};

use super::envelope::{self, MAGIC, Tag};
use super::{MAX_SAVE_BYTES, Save, checksum, journal, ledger, read_from, save};
use crate::data::error::FileError;
use crate::media::language::text;
use crate::model::game::{Game, GameId};
use crate::model::practice::Journal;
use crate::model::records::{Bests, Records};

const KIND: Tag = b"BACK";
const VERSION: u32 = 1;
/// The extension that the game gives to backups.
pub const EXTENSION: &str = "backup";
/// The bytes that state the length of each file within a backup.
const LENGTH_BYTES: usize = 8;

/// A sound game as the bytes of its file, which take far less memory than the game itself.
#[derive(Clone, Debug, PartialEq)]
pub struct PackedGame {
    id: GameId,
    bytes: Vec<u8>,
}

impl PackedGame {
    /// Packs a game as a past game is stored.
    pub fn of(game: &Game) -> PackedGame {
        let mut bytes = Save { game: game.clone(), best: game.raise(0) }.encode();
        bytes.shrink_to_fit();
        PackedGame { id: game.id(), bytes }
    }

    /// Which game it is.
    pub fn id(&self) -> GameId {
        self.id
    }

    /// The bytes of its file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The name of its file. It follows from the content, so that a file is never replaced by one
    /// with fewer lines.
    pub fn name(&self) -> String {
        format!("{:016x}-{:08x}.{}", self.id.0, checksum(&self.bytes), save::EXTENSION)
    }

    /// The game again.
    pub fn unpack(&self) -> Result<Game, FileError> {
        Ok(Save::decode(&self.bytes)?.game)
    }

    /// How many bytes it adds to a backup.
    pub fn weight(&self) -> usize {
        LENGTH_BYTES + self.bytes.len()
    }
}

/// What a backup holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backup {
    /// Every game that is kept.
    pub games: Vec<PackedGame>,
    /// The game under way, as it stands.
    pub latest: Option<Save>,
    /// The game that F5 saved.
    pub quick_save: Option<Save>,
    /// The best scores.
    pub bests: Bests,
    /// The list of games, for its stars and for the games that are gone but still count.
    pub records: Records,
    /// What Learn remembers.
    pub journal: Journal,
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
    journal: Vec<u8>,
    settings: Vec<u8>,
}

/// Whether these bytes begin a backup.
pub fn is_backup(bytes: &[u8]) -> bool {
    envelope::is_kind(KIND, bytes)
}

/// The bytes of a file that should be a backup. Any other is refused by its first bytes.
pub fn read(mut file: impl Read, stated: u64) -> Result<Vec<u8>, FileError> {
    let mut start = Vec::new();
    file.by_ref().take(MAGIC.len() as u64).read_to_end(&mut start)?;
    if start != MAGIC {
        return Err(FileError::damaged(text!(NotABackup)));
    }
    read_from(start.chain(file), stated)
}

impl Backup {
    /// How many more bytes it may take, and still be read again.
    pub fn room(&self) -> usize {
        (MAX_SAVE_BYTES as usize).saturating_sub(self.clone().seal().len())
    }

    /// The bytes of the file, unless they are more than could be read again.
    pub fn encode(self) -> Result<Vec<u8>, FileError> {
        let bytes = self.seal();
        if bytes.len() as u64 > MAX_SAVE_BYTES {
            return Err(FileError::TooLarge("170 MB".into()));
        }
        Ok(bytes)
    }

    fn seal(self) -> Vec<u8> {
        let record = Record {
            games: self.games.into_iter().map(|game| game.bytes).collect(),
            latest: self.latest.as_ref().map(Save::encode),
            quick_save: self.quick_save.as_ref().map(Save::encode),
            bests: ledger::encode_bests(&self.bests),
            records: ledger::encode_records(&self.records),
            journal: journal::encode(&self.journal),
            settings: self.settings,
        };
        envelope::seal(KIND, VERSION, &record)
    }

    /// Reads and checks all of it. `progress` hears how many games are done, and of how many.
    pub fn decode(bytes: &[u8], progress: &dyn Fn(usize, usize)) -> Result<Backup, FileError> {
        let (_, body) = envelope::open(KIND, VERSION, bytes)?;
        let record: Record = envelope::record(body)?;
        let count = record.games.len();
        let mut games = Vec::new();
        for file in record.games {
            games.push(PackedGame::of(&Save::decode(&file)?.game));
            progress(games.len(), count);
        }
        Ok(Backup {
            games,
            latest: record.latest.as_deref().map(Save::decode).transpose()?,
            quick_save: record.quick_save.as_deref().map(Save::decode).transpose()?,
            bests: ledger::decode_bests(&record.bests)?,
            records: ledger::decode_records(&record.records)?,
            journal: journal::decode(&record.journal)?,
            settings: record.settings,
        })
    }
}
