//! A file of JSON lines that is only ever added to, so that two copies of the game can share it and a crash costs one line.

use std::{
    collections::HashSet,
    io::{self, Read},
    path::Path,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::Folders;
use crate::{
    platform::{FileLock, files},
    text::{self, FileError},
};

const LIMIT: u64 = 512 << 20;

/// What a line holds.
pub(crate) trait LogEntry: Serialize + DeserializeOwned {
    const VERSION: u32;
}

#[derive(Serialize, Deserialize)]
struct Line<E> {
    version: u32,
    #[serde(flatten)]
    entry: E,
}

/// Each line's entry, or what is wrong with it. A file that is not there has none.
pub(crate) fn read_log<E: LogEntry>(path: &Path) -> Result<Vec<Result<E, FileError>>, FileError> {
    let text = read_text(path)?;
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let read = |(line, number)| read_entry(line).map_err(|cause| FileError::new(path, cause).at_line(number));
    Ok(lines.map(read).collect())
}

fn read_entry<E: LogEntry>(line: &str) -> Result<E, String> {
    let Line { version, entry } = text::parse_json_object(line)?;
    if version != E::VERSION {
        return Err(format!("it is of version {version}, and this release reads version {}", E::VERSION));
    }
    Ok(entry)
}

/// Adds a line, whole or not at all.
pub(crate) fn append_to_log<E: LogEntry>(folders: &Folders, path: &Path, entry: &E) -> io::Result<()> {
    let line = serde_json::to_string(&Line { version: E::VERSION, entry })?;
    append_lines(folders, path, &format!("{line}\n"))
}

/// Adds those lines of another log that this one lacks, and gives their number.
pub(super) fn merge_into_log(folders: &Folders, path: &Path, other: &str) -> Result<usize, FileError> {
    let own = read_text(path)?;
    let other = text::plain_spacing(other);
    let mut known: HashSet<&str> = own.lines().map(str::trim).chain([""]).collect();
    let lacking: Vec<&str> = other.lines().map(str::trim).filter(|line| known.insert(line)).collect();
    if !lacking.is_empty() {
        append_lines(folders, path, &(lacking.join("\n") + "\n"))
            .map_err(|error| FileError::new(path, error))?;
    }
    Ok(lacking.len())
}

fn append_lines(folders: &Folders, path: &Path, lines: &str) -> io::Result<()> {
    let _lock = FileLock::wait_for(&folders.lock_of(path))?;
    let mut start = [0; 2];
    if files::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && text::is_utf16(&start) {
        files::replace(path, text::decode(&text::read_file(path, LIMIT)?).as_bytes())?;
    }
    files::append_lines(path, lines)
}

fn read_text(path: &Path) -> Result<String, FileError> {
    let bytes = text::read_file_if_any(path, LIMIT)?.unwrap_or_default();
    Ok(text::plain_spacing(&text::decode(&bytes)))
}
