//! Why a command failed.

use std::io;

use crate::{launch::BadLaunch, text::FileError};

/// Each is bad input, and exits with status 1, except where it says otherwise.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
    /// Flags that do not go together. It exits with status 2.
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Other(String),
}

impl From<BadLaunch> for Failure {
    fn from(bad: BadLaunch) -> Self {
        match bad {
            BadLaunch::Usage(cause) => Self::Usage(cause),
            BadLaunch::File(_) | BadLaunch::Other(_) => Self::Other(bad.to_string()),
        }
    }
}

impl Failure {
    /// Fails with every one of these faults, if there is any.
    pub(super) fn of_all(faults: &[FileError]) -> Result<(), Self> {
        let lines: Vec<_> = faults.iter().map(ToString::to_string).collect();
        if lines.is_empty() { Ok(()) } else { Err(Self::Other(lines.join("\nminofall: "))) }
    }
}
