//! Looking through the player's folders for a picture or a game.

use std::path::PathBuf;

use super::pages::{Page, Purpose};
use crate::error::FileError;
use crate::format::save;

/// A folder with more entries shows only its first.
const MOST_LISTED: usize = 5000;

/// A file or folder that the player can pick.
pub struct Listed {
    pub path: PathBuf,
    pub is_folder: bool,
}

/// A page with the folders in `folder` and the files that look right for `purpose`.
pub fn page(purpose: Purpose, folder: PathBuf) -> Result<Page, FileError> {
    let extensions: &[&str] = match purpose {
        Purpose::Background => &["png", "jpg", "jpeg", "jpe", "jfif"],
        Purpose::Game => &[save::EXTENSION, "dat", "txt", "csv"],
    };
    let offered = |path: PathBuf| {
        let is_hidden = path.file_name()?.as_encoded_bytes().starts_with(b".");
        let suits = path
            .extension()
            .is_none_or(|own| extensions.iter().any(|e| own.eq_ignore_ascii_case(e)));
        // Pipes and devices are left out: opening one could wait for ever.
        let kind = path.metadata().ok().filter(|kind| kind.is_dir() || kind.is_file() && suits)?;
        (!is_hidden).then(|| Listed { path, is_folder: kind.is_dir() })
    };
    let mut listed: Vec<_> =
        folder.read_dir()?.filter_map(|entry| offered(entry.ok()?.path())).collect();
    listed.sort_by_cached_key(|entry| {
        (!entry.is_folder, entry.path.as_os_str().to_ascii_lowercase())
    });
    listed.truncate(MOST_LISTED);
    Ok(Page::Files { purpose, folder, listed })
}
