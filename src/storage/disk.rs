//! One thread does every write, in order, so that a slow or full disk never holds up a frame.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    thread::{self, JoinHandle},
};

use async_channel::{Receiver, Sender};
use bevy::{prelude::*, tasks::Task, window::ExitSystems};

use crate::{
    shell::{Frame, Notices},
    tasks,
    text::FileError,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Disk>();
    app.add_systems(Update, report_failures.in_set(Frame::Read));
    app.add_systems(
        Last,
        wait_for_writes.in_set(FlushOnExit).after(ExitSystems).run_if(on_message::<AppExit>),
    );
}

/// The system that waits for the disk before the app exits.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct FlushOnExit;

type Job = Box<dyn FnOnce() -> Result<(), FileError> + Send>;

#[derive(Resource)]
pub(crate) struct Disk {
    jobs: Sender<Job>,
    failures: Receiver<FileError>,
    thread: Option<JoinHandle<()>>,
}

impl Default for Disk {
    fn default() -> Self {
        let (jobs, waiting) = async_channel::unbounded::<Job>();
        let (fail, failures) = async_channel::unbounded();
        let thread = thread::spawn(move || {
            while let Ok(job) = waiting.recv_blocking() {
                if let Err(error) = job() {
                    fail.try_send(error).ok();
                }
            }
        });
        Self { jobs, failures, thread: Some(thread) }
    }
}

impl Disk {
    /// Queues work on the file at `path`. A failure becomes a notice.
    pub(crate) fn write(&self, path: PathBuf, work: impl FnOnce(&Path) -> io::Result<()> + Send + 'static) {
        let job = move || {
            // If this fails, so does the work, which may have to keep what it could not write.
            if let Some(folder) = path.parent() {
                fs::create_dir_all(folder).ok();
            }
            work(&path).map_err(|error| FileError::new(&path, error))
        };
        self.jobs.try_send(Box::new(job)).ok();
    }

    /// A channel that closes once everything queued so far is done.
    fn barrier(&self) -> Receiver<()> {
        let (open, barrier) = async_channel::bounded(1);
        let job = move || {
            drop(open);
            Ok(())
        };
        self.jobs.try_send(Box::new(job)).ok();
        barrier
    }

    /// Starts work that must see everything queued so far, without holding up later writes.
    pub(crate) fn after_writes<T: Send + 'static>(
        &self,
        work: impl Future<Output = T> + Send + 'static,
    ) -> Task<T> {
        let written = self.barrier();
        tasks::spawn(async move {
            written.recv().await.ok();
            work.await
        })
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        self.jobs.close();
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

fn wait_for_writes(disk: Res<Disk>) {
    disk.barrier().recv_blocking().ok();
}

fn report_failures(disk: Res<Disk>, mut notices: ResMut<Notices>) {
    while let Ok(error) = disk.failures.try_recv() {
        notices.warn(format!("Could not save {error}. Play goes on."));
    }
}

/// Replaces a file whole or not at all. A link is followed, so that it stays a link.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(Path::new(".")))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// The first name beside `path` that is free, or that already holds the same bytes.
pub(super) fn aside_path(path: &Path, bytes: Option<&[u8]>) -> PathBuf {
    let mut names = (1..).map(|number| path.with_added_extension(format!("kept-{number}")));
    let usable = |name: &PathBuf| !name.exists() || fs::read(name).is_ok_and(|kept| Some(&kept[..]) == bytes);
    names.find(usable).unwrap_or_default()
}
