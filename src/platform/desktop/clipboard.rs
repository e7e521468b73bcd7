//! The clipboard, on threads of its own: another program's answer can take seconds.

use std::io::Read;
use std::sync::{Mutex, PoisonError};

use crate::data::error::FileError;
use crate::data::format::MAX_TEXT_BYTES;
use crate::media::language::text;

/// Opened at its first use, and kept: on X11 what was copied lasts only as long as this does.
static CLIPBOARD: Mutex<Option<arboard::Clipboard>> = Mutex::new(None);

fn with<T>(
    work: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
) -> Result<T, FileError> {
    let mut clipboard = CLIPBOARD.lock().unwrap_or_else(PoisonError::into_inner);
    let opened = clipboard.take().map_or_else(arboard::Clipboard::new, Ok);
    opened.and_then(|opened| work(clipboard.insert(opened))).map_err(|error| match error {
        // A picture gives the second.
        arboard::Error::ContentNotAvailable | arboard::Error::ConversionFailure => {
            FileError::damaged(text!(ClipboardEmpty))
        }
        _ => FileError::damaged(text!(ClipboardSilent)),
    })
}

pub fn copy(text: String) -> Result<(), FileError> {
    with(|clipboard| clipboard.set_text(text))
}

/// The clipboard's bytes, from the window system's own `source` if it has one.
pub fn paste(source: Option<Box<dyn Read + Send>>) -> Result<Vec<u8>, FileError> {
    let Some(source) = source else {
        return with(|clipboard| clipboard.get_text()).map(String::into_bytes);
    };
    let mut bytes = Vec::new();
    source.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes)?;
    Some(bytes).filter(|bytes| !bytes.is_empty()).ok_or(FileError::damaged(text!(ClipboardEmpty)))
}

/// Offers what was copied to the desktop's clipboard manager, as the game ends.
pub fn hand_over() {
    _ = CLIPBOARD.try_lock().map(|mut clipboard| clipboard.take());
}
