//! Work on the player's own files, which only the host can do.

use std::sync::Arc;

use crate::data::error::FileError;
use crate::data::format::{self, Opened, Save};
use crate::data::location::{Listing, Location};
use crate::data::picture::Picture;
use crate::ui::Look;

/// Something to do with a file. Where the folder is `None`, the host takes its usual one.
#[derive(Clone, Debug)]
pub enum FileTask {
    /// Reads a picture for the background.
    OpenPicture(Location),
    /// Lists the files with these extensions in a folder.
    List(Option<Location>, &'static [&'static str]),
    /// Reads a game or a backup.
    Open(Location),
    /// Writes a new file of this name, in the usual folder.
    Write(String, Vec<u8>),
    /// Writes a game in the format that the name's extension stands for.
    Export { save: Box<Save>, look: Look, folder: Option<Location>, name: String },
}

/// What came of a [`FileTask`].
#[derive(Clone, Debug, PartialEq)]
pub enum FileAnswer {
    /// The picture in this file.
    Picture(Location, Result<Arc<Picture>, FileError>),
    /// What a folder holds.
    Listed(Result<Listing, FileError>),
    /// The game in a file.
    Opened(Result<Opened, FileError>),
    /// The bytes of a file that has turned out to be a backup.
    Backup(Vec<u8>),
    /// Where the file went, in words.
    Exported(Result<String, FileError>),
}

impl FileAnswer {
    /// Finds out what a file that the player has opened holds.
    pub fn of_bytes(bytes: Result<Vec<u8>, FileError>) -> FileAnswer {
        match bytes {
            Ok(bytes) if format::backup::is_backup(&bytes) => FileAnswer::Backup(bytes),
            Ok(bytes) => FileAnswer::Opened(format::decode(&bytes)),
            Err(cause) => FileAnswer::Opened(Err(cause)),
        }
    }
}
