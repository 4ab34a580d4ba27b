//! The file of a game that is being recorded. Only the disk's thread uses it.

use std::{
    io,
    path::{Path, PathBuf},
};

use crate::platform::{FileLock, files};

/// It holds the whole text, so that it can write the file again if that is deleted or changed.
pub(super) struct ReplayFile {
    text: Vec<u8>,
    /// How much of the text the file is known to hold.
    written: Option<usize>,
    lock_path: PathBuf,
    /// It tells another copy of the game that this one is not to be continued, or added to the history.
    lock: Option<FileLock>,
}

impl ReplayFile {
    pub(super) fn new(lock_path: PathBuf) -> Self {
        Self { text: Vec::new(), written: None, lock_path, lock: None }
    }

    /// Goes on from `text`, which the file may hold in another encoding or with a cut-off line after it.
    pub(super) fn continuing(text: Vec<u8>, on_disk: &[u8], lock_path: PathBuf, lock: FileLock) -> Self {
        Self { written: (text == on_disk).then_some(text.len()), text, lock_path, lock: Some(lock) }
    }

    pub(super) fn add(&mut self, mut lines: Vec<u8>) {
        self.text.append(&mut lines);
    }

    /// Brings the file up to date.
    pub(super) fn write(&mut self, path: &Path) -> io::Result<()> {
        if self.lock.is_none() {
            self.lock = FileLock::try_take(&self.lock_path)?;
        }
        let size = files::stamp(path).map(|stamp| stamp.size as usize);
        match self.written.filter(|&written| size == Some(written)) {
            Some(written) => files::append(path, &self.text[written..])?,
            None => files::replace(path, &self.text)?,
        }
        self.written = Some(self.text.len());
        Ok(())
    }

    /// Writes the file for the last time.
    pub(super) fn close(&mut self, path: &Path) -> io::Result<()> {
        self.write(path)?;
        files::settle(path)
    }

    pub(super) fn unlock(&mut self) {
        if let Some(lock) = self.lock.take() {
            lock.remove();
        }
    }
}
