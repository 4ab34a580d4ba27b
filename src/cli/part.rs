//! The arguments that name one game of a file.

use std::{num::NonZeroUsize, path::PathBuf};

use crate::{
    replay::{Part, Replay},
    text::FileError,
};

#[derive(clap::Args)]
pub(super) struct GameArgs {
    /// A .replay file, or TETR.IO's .ttrm or .ttr
    pub file: PathBuf,
    /// The round of a .ttrm file
    #[arg(long, default_value = "1")]
    round: NonZeroUsize,
    /// The side of a match to follow, in the file's order
    #[arg(long, default_value = "1")]
    side: NonZeroUsize,
}

impl GameArgs {
    pub(super) fn part(&self) -> Part {
        Part { round: self.round.get() - 1, side: self.side.get() - 1 }
    }

    pub(super) fn open(&self) -> Result<Replay, FileError> {
        Replay::open_part(&self.file, self.part())
    }
}
