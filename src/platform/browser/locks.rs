//! Locks that tell two tabs of each other.

use std::{io, path::Path};

use super::page;

/// It is let go when dropped, or when the tab closes.
pub(crate) struct FileLock(Option<String>);

impl FileLock {
    /// Takes the lock, unless another tab has it.
    pub(crate) fn try_take(path: &Path) -> io::Result<Option<Self>> {
        let name = path.to_string_lossy();
        Ok(page::take(&name).then(|| Self(Some(name.into()))))
    }

    /// Two tabs can add to one log without a lock, because each addition is a record of its own.
    pub(crate) fn wait_for(_path: &Path) -> io::Result<Self> {
        Ok(Self(None))
    }

    pub(crate) fn is_taken(path: &Path) -> bool {
        page::is_taken(&path.to_string_lossy())
    }

    pub(crate) fn remove(self) {}
}

impl Drop for FileLock {
    fn drop(&mut self) {
        if let Some(name) = &self.0 {
            page::release(name);
        }
    }
}
