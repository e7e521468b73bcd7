//! A window's slot in the data folder: a lock and an autosave of its own.
//!
//! The first window takes slot 1 and each further one the next that is free, so no two ever write
//! one autosave. A slot whose autosave is newer than this program, or unreadable, is passed over.

use super::disk::{Disk, Lock};
use crate::data::error::FileError;
use crate::data::format::Save;
use crate::data::format::save::EXTENSION;

/// The most windows on one data folder that can save.
pub const SLOTS: u8 = 32;

/// Which slot, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub u8);

/// Tells one save's bytes from another's: their length and their checksum.
pub type Stamp = (usize, Option<[u8; 4]>);

pub fn stamp(bytes: &[u8]) -> Stamp {
    (bytes.len(), bytes.last_chunk().copied())
}

/// What a slot's two copies hold.
#[derive(Default)]
pub struct Contents {
    pub save: Option<Save>,
    pub stamp: Option<Stamp>,
    /// Whether the first copy is damaged or lost, so that `save` is the spare.
    pub recovered: bool,
    /// Files to set aside before anything is written here, and what is wrong with them.
    pub damaged: Vec<(String, FileError)>,
}

impl Slot {
    fn name(self, ending: &str) -> String {
        let number = if self.0 == 1 { String::new() } else { format!("-{}", self.0) };
        format!("autosave{number}.{ending}")
    }

    /// The autosave and its spare, in the order that they are written and read.
    pub fn copies(self) -> [String; 2] {
        [self.name(EXTENSION), self.name(&format!("spare.{EXTENSION}"))]
    }

    /// `None` while a window has this slot.
    pub fn lock(self, disk: &impl Disk) -> Result<Option<Lock>, FileError> {
        disk.lock(&self.name("lock"))
    }

    /// Reads the slot's game. An error means that the slot must be left alone.
    pub fn read(self, disk: &impl Disk) -> Result<Contents, FileError> {
        let mut contents = Contents::default();
        for (name, is_spare) in self.copies().into_iter().zip([false, true]) {
            match disk.read(&name).and_then(|bytes| Ok((Save::decode(&bytes)?, stamp(&bytes)))) {
                Ok((save, stamp)) => {
                    return Ok(Contents {
                        save: Some(save),
                        stamp: Some(stamp),
                        recovered: is_spare,
                        ..contents
                    });
                }
                Err(FileError::Missing) => {}
                Err(error) if super::is_damage(&error) => contents.damaged.push((name, error)),
                Err(error) => return Err(error),
            }
        }
        Ok(contents)
    }
}
