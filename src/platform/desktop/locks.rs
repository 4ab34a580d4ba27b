//! Locks that tell two copies of the game of each other.
//!
//! Each is on an empty file of its own. On Windows, a lock on the real file would also keep out its readers.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

/// It is let go when dropped, or when the process dies.
pub(crate) struct FileLock {
    path: PathBuf,
    _file: File,
}

impl FileLock {
    /// Takes the lock, unless another copy has it. A file system without locks always gives it.
    pub(crate) fn try_take(path: &Path) -> io::Result<Option<Self>> {
        let file = open(path)?;
        let is_taken = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        Ok((!is_taken).then(|| Self { path: path.into(), _file: file }))
    }

    pub(crate) fn wait_for(path: &Path) -> io::Result<Self> {
        let file = open(path)?;
        file.lock().ok();
        Ok(Self { path: path.into(), _file: file })
    }

    pub(crate) fn is_taken(path: &Path) -> bool {
        File::open(path).is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }

    /// Lets go of a lock that nobody will need again.
    pub(crate) fn remove(self) {
        fs::remove_file(&self.path).ok();
    }
}

fn open(path: &Path) -> io::Result<File> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    File::options().create(true).write(true).truncate(false).open(path)
}
