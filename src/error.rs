//! Why a file could not be read or written.

use std::{fmt, io};

/// The cause of a failure, kept as data so that the window can word it in the player's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    /// There is no such file.
    Missing,
    /// The system refused, in these words.
    System(io::ErrorKind, String),
    /// The content is not what it should be.
    Damaged(String),
    /// A sound file in a later version of the format.
    Newer(u32),
    /// Past the limit that these words state.
    TooLarge(&'static str),
    /// A mistake in typed text; lines count from 1.
    Mistake { line: usize, cause: String },
}

impl FileError {
    /// Shorthand for [`FileError::Damaged`].
    pub fn damaged(cause: impl ToString) -> FileError {
        FileError::Damaged(cause.to_string())
    }

    /// Shorthand for [`FileError::Mistake`].
    pub fn mistake(line: usize, cause: impl ToString) -> FileError {
        FileError::Mistake { line, cause: cause.to_string() }
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> FileError {
        match error.kind() {
            io::ErrorKind::NotFound => FileError::Missing,
            kind => FileError::System(kind, error.to_string()),
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            FileError::Missing => write!(f, "no such file or folder"),
            FileError::System(_, words) | FileError::Damaged(words) => write!(f, "{words}"),
            FileError::Newer(version) => {
                write!(f, "written by a newer version of pixel2048 (format {version})")
            }
            FileError::TooLarge(limit) => write!(f, "too large: the limit is {limit}"),
            FileError::Mistake { line, cause } => write!(f, "line {line}: {cause}"),
        }
    }
}
