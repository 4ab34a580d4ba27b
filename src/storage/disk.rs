//! Every write goes through here, in order, and the player is told of one that fails.

use std::{
    io,
    path::{Path, PathBuf},
};

use async_channel::{Receiver, Sender};
use bevy::{prelude::*, tasks::Task, window::ExitSystems};

use crate::{
    platform::{WriteReport, Writer, files},
    shell::{Frame, Notices},
    tasks,
    text::{self, FileError, Phrase, say},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Disk>();
    app.add_systems(Update, show_reports.in_set(Frame::Read));
    app.add_systems(
        Last,
        wait_for_writes.in_set(FlushOnExit).after(ExitSystems).run_if(on_message::<AppExit>),
    );
}

/// The system that waits for the disk before the app exits.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FlushOnExit;

#[derive(Resource)]
pub(crate) struct Disk {
    writer: Writer,
    warner: Sender<Phrase>,
    warnings: Receiver<Phrase>,
}

impl Default for Disk {
    fn default() -> Self {
        let (warner, warnings) = async_channel::unbounded();
        Self { writer: Writer::default(), warner, warnings }
    }
}

impl Disk {
    /// Queues work on the file at `path`. It is run again after a failure, so it must leave nothing half done.
    pub(crate) fn write(&self, path: PathBuf, work: impl FnMut(&Path) -> io::Result<()> + Send + 'static) {
        self.writer.write(path, Box::new(work));
    }

    /// For queued work that has something to tell the player.
    pub(super) fn warner(&self) -> Sender<Phrase> {
        self.warner.clone()
    }

    /// Starts work that must see everything queued so far, without holding up later writes.
    pub(crate) fn after_writes<T: Send + 'static>(
        &self,
        work: impl Future<Output = T> + Send + 'static,
    ) -> Task<T> {
        let written = self.writer.barrier();
        tasks::spawn(async move {
            written.recv().await.ok();
            work.await
        })
    }
}

fn wait_for_writes(disk: Res<Disk>) {
    disk.writer.wait();
}

/// One notice stands for all the files that are waiting, and stays for as long as any is.
fn show_reports(disk: Res<Disk>, mut unwritten: Local<Vec<PathBuf>>, mut notices: ResMut<Notices>) {
    const NOTICE_NAME: &str = "disk";
    while let Some(report) = disk.writer.next_report() {
        match report {
            WriteReport::Failed(path, error) => {
                notices.broken(NOTICE_NAME, say!("notice-cannot-save", cause = FileError::new(&path, error)));
                unwritten.push(path);
            }
            WriteReport::Recovered(path) => {
                unwritten.retain(|waiting| *waiting != path);
                if unwritten.is_empty() {
                    notices.mended(NOTICE_NAME);
                    notices.tell(say!("notice-all-saved"));
                }
            }
        }
    }
    while let Ok(warning) = disk.warnings.try_recv() {
        notices.warn(warning);
    }
}

/// The first name beside `path` that is free, or that already holds the same bytes.
pub(super) fn aside_path(path: &Path, bytes: Option<&[u8]>) -> PathBuf {
    let holds =
        |name: &Path, bytes: &[u8]| text::read_file(name, bytes.len() as u64).is_ok_and(|kept| kept == bytes);
    let mut names = (1..).map(|number| path.with_added_extension(format!("kept-{number}")));
    names
        .find(|name| !files::exists(name) || bytes.is_some_and(|bytes| holds(name, bytes)))
        .unwrap_or_default()
}
