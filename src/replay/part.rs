//! Which of a file's games is meant, and what is known of one that was imported.

use std::{fmt, path::Path};

use crate::{playfield::Setup, text::FileError};

/// Both count from 0. A replay of ours is one round here, however many its match has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Part {
    pub round: usize,
    pub side: usize,
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "round {}, side {}", self.round + 1, self.side + 1)
    }
}

impl Part {
    pub(super) fn check(self, file: &Path, rounds: usize, sides: usize) -> Result<(), FileError> {
        let missing = |what: &str, index: usize, count: usize| {
            Err(FileError::new(file, format!("there is no {what} {}: it has {count}", index + 1)))
        };
        if self.round >= rounds {
            missing("round", self.round, rounds)
        } else if self.side >= sides {
            missing("side", self.side, sides)
        } else {
            Ok(())
        }
    }
}

#[derive(Debug)]
pub(crate) struct Origin {
    /// Of the side that is followed, and then of its rival.
    pub names: Vec<Option<String>>,
    pub(super) rivals_setup: Option<Setup>,
    /// How the side that is followed differs from its stated totals.
    pub departure: Option<FileError>,
}
