//! The review of a whole game. It fills in from other threads, and always ends the same.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    thread,
};

use async_channel::{Receiver, Sender};

use super::{Aim, Decision, Grade, Habit, Verdict, decisions::decisions};
use crate::{
    bot::{CANNOT_PLAY, can_play},
    replay::Replay,
    text::FileError,
};

/// A longer game is reviewed up to here.
const MOST_SHAPES: usize = 20_000;
const MOST_THREADS: usize = 8;

enum Progress {
    Listed(Arc<[Decision]>),
    Judged(usize, Verdict),
}

pub(crate) struct Review {
    pub replay: Arc<Replay>,
    pub decisions: Arc<[Decision]>,
    verdicts: Vec<Option<Verdict>>,
    coming: Receiver<Progress>,
}

impl Review {
    /// Starts the work, which stops if the review is dropped.
    pub(crate) fn start(replay: Arc<Replay>) -> Result<Self, FileError> {
        if !can_play(&replay.setup().rules) {
            return Err(FileError::new(
                &replay.path,
                format!("it cannot be reviewed, because {CANNOT_PLAY}"),
            ));
        }
        let ((sender, coming), played) = (async_channel::unbounded(), replay.clone());
        thread::spawn(move || work(&played, &sender));
        Ok(Self { replay, decisions: Arc::default(), verdicts: Vec::new(), coming })
    }

    pub(crate) fn aim(&self) -> Aim {
        Aim::of(self.replay.setup().mode)
    }

    fn take(&mut self, progress: Progress) {
        match progress {
            Progress::Listed(decisions) => {
                (self.verdicts, self.decisions) = (vec![None; decisions.len()], decisions)
            }
            Progress::Judged(index, verdict) => self.verdicts[index] = Some(verdict),
        }
    }

    /// Takes in what has come, without waiting.
    pub(crate) fn update(&mut self) {
        while let Ok(progress) = self.coming.try_recv() {
            self.take(progress);
        }
    }

    /// Waits for the next piece of work, and returns whether there was one.
    pub(crate) fn wait(&mut self) -> bool {
        self.coming.recv_blocking().map(|progress| self.take(progress)).is_ok()
    }

    pub(crate) fn is_done(&self) -> bool {
        self.coming.is_closed() && self.coming.is_empty()
    }

    pub(crate) fn verdict(&self, shape: usize) -> Option<&Verdict> {
        self.verdicts.get(shape)?.as_ref()
    }

    /// The verdicts so far, with their shapes' places in the game.
    pub(crate) fn verdicts(&self) -> impl DoubleEndedIterator<Item = (usize, &Verdict)> {
        self.verdicts.iter().enumerate().filter_map(|(shape, verdict)| Some((shape, verdict.as_ref()?)))
    }

    pub(crate) fn faults(&self) -> impl DoubleEndedIterator<Item = (usize, &Verdict)> {
        self.verdicts().filter(|(_, verdict)| verdict.grade >= Grade::Inaccuracy)
    }

    pub(crate) fn count(&self, grade: Grade) -> usize {
        self.verdicts().filter(|(_, verdict)| verdict.grade == grade).count()
    }

    /// The mean over the shapes judged so far, from 0 to 100.
    pub(crate) fn accuracy(&self) -> f64 {
        match self.verdicts().count() {
            0 => 100.0,
            judged => self.verdicts().map(|(_, verdict)| verdict.accuracy()).sum::<f64>() / judged as f64,
        }
    }

    /// The kind of fault that lost the most.
    pub(crate) fn habit(&self) -> Option<Habit> {
        let mut losses = BTreeMap::<Habit, u64>::new();
        for (_, verdict) in self.verdicts() {
            verdict
                .habit
                .into_iter()
                .for_each(|habit| *losses.entry(habit).or_default() += u64::from(verdict.loss));
        }
        losses.into_iter().max_by_key(|&(_, loss)| loss).map(|(habit, _)| habit)
    }

    /// The places of the worst shapes, worst first.
    pub(crate) fn worst(&self, most: usize) -> Vec<usize> {
        let mut faults: Vec<_> = self.faults().collect();
        faults.sort_by_key(|(_, verdict)| Reverse(verdict.loss));
        faults.into_iter().take(most).map(|(shape, _)| shape).collect()
    }
}

fn work(replay: &Arc<Replay>, sender: &Sender<Progress>) {
    let (decisions, aim): (Arc<[_]>, _) =
        (decisions(replay, MOST_SHAPES).into(), Aim::of(replay.setup().mode));
    sender.try_send(Progress::Listed(decisions.clone())).ok();
    let next = AtomicUsize::new(0);
    let judge_one = || {
        let index = next.fetch_add(1, Ordering::Relaxed);
        sender.try_send(Progress::Judged(index, Verdict::on(decisions.get(index)?, aim))).ok()
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS) {
            scope.spawn(|| while judge_one().is_some() {});
        }
    });
}
