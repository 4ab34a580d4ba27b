//! A write only changes the page's memory, so it is done at once. The page reports how storing it went.

use std::{io, path::PathBuf};

use async_channel::Receiver;
use bevy::log::warn;

use super::page;
use crate::platform::{Work, WriteReport};

#[derive(Default)]
pub(crate) struct Writer {}

impl Writer {
    pub(crate) fn write(&self, path: PathBuf, mut work: Work) {
        if let Err(error) = work(&path) {
            warn!("{}: {error}", path.display());
        }
    }

    /// A channel that is closed already.
    pub(crate) fn barrier(&self) -> Receiver<()> {
        async_channel::bounded(1).1
    }

    pub(crate) fn wait(&self) {}

    pub(crate) fn next_report(&self) -> Option<WriteReport> {
        match &page::next_report()?[..] {
            [path, cause] => Some(WriteReport::Failed(path.into(), io::Error::other(cause.clone()))),
            [path] => Some(WriteReport::Recovered(path.into())),
            _ => None,
        }
    }
}
