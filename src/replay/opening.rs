//! Opens a file as a replay, whether it is ours or TETR.IO's.

use std::path::Path;

use super::{Import, Part, Replay, format::MOST_BYTES, is_import};
use crate::text::{self, FileError};

impl Replay {
    /// Of a TETR.IO file, it gives the first round.
    pub fn open(path: &Path) -> Result<Self, FileError> {
        Self::open_part(path, Part::default())
    }

    /// The wanted side comes first, so whatever follows a replay's first side follows that one.
    pub(crate) fn open_part(path: &Path, part: Part) -> Result<Self, FileError> {
        if is_import(path) {
            return Import::open(path)?.replay(part);
        }
        let bytes = text::read_file(path, MOST_BYTES).map_err(|error| FileError::new(path, error))?;
        let mut replay = Self::parse(path, &bytes)?;
        part.check(path, 1, replay.inputs.len())?;
        replay.inputs.rotate_left(part.side);
        replay.part = part;
        Ok(replay)
    }
}
