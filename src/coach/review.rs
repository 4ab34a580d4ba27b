//! The review of a whole game. It fills in from the task pool, and always ends the same.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use async_channel::{Receiver, Sender};
use bevy::tasks::{Task, block_on};

use super::{Aim, Decision, Grade, Habit, Verdict, decisions::decisions};
use crate::{
    bot::{CANNOT_PLAY, can_play},
    replay::Replay,
    tasks,
    text::FileError,
};

/// A longer game is reviewed up to here.
const MOST_SHAPES: usize = 20_000;

enum Progress {
    Listed(Arc<[Decision]>),
    Judged(usize, Verdict),
}

pub(crate) struct Review {
    pub replay: Arc<Replay>,
    pub decisions: Arc<[Decision]>,
    verdicts: Vec<Option<Verdict>>,
    coming: Receiver<Progress>,
    _task: Task<()>,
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
        let (sender, coming) = async_channel::unbounded();
        let task = tasks::spawn(judge_game(replay.clone(), sender));
        Ok(Self { replay, decisions: Arc::default(), verdicts: Vec::new(), coming, _task: task })
    }

    pub(crate) fn aim(&self) -> Aim {
        Aim::of(&self.replay.setup().mode_file())
    }

    fn take(&mut self, progress: Progress) {
        match progress {
            Progress::Listed(decisions) => {
                self.verdicts = vec![None; decisions.len()];
                self.decisions = decisions;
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
        let Ok(progress) = block_on(self.coming.recv()) else { return false };
        self.take(progress);
        true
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
            if let Some(habit) = verdict.habit {
                *losses.entry(habit).or_default() += u64::from(verdict.loss);
            }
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

/// Lists the decisions, and shares them out among one worker for each of the pool's threads.
async fn judge_game(replay: Arc<Replay>, sender: Sender<Progress>) {
    let decisions: Arc<[Decision]> = decisions(&replay, MOST_SHAPES).await.into();
    sender.try_send(Progress::Listed(decisions.clone())).ok();

    let aim = Aim::of(&replay.setup().mode_file());
    let next = Arc::new(AtomicUsize::new(0));
    let mut workers = Vec::new();
    for _ in 0..tasks::pool().thread_num() {
        workers.push(tasks::spawn(judge_shapes(decisions.clone(), aim, next.clone(), sender.clone())));
    }
    // This task owns the workers, so cancelling it cancels them.
    for worker in workers {
        worker.await;
    }
}

async fn judge_shapes(
    decisions: Arc<[Decision]>,
    aim: Aim,
    next: Arc<AtomicUsize>,
    sender: Sender<Progress>,
) {
    loop {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let Some(decision) = decisions.get(index) else { return };
        let verdict = Verdict::on(decision, aim).await;
        sender.try_send(Progress::Judged(index, verdict)).ok();
        tasks::end_slice().await;
    }
}
