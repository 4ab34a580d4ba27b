//! `minofall export`.

use std::{
    io::{self, Write},
    path::Path,
};

use super::Failure;
use crate::{
    platform,
    storage::{Folders, backup},
    text::FileError,
};

pub(super) fn export(file: &Path, folders: Option<&Folders>) -> Result<(), Failure> {
    let folders =
        folders.ok_or(Failure::Usage("there is no folder of data; name one with --data-dir".into()))?;
    let file =
        if backup::is_backup(file) { file.into() } else { file.with_added_extension(backup::EXTENSION) };
    let file = std::path::absolute(&file).map_err(|error| FileError::new(&file, error))?;
    let bytes = backup::gather(folders)?;
    let written = platform::download(&file, &bytes).map_err(|error| FileError::new(&file, error))?;
    Ok(writeln!(io::stdout(), "{}", written.display())?)
}
