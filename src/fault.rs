//! Why a file could not be read or written.

use std::{fmt, io};

/// The cause of a failure, kept as data so that the window can word it in the player's language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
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

impl Fault {
    /// Shorthand for [`Fault::Damaged`].
    pub fn damaged(cause: impl ToString) -> Fault {
        Fault::Damaged(cause.to_string())
    }

    /// Shorthand for [`Fault::Mistake`].
    pub fn mistake(line: usize, cause: impl ToString) -> Fault {
        Fault::Mistake { line, cause: cause.to_string() }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Fault {
        match error.kind() {
            io::ErrorKind::NotFound => Fault::Missing,
            kind => Fault::System(kind, error.to_string()),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::Missing => write!(f, "no such file or folder"),
            Fault::System(_, words) | Fault::Damaged(words) => write!(f, "{words}"),
            Fault::Newer(version) => {
                write!(f, "written by a newer version of pixel2048 (format {version})")
            }
            Fault::TooLarge(limit) => write!(f, "too large: the limit is {limit}"),
            Fault::Mistake { line, cause } => write!(f, "line {line}: {cause}"),
        }
    }
}
