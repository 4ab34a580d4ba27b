//! `minofall settings`.

use std::io::{self, Write};

use super::Failure;
use crate::{
    storage::{Folders, Settings},
    text::{self, FileError, TOML_LIMIT},
};

/// Prints the settings that the game would use, and changes no file.
pub(super) fn show(folders: Option<&Folders>) -> Result<(), Failure> {
    let path = folders.map(Folders::settings).unwrap_or_default();
    let (settings, problems) = match text::read_file(&path, TOML_LIMIT) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Default::default(),
        read => Settings::parse(&path, &read.map_err(|error| FileError::new(&path, error))?)?,
    };
    write!(io::stdout(), "{}", settings.to_toml())?;
    Failure::of_all(&problems)
}
