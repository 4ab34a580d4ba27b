//! Files in the page's memory. Each change goes on to the browser's storage, whole or not at all.

use std::{
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
};

use super::page;

/// Enough about a file to tell that it has changed.
#[derive(Clone, PartialEq)]
pub(crate) struct Stamp {
    pub size: u64,
    pub modified: Option<u64>,
}

pub(crate) fn stamp(path: &Path) -> Option<Stamp> {
    let path = path.to_string_lossy();
    Some(Stamp { size: page::size(&path)? as u64, modified: page::modified(&path).map(|ms| ms as u64) })
}

pub(crate) fn exists(path: &Path) -> bool {
    stamp(path).is_some()
}

pub(crate) fn list(folder: &Path) -> Vec<PathBuf> {
    page::list(&folder.to_string_lossy()).into_iter().map(PathBuf::from).collect()
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    page::read(&path.to_string_lossy()).ok_or(io::ErrorKind::NotFound.into())
}

pub(crate) fn open(path: &Path) -> io::Result<impl Read> {
    read(path).map(Cursor::new)
}

pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    page::replace(&path.to_string_lossy(), bytes);
    Ok(())
}

pub(crate) fn append(path: &Path, bytes: &[u8]) -> io::Result<()> {
    page::append(&path.to_string_lossy(), bytes);
    Ok(())
}

/// Joins all that was appended into one record, which loads much faster.
pub(crate) fn settle(path: &Path) -> io::Result<()> {
    copy(path, path)
}

pub(crate) fn append_lines(path: &Path, lines: &str) -> io::Result<()> {
    append(path, lines.as_bytes())
}

pub(crate) fn copy(from: &Path, to: &Path) -> io::Result<()> {
    replace(to, &read(from)?)
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    copy(from, to)?;
    remove(from)
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    page::remove(&path.to_string_lossy());
    Ok(())
}
