//! The tasks that need the player's files, on the real disk.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files;
use crate::app::tasks::{Done, FileAnswer, FileTask};
use crate::data::error::FileError;
use crate::data::location::{Listed, Listing, Location};
use crate::data::picture::Picture;
use crate::media::language::text;
use crate::ui::export;

/// A folder with more entries shows only its first.
const MOST_LISTED: usize = 5000;

/// Does the work. `usual_folder` is for a task that names none.
pub fn run(task: FileTask, usual_folder: impl FnOnce() -> PathBuf) -> Done {
    let or_usual = |folder: Option<Location>| match folder {
        Some(named) => PathBuf::from(named.0),
        None => usual_folder(),
    };
    match task {
        FileTask::OpenPicture(file) => {
            let picture = open_picture(file.0.as_ref()).map(Arc::new);
            Done::File(FileAnswer::Picture(file, picture))
        }
        FileTask::List(folder, extensions) => {
            Done::File(FileAnswer::Listed(list(&or_usual(folder), extensions)))
        }
        FileTask::Open(file) => Done::File(FileAnswer::of_bytes(files::read(file.0.as_ref()))),
        FileTask::Write(name, bytes) => write(&or_usual(None).join(name), Ok(bytes)),
        FileTask::Export { save, look, folder, name } => {
            write(&or_usual(folder).join(&name), export::file(&name, &save, &look))
        }
    }
}

fn write(path: &Path, bytes: Result<Vec<u8>, FileError>) -> Done {
    let written = bytes.and_then(|bytes| files::export(path, &bytes));
    Done::File(FileAnswer::Exported(written.map(|()| path.display().to_string())))
}

fn open_picture(path: &Path) -> Result<Picture, FileError> {
    let found = path.metadata()?;
    if !found.is_file() {
        return Err(FileError::damaged(text!(NotPlainFile)));
    }
    Picture::read(BufReader::new(File::open(path)?), found.len())
}

/// The folders in `folder`, then its files that have one of `extensions` or none.
fn list(folder: &Path, extensions: &[&str]) -> Result<Listing, FileError> {
    let mut entries = Vec::new();
    for entry in folder.read_dir()?.flatten() {
        if let Some(listed) = offered(entry.path(), extensions) {
            entries.push(listed);
        }
    }
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.location.0.to_ascii_lowercase()));
    entries.truncate(MOST_LISTED);
    if cfg!(windows) && folder.parent().is_none() {
        // Drives have no folder above them, so each lists the others.
        entries.splice(..0, drives_other_than(folder));
    }
    let above = folder.parent().map(|above| Location(above.into()));
    Ok(Listing { folder: Location(folder.into()), above, entries })
}

/// The row for `path`, unless it is hidden or is no file that the player could want.
fn offered(path: PathBuf, extensions: &[&str]) -> Option<Listed> {
    if path.file_name()?.as_encoded_bytes().starts_with(b".") {
        return None;
    }
    let suits = match path.extension() {
        Some(own) => extensions.iter().any(|wanted| own.eq_ignore_ascii_case(wanted)),
        None => true,
    };
    let kind = path.metadata().ok()?;
    // Pipes and devices are left out: opening one could wait for ever.
    let is_offered = kind.is_dir() || (kind.is_file() && suits);
    is_offered.then(|| Listed { location: Location(path.into()), is_folder: kind.is_dir() })
}

fn drives_other_than(own: &Path) -> Vec<Listed> {
    let mut drives = Vec::new();
    for letter in 'A'..='Z' {
        let drive = PathBuf::from(format!("{letter}:\\"));
        if drive != own && drive.is_dir() {
            drives.push(Listed { location: Location(drive.into()), is_folder: true });
        }
    }
    drives
}
