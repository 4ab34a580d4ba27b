//! One thread does every write, in order, so that a slow or full disk never holds up a frame.
//!
//! A write that fails is kept, and tried again until it succeeds.

use std::{
    collections::{BTreeMap, VecDeque},
    fs, io,
    path::{Path, PathBuf},
    sync::mpsc::{self, RecvTimeoutError},
    thread::{self, JoinHandle},
    time::Duration,
};

use async_channel::{Receiver, Sender};
use bevy::log::warn;

use crate::platform::{Work, WriteReport};

const RETRY_TIME: Duration = Duration::from_secs(1);

enum Job {
    Write(PathBuf, Work),
    /// Closes the channel, once all that came before has been tried.
    Barrier(Sender<()>),
    Stop,
}

pub(crate) struct Writer {
    jobs: mpsc::Sender<Job>,
    reports: Receiver<WriteReport>,
    thread: Option<JoinHandle<()>>,
}

impl Default for Writer {
    fn default() -> Self {
        let (jobs, waiting) = mpsc::channel();
        let (reporter, reports) = async_channel::unbounded();
        let writing = WritingThread { unwritten: BTreeMap::new(), reporter };
        Self { jobs, reports, thread: Some(thread::spawn(move || writing.run(&waiting))) }
    }
}

impl Writer {
    pub(crate) fn write(&self, path: PathBuf, work: Work) {
        self.jobs.send(Job::Write(path, work)).ok();
    }

    /// A channel that closes once every write so far has been tried.
    pub(crate) fn barrier(&self) -> Receiver<()> {
        let (open, barrier) = async_channel::bounded(1);
        self.jobs.send(Job::Barrier(open)).ok();
        barrier
    }

    pub(crate) fn wait(&self) {
        self.barrier().recv_blocking().ok();
    }

    pub(crate) fn next_report(&self) -> Option<WriteReport> {
        self.reports.try_recv().ok()
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.jobs.send(Job::Stop).ok();
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}

struct WritingThread {
    /// For each file whose write has failed, that work and all that came after it.
    unwritten: BTreeMap<PathBuf, VecDeque<Work>>,
    reporter: Sender<WriteReport>,
}

impl WritingThread {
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
            self.reporter.try_send(WriteReport::Failed(path.clone(), error)).ok();
            self.unwritten.insert(path, VecDeque::from([work]));
        }
    }

    fn retry(&mut self) {
        self.unwritten.retain(|path, works| {
            while works.pop_front_if(|work| attempt(path, work).is_ok()).is_some() {}
            if works.is_empty() {
                self.reporter.try_send(WriteReport::Recovered(path.clone())).ok();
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
