//! Files on the real disk: reading one, and replacing one whole.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;
use std::time::Duration;

use crate::data::error::FileError;
use crate::data::format::{self, Opened};
use crate::data::store::OWN_FILES;
use crate::media::language::text;

/// How the name of a file begins while it is being written.
pub const DRAFT: &str = ".pixel2048-draft-";

/// Reads a whole file, within the limits of [`format::read_from`].
pub fn read(path: &Path) -> Result<Vec<u8>, FileError> {
    let file = File::open(path)?;
    format::read_from(&file, file.metadata()?.len())
}

/// Reads a list of boards, or for `-` standard input.
pub fn read_list(path: &Path) -> Result<Vec<u8>, FileError> {
    let file: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    file.take(format::MAX_TEXT_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > format::MAX_TEXT_BYTES {
        return Err(FileError::TooLarge("32 MB".into()));
    }
    Ok(bytes)
}

/// Reads and decodes a file that a player brings, or for `-` standard input.
pub fn open(path: &Path) -> Result<Opened, FileError> {
    let bytes = if path == Path::new("-") {
        format::read_from(io::stdin().lock(), 0)?
    } else {
        read(path)?
    };
    format::decode(&bytes)
}

/// Writes a file that the player named. One that is read-only, or that a data folder needs, stays.
pub fn export(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let real = fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let is_in_data_folder = ["autosave.lock", "autosave.p2048", "best.bin"]
        .iter()
        .any(|name| real.with_file_name(name).exists());
    let name = real.file_name().unwrap_or_default();
    let has_own_name = OWN_FILES.iter().any(|own| name.eq_ignore_ascii_case(own));
    let old = fs::metadata(path).ok().filter(fs::Metadata::is_file);
    let is_ledger = old.is_some() && read(path).is_ok_and(|old| format::ledger::is_ledger(&old));
    if (is_in_data_folder && has_own_name) || is_ledger {
        return Err(FileError::damaged(text!(NeededFile)));
    }
    if old.is_some_and(|old| old.permissions().readonly()) {
        return Err(FileError::damaged(text!(ReadOnlyFile)));
    }
    replace(path, bytes)
}

/// Writes a file through to the device, so that it is wholly old or wholly new.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A pipe or a device is written to, never replaced.
        return Ok(fs::write(path, bytes)?);
    }
    let folder = path.parent().unwrap_or(&path);
    // Not `tempfile_in`, whose files only their owner can read.
    let mut draft =
        tempfile::Builder::new().prefix(DRAFT).make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        // Some file systems have no permissions, and the file is worth writing without them.
        _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    let mut draft = draft.into_temp_path();
    patiently(|| fs::rename(&draft, &path))?;
    draft.disable_cleanup(true);
    // The new name outlasts a power cut only once its folder is synced. Not every system can.
    if let Ok(folder) = File::open(folder) {
        _ = folder.sync_all();
    }
    Ok(())
}

/// On Windows a virus scanner or an indexer opens each new file for a moment, and until it lets
/// go the file can't be replaced. This tries again for about a second.
pub fn patiently<T>(mut operation: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    const PAUSES_IN_MILLIS: [u64; 8] = [5, 10, 20, 40, 80, 160, 320, 400];
    for pause in PAUSES_IN_MILLIS {
        match operation() {
            Err(error) if is_held(&error) => {}
            outcome => return outcome,
        }
        std::thread::sleep(Duration::from_millis(pause));
    }
    operation()
}

/// Whether Windows has refused because another program has the file open.
fn is_held(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    cfg!(windows)
        && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
}

#[cfg(all(test, windows))]
mod tests {
    use std::os::windows::fs::OpenOptionsExt;

    use super::*;

    #[test]
    fn a_save_waits_for_a_virus_scanner_to_let_go() {
        const SHARE_READING_ONLY: u32 = 1;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        replace(&path, b"old").unwrap();
        let scanner = File::options().read(true).share_mode(SHARE_READING_ONLY).open(&path);
        assert!(replace(&path, b"new").is_err(), "a file that is held for good");
        assert_eq!(fs::read(&path).unwrap(), b"old");
        std::thread::spawn(move || {
            std::thread::sleep(Duration::from_millis(30));
            drop(scanner);
        });
        replace(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_link_and_its_files_mode_stay_and_two_writes_at_once_both_arrive() {
        let folder = tempfile::tempdir().unwrap();
        let real = folder.path().join("real");
        let link = folder.path().join("link");
        fs::write(&real, "old").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();
        symlink(&real, &link).unwrap();
        replace(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&real).unwrap(), b"new");
        assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o600);

        let paths: Vec<_> = (0..8).map(|n| (n, folder.path().join(n.to_string()))).collect();
        std::thread::scope(|scope| {
            for (n, path) in &paths {
                scope.spawn(|| export(path, &[*n; 99_999]).unwrap());
            }
        });
        for (n, path) in paths {
            assert!(fs::read(path).unwrap() == [n; 99_999], "file {n}");
        }
    }

    #[test]
    fn an_export_spares_read_only_files_and_the_data_folders_own_and_writes_to_a_device() {
        let folder = tempfile::tempdir().unwrap();
        for (name, mode) in
            [("best.bin", 0o644), ("records.bin", 0o644), ("settings.toml", 0o644), ("mine", 0o444)]
        {
            let path = folder.path().join(name);
            fs::write(&path, "old").unwrap();
            fs::set_permissions(&path, fs::Permissions::from_mode(mode)).unwrap();
            assert!(export(&path, b"new").is_err(), "{name}");
            assert_eq!(fs::read(&path).unwrap(), b"old", "{name}");
        }
        export(Path::new("/dev/null"), b"new").unwrap();
        assert!(!Path::new("/dev/null").is_file());
    }
}
