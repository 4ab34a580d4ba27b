//! A browser: one thread, and files that the page's scripts keep in its storage.

pub(crate) mod files;
mod locks;
pub(crate) mod page;
mod system;
mod writer;

pub(crate) use locks::FileLock;
pub(crate) use system::*;
pub(crate) use writer::Writer;
