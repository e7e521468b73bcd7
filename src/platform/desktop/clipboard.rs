//! The clipboard, on threads of its own: another program's answer can take seconds.

use std::io::Read;
use std::sync::{Mutex, PoisonError};

use crate::data::error::FileError;
use crate::data::format::MAX_TEXT_BYTES;
use crate::media::language::text;

/// Opened at its first use, and kept: on X11 what was copied lasts only as long as this does.
static CLIPBOARD: Mutex<Option<arboard::Clipboard>> = Mutex::new(None);

fn with_clipboard<T>(
    work: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
) -> Result<T, FileError> {
    let mut kept = CLIPBOARD.lock().unwrap_or_else(PoisonError::into_inner);
    let clipboard = match &mut *kept {
        Some(clipboard) => clipboard,
        None => kept.insert(arboard::Clipboard::new().map_err(explain)?),
    };
    work(clipboard).map_err(explain)
}

fn explain(error: arboard::Error) -> FileError {
    match error {
        // The conversion fails when the clipboard holds a picture.
        arboard::Error::ContentNotAvailable | arboard::Error::ConversionFailure => {
            FileError::damaged(text!(ClipboardEmpty))
        }
        _ => FileError::damaged(text!(ClipboardSilent)),
    }
}

/// Offers text to other programs.
pub fn copy(text: String) -> Result<(), FileError> {
    with_clipboard(|clipboard| clipboard.set_text(text))
}

/// The clipboard's bytes, from the window system's own `source` if it has one.
pub fn paste(source: Option<Box<dyn Read + Send>>) -> Result<Vec<u8>, FileError> {
    let Some(source) = source else {
        return with_clipboard(|clipboard| clipboard.get_text()).map(String::into_bytes);
    };
    let mut bytes = Vec::new();
    source.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.is_empty() {
        return Err(FileError::damaged(text!(ClipboardEmpty)));
    }
    Ok(bytes)
}

/// Offers what was copied to the desktop's clipboard manager, as the game ends.
pub fn hand_over() {
    // A paste that still waits for a frozen program holds the lock, and must not hold up the exit.
    if let Ok(mut clipboard) = CLIPBOARD.try_lock() {
        // The library makes the offer when it is dropped.
        *clipboard = None;
    }
}
