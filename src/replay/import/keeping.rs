//! Copies TETR.IO files, as they are, to where the replays screen lists them.

use std::path::{Path, PathBuf};

use super::{Import, is_import};
use crate::{
    platform::{files, numbered_path},
    storage::Folders,
    text::FileError,
};

pub(crate) struct Kept {
    pub path: PathBuf,
    /// Whether it was not there before.
    pub is_new: bool,
}

/// Keeps a file that can be played. Another file of the same name is never written over.
pub(crate) fn keep(file: &Path, folders: &Folders) -> Result<Kept, FileError> {
    let bytes = Import::read(file)?;
    Import::parse(file, &bytes)?;
    let wanted = folders.replays().join(file.file_name().unwrap_or_default());
    let mut path = wanted.clone();
    for number in 2.. {
        if !files::exists(&path) && !path.is_symlink() {
            break;
        } else if Import::read(&path).is_ok_and(|there| there == bytes) {
            return Ok(Kept { path, is_new: false });
        }
        path = numbered_path(&wanted, number);
    }
    files::replace(&path, &bytes).map_err(|error| FileError::new(&path, error))?;
    Ok(Kept { path, is_new: true })
}

/// Keeps each TETR.IO file of a folder, in the order of their names.
pub(crate) fn keep_all_in(folder: &Path, folders: &Folders) -> Vec<Result<Kept, FileError>> {
    let mut found = files::list(folder);
    found.retain(|path| is_import(path));
    found.sort();
    found.iter().map(|file| keep(file, folders)).collect()
}
