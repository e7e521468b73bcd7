//! Why a file could not be read or written.

use std::fmt;
use std::io::{self, ErrorKind};

use crate::media::language::{Text, text};
use crate::model::rules::Board;

/// The cause of a failure, kept as data so that the window can word it in the player's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    /// There is no such file.
    Missing,
    /// The system refused.
    System(ErrorKind, Text),
    /// The content is not what it should be.
    Damaged(Text),
    /// A sound file in a later version of the format.
    Newer(u32),
    /// Past the limit that these words state.
    TooLarge(Text),
    /// A mistake in typed text; lines count from 1.
    Mistake { line: usize, cause: Text },
    /// Rows that make this oblong board, or else a square with that mistake. Only the player knows.
    Unshaped(Box<(Board, FileError)>),
}

impl FileError {
    /// Shorthand for [`FileError::Damaged`].
    pub fn damaged(cause: impl Into<Text>) -> FileError {
        FileError::Damaged(cause.into())
    }

    /// Damage that a library has put in its own words.
    pub fn undecodable(cause: impl fmt::Display) -> FileError {
        FileError::Damaged(text!(FileDamaged, cause = cause.to_string()))
    }

    /// Gives a system's refusal the name of the file that it was about. Other causes stay as they are.
    pub fn about(self, name: &str) -> FileError {
        match self {
            FileError::System(kind, cause) => FileError::System(kind, text!(Named, name, cause)),
            other => other,
        }
    }

    /// Any cause with the name of its file. A system's refusal has that already.
    pub fn in_file(self, name: &str) -> FileError {
        match self {
            FileError::System(..) => self,
            cause => FileError::Damaged(text!(Named, name, cause)),
        }
    }

    /// Drops the line's number, which says nothing in a text of one line.
    pub fn without_line(self) -> FileError {
        match self {
            FileError::Mistake { cause, .. } => FileError::Damaged(cause),
            FileError::Unshaped(doubt) => {
                let (board, mistake) = *doubt;
                FileError::Unshaped(Box::new((board, mistake.without_line())))
            }
            other => other,
        }
    }

    /// Shorthand for [`FileError::Mistake`].
    pub fn mistake(line: usize, cause: impl Into<Text>) -> FileError {
        FileError::Mistake { line, cause: cause.into() }
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> FileError {
        let words = match error.kind() {
            ErrorKind::NotFound => return FileError::Missing,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => text!(DiskFull),
            ErrorKind::ReadOnlyFilesystem => text!(ReadOnly),
            ErrorKind::PermissionDenied => text!(Denied),
            // Such an error may name a temporary file, and would then differ at each try.
            kind if error.raw_os_error().is_none() => kind.to_string().into(),
            _ => error.to_string().into(),
        };
        FileError::System(error.kind(), words)
    }
}

impl From<FileError> for Text {
    fn from(error: FileError) -> Text {
        match error {
            FileError::Missing => text!(Missing),
            FileError::System(_, cause) | FileError::Damaged(cause) => cause,
            FileError::Newer(version) => text!(Newer, version),
            FileError::TooLarge(limit) => text!(TooLarge, limit),
            FileError::Mistake { line, cause } => text!(Mistake, line, cause),
            FileError::Unshaped(doubt) => doubt.1.into(),
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::from(self.clone()).fmt(f)
    }
}

impl std::error::Error for FileError {}
