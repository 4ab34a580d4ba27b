//! `minofall import`, and `minofall verify` of a TETR.IO file.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use serde_json::json;

use super::Failure;
use crate::{
    replay::{Import, Playback, is_import, keep},
    storage::{Folders, backup},
    text::FileError,
};

pub(super) fn import(files: &[PathBuf], folders: Option<&Folders>) -> Result<(), Failure> {
    let folders = folders
        .ok_or(Failure::Usage("there is no folder to keep replays in; name one with --data-dir".into()))?;
    let mut faults = Vec::new();
    for file in files {
        let outcome = if is_import(file) {
            keep(file, folders).map(|kept| kept.path.display().to_string())
        } else if backup::is_backup(file) {
            backup::restore(file, folders).map(|restored| restored.in_words().to_string())
        } else {
            Err(FileError::new(file, "not a .ttrm or .ttr file, or a .minodata one"))
        };
        match outcome {
            Ok(outcome) => writeln!(io::stdout(), "{outcome}")?,
            Err(error) => faults.push(error),
        }
    }
    Failure::of_all(&faults)
}

pub(super) fn verify(file: &Path) -> Result<(), Failure> {
    let import = Import::open(file)?;
    let mut departures = Vec::new();
    for part in import.parts() {
        let replay = Arc::new(import.replay(part)?);
        let mut playback = Playback::new(replay.clone());
        playback.finish(|_, _| {});
        let stats = playback.first_side().snapshot().stats;
        let origin = replay.origin.as_ref();
        let departure = origin.and_then(|origin| origin.departure.clone());
        let line = json!({
            "round": part.round + 1,
            "side": part.side + 1,
            "player": origin.and_then(|origin| origin.names[0].as_ref()),
            "shapes": stats.shapes,
            "lines": stats.lines,
            "attack": stats.attack,
            "garbage_cleared": stats.garbage_cleared,
            "exact": departure.is_none(),
        });
        writeln!(io::stdout(), "{line}")?;
        departures.extend(departure);
    }
    Failure::of_all(&departures)
}
