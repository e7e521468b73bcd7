//! A window's slot in the data folder: a lock and an autosave of its own.
//!
//! The first window takes slot 1 and each further one the next that is free, so no two ever write
//! one autosave. A slot whose autosave is newer than this program, or unreadable, is passed over.

use super::disk::{Disk, Lock};
use super::is_damage;
use crate::data::error::FileError;
use crate::data::format::Save;
use crate::data::format::save::EXTENSION;

/// The most windows on one data folder that can save.
const SLOTS: u8 = 32;

/// Which slot, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(u8);

/// Tells one save's bytes from another's.
#[derive(Clone, Copy, PartialEq)]
pub struct Stamp {
    length: usize,
    checksum: Option<[u8; 4]>,
}

impl Stamp {
    /// The stamp of a file.
    pub fn of(bytes: &[u8]) -> Stamp {
        Stamp { length: bytes.len(), checksum: bytes.last_chunk().copied() }
    }
}

/// What a slot's two copies hold.
#[derive(Default)]
pub struct Contents {
    /// The game in the first sound copy.
    pub save: Option<Save>,
    /// The stamp of that copy.
    pub stamp: Option<Stamp>,
    /// Whether the first copy is damaged or lost, so that `save` is the spare.
    pub is_spare: bool,
    /// Files to set aside before anything is written here, and what is wrong with them.
    pub damaged: Vec<(String, FileError)>,
}

impl Slot {
    /// The slot of a window that is alone.
    pub const FIRST: Slot = Slot(1);

    /// Every slot, in the order that windows take them.
    pub fn all() -> impl Iterator<Item = Slot> {
        (1..=SLOTS).map(Slot)
    }

    /// The slots that hold an autosave or its spare.
    pub fn in_use(disk: &impl Disk) -> Result<Vec<Slot>, FileError> {
        let names = disk.list("")?;
        let has_a_copy = |slot: &Slot| slot.copies().iter().any(|copy| names.contains(copy));
        Ok(Slot::all().filter(has_a_copy).collect())
    }

    fn name(self, ending: &str) -> String {
        match self {
            Slot::FIRST => format!("autosave.{ending}"),
            Slot(number) => format!("autosave-{number}.{ending}"),
        }
    }

    /// The name of the copy that is written and read first.
    pub fn autosave(self) -> String {
        self.name(EXTENSION)
    }

    /// The name of the second copy.
    pub fn spare(self) -> String {
        self.name(&format!("spare.{EXTENSION}"))
    }

    /// The names of both.
    pub fn copies(self) -> [String; 2] {
        [self.autosave(), self.spare()]
    }

    /// `None` while a window has this slot.
    pub fn lock(self, disk: &impl Disk) -> Result<Option<Lock>, FileError> {
        disk.lock(&self.name("lock"))
    }

    /// Reads the slot. An error means that it must be left alone.
    pub fn read(self, disk: &impl Disk) -> Result<Contents, FileError> {
        let mut contents = Contents::default();
        for name in self.copies() {
            match read_copy(disk, &name) {
                Ok((save, stamp)) => {
                    contents.save = Some(save);
                    contents.stamp = Some(stamp);
                    contents.is_spare = name == self.spare();
                    break;
                }
                Err(FileError::Missing) => {}
                Err(error) if is_damage(&error) => contents.damaged.push((name, error)),
                Err(error) => return Err(error),
            }
        }
        Ok(contents)
    }

    /// The slot's game and the name of the copy that holds it, or why there is none.
    pub fn game(self, disk: &impl Disk) -> Result<(Save, String), FileError> {
        let Contents { save, is_spare, damaged, .. } = self.read(disk)?;
        match (save, damaged.first()) {
            (Some(save), _) if is_spare => Ok((save, self.spare())),
            (Some(save), _) => Ok((save, self.autosave())),
            (None, Some((_, damage))) => Err(damage.clone()),
            (None, None) => Err(FileError::Missing),
        }
    }
}

fn read_copy(disk: &impl Disk, name: &str) -> Result<(Save, Stamp), FileError> {
    let bytes = disk.read(name)?;
    Ok((Save::decode(&bytes)?, Stamp::of(&bytes)))
}
