//! Linux, Windows and macOS: real files, and threads.

pub(crate) mod files;
mod locks;
mod system;
mod writer;

pub(crate) use locks::FileLock;
pub(crate) use system::*;
pub(crate) use writer::Writer;
