//! One thread does every write, in order, so that a slow or full disk never holds up a frame.
//!
//! A write that fails is kept, and tried again until it succeeds.

use std::{
    collections::{BTreeMap, VecDeque},
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::mpsc::{self, RecvTimeoutError},
    thread::{self, JoinHandle},
    time::Duration,
};

use async_channel::{Receiver, Sender};
use bevy::{prelude::*, tasks::Task, window::ExitSystems};

use crate::text::{Phrase, say};
use crate::{
    shell::{Frame, Notices},
    tasks,
    text::FileError,
};

const RETRY_TIME: Duration = Duration::from_secs(1);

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

type Work = Box<dyn FnMut(&Path) -> io::Result<()> + Send>;

enum Job {
    Write(PathBuf, Work),
    /// Closes the channel, once all that came before has been tried.
    Barrier(Sender<()>),
    Stop,
}

/// What the disk's thread has to tell the player.
pub(super) enum Report {
    Failed(PathBuf, FileError),
    Recovered(PathBuf),
    Warning(Phrase),
}

#[derive(Resource)]
pub(crate) struct Disk {
    jobs: mpsc::Sender<Job>,
    reporter: Sender<Report>,
    reports: Receiver<Report>,
    thread: Option<JoinHandle<()>>,
}

impl Default for Disk {
    fn default() -> Self {
        let (jobs, waiting) = mpsc::channel();
        let (reporter, reports) = async_channel::unbounded();
        let writer = Writer { unwritten: BTreeMap::new(), reporter: reporter.clone() };
        Self { jobs, reporter, reports, thread: Some(thread::spawn(move || writer.run(&waiting))) }
    }
}

impl Disk {
    /// Queues work on the file at `path`. It is run again after a failure, so it must leave nothing half done.
    pub(crate) fn write(&self, path: PathBuf, work: impl FnMut(&Path) -> io::Result<()> + Send + 'static) {
        self.jobs.send(Job::Write(path, Box::new(work))).ok();
    }

    pub(super) fn reporter(&self) -> Sender<Report> {
        self.reporter.clone()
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

    fn barrier(&self) -> Receiver<()> {
        let (open, barrier) = async_channel::bounded(1);
        self.jobs.send(Job::Barrier(open)).ok();
        barrier
    }
}

impl Drop for Disk {
    fn drop(&mut self) {
        self.jobs.send(Job::Stop).ok();
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

/// The disk's thread.
struct Writer {
    /// For each file whose write has failed, that work and all that came after it.
    unwritten: BTreeMap<PathBuf, VecDeque<Work>>,
    reporter: Sender<Report>,
}

impl Writer {
    fn run(mut self, jobs: &mpsc::Receiver<Job>) {
        loop {
            match jobs.recv_timeout(RETRY_TIME) {
                Ok(Job::Write(path, work)) => {
                    self.retry();
                    self.write(path, work);
                }
                Ok(Job::Barrier(open)) => {
                    self.retry();
                    drop(open);
                }
                Err(RecvTimeoutError::Timeout) => self.retry(),
                Ok(Job::Stop) | Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        self.retry();
        for path in self.unwritten.keys() {
            warn!("{} could not be saved before the game closed.", path.display());
        }
    }

    fn write(&mut self, path: PathBuf, mut work: Work) {
        if let Some(earlier) = self.unwritten.get_mut(&path) {
            earlier.push_back(work);
        } else if let Err(error) = attempt(&path, &mut work) {
            self.reporter.try_send(Report::Failed(path.clone(), FileError::new(&path, error))).ok();
            self.unwritten.insert(path, VecDeque::from([work]));
        }
    }

    fn retry(&mut self) {
        self.unwritten.retain(|path, works| {
            while works.pop_front_if(|work| attempt(path, work).is_ok()).is_some() {}
            if works.is_empty() {
                self.reporter.try_send(Report::Recovered(path.clone())).ok();
            }
            !works.is_empty()
        });
    }
}

fn attempt(path: &Path, work: &mut Work) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    work(path)
}

fn wait_for_writes(disk: Res<Disk>) {
    disk.barrier().recv_blocking().ok();
}

/// One notice stands for all the files that are waiting, and stays for as long as any is.
fn show_reports(disk: Res<Disk>, mut unwritten: Local<Vec<PathBuf>>, mut notices: ResMut<Notices>) {
    const NOTICE_NAME: &str = "disk";
    while let Ok(report) = disk.reports.try_recv() {
        match report {
            Report::Failed(path, error) => {
                unwritten.push(path);
                notices.broken(NOTICE_NAME, say!("notice-cannot-save", cause = error));
            }
            Report::Recovered(path) => {
                unwritten.retain(|waiting| *waiting != path);
                if unwritten.is_empty() {
                    notices.mended(NOTICE_NAME);
                    notices.tell(say!("notice-all-saved"));
                }
            }
            Report::Warning(text) => notices.warn(text),
        }
    }
}

/// Replaces a file whole or not at all. A link is followed, so that it stays a link.
pub(crate) fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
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
