//! All that differs between a desktop and a browser, below the window. Each has the same names.

#[cfg_attr(target_family = "wasm", path = "browser/mod.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
mod current;

use std::{
    io,
    path::{Path, PathBuf},
};

pub(crate) use current::*;

/// What a [`Writer`] is to do to a file.
pub(crate) type Work = Box<dyn FnMut(&Path) -> io::Result<()> + Send>;

/// How a [`Writer`] is getting on with a file.
pub(crate) enum WriteReport {
    Failed(PathBuf, io::Error),
    Recovered(PathBuf),
}

/// The usual places for a player's files.
pub(crate) struct Places {
    pub config: PathBuf,
    pub data: PathBuf,
    pub downloads: PathBuf,
}

/// A name to try when `wanted` is taken: `game.replay` becomes `game-2.replay`.
pub(crate) fn numbered_path(wanted: &Path, number: u32) -> PathBuf {
    let stem = wanted.file_stem().unwrap_or_default().display();
    let ending = wanted.extension().unwrap_or_default();
    wanted.with_file_name(format!("{stem}-{number}")).with_added_extension(ending)
}
