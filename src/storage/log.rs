//! A file of JSON lines that is only ever added to, so that two copies of the game can share it and a crash costs one line.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::Path,
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{FileLock, Folders, disk};
use crate::text::{self, FileError};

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
    let bytes = text::read_file_if_any(path, LIMIT)?.unwrap_or_default();
    let text = text::plain_spacing(&text::decode(&bytes));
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
    let _lock = FileLock::wait_for(&folders.lock_of(path))?;
    let mut start = [0; 2];
    if File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && text::is_utf16(&start) {
        disk::replace(path, text::decode(&text::read_file(path, LIMIT)?).as_bytes())?;
    }
    let mut file = File::options().create(true).read(true).write(true).truncate(false).open(path)?;
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    let size = file.stream_position()?;
    // A line that a crash cut off must not swallow this one.
    let line_end = if last == [b'\n'] { "" } else { "\n" };
    let line = serde_json::to_string(&Line { version: E::VERSION, entry })?;
    let written = file.write_all(format!("{line_end}{line}\n").as_bytes()).and_then(|()| file.sync_data());
    if written.is_err() {
        file.set_len(size).ok();
    }
    written
}
