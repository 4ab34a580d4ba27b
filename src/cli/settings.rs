//! `minofall settings`.

use std::io::{self, Write};

use super::Failure;
use crate::{
    storage::{Folders, Settings},
    text::{self, TOML_LIMIT},
};

/// Prints the settings that the game would use, and changes no file.
pub(super) fn show(folders: Option<&Folders>) -> Result<(), Failure> {
    let path = folders.map(Folders::settings).unwrap_or_default();
    let (settings, problems) = match text::read_file_if_any(&path, TOML_LIMIT)? {
        Some(bytes) => Settings::parse(&path, &bytes)?,
        None => Default::default(),
    };
    write!(io::stdout(), "{}", settings.to_toml())?;
    Failure::of_all(&problems)
}
