//! Files on a disk.

use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

/// Enough about a file to tell that it has changed.
#[derive(Clone, PartialEq)]
pub(crate) struct Stamp {
    pub size: u64,
    pub modified: Option<SystemTime>,
    permissions: fs::Permissions,
}

pub(crate) fn stamp(path: &Path) -> Option<Stamp> {
    let about = path.metadata().ok()?;
    Some(Stamp { size: about.len(), modified: about.modified().ok(), permissions: about.permissions() })
}

pub(crate) fn exists(path: &Path) -> bool {
    path.exists()
}

/// A folder that is not there has nothing in it.
pub(crate) fn list(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// Opens a regular file. A pipe or a device could block for ever.
pub(crate) fn open(path: &Path) -> io::Result<impl Read> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    File::open(path)
}

/// Replaces a file whole or not at all. A link is followed, so that it stays a link.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    if let Ok(old) = path.metadata() {
        // Some file systems have no permissions to set.
        file.as_file().set_permissions(old.permissions()).ok();
    }
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// Adds to a file that is there. It outlasts the process, but not a power cut until [`settle`].
pub(crate) fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    File::options().append(true).open(path)?.write_all(bytes)
}

/// For a file that will not be added to again.
pub(crate) fn settle(path: &Path) -> io::Result<()> {
    File::options().append(true).open(path)?.sync_data()
}

/// Adds whole lines, all of them or none.
pub(crate) fn append_lines(path: &Path, lines: &str) -> io::Result<()> {
    let mut file = File::options().create(true).read(true).write(true).truncate(false).open(path)?;
    let mut last = [b'\n'];
    if file.seek(SeekFrom::End(-1)).is_ok() {
        file.read_exact(&mut last)?;
    }
    let size = file.stream_position()?;
    // A line that a crash cut off must not swallow the first of these.
    let line_end = if last == [b'\n'] { "" } else { "\n" };
    let written = file.write_all(format!("{line_end}{lines}").as_bytes()).and_then(|()| file.sync_data());
    if written.is_err() {
        file.set_len(size).ok();
    }
    written
}

pub(crate) fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to).map(drop)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)
}

/// A file that is not there is no failure.
pub(crate) fn remove(path: &Path) -> io::Result<()> {
    if path.exists() { fs::remove_file(path) } else { Ok(()) }
}
