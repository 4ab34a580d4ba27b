//! The review of a whole game. It fills in from the task pool, and always ends the same.

use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
};

use async_channel::{Receiver, Sender};
use bevy::tasks::{Task, block_on};

use super::{
    Basis, Cost, Decision, Grade, Habit, Verdict, cost::INACCURACY, decisions::decisions, timing::Timing,
};
use crate::{
    bot::{Aim, CANNOT_JUDGE, UNIT, can_judge},
    playfield::Ending,
    replay::Replay,
    rules::Ranking,
    tasks,
    text::FileError,
};

/// A longer game is reviewed up to here.
const MOST_SHAPES: usize = 20_000;

enum Progress {
    Listed(Arc<[Decision]>),
    Judged(usize, Box<Verdict>),
}

pub(crate) struct Review {
    pub replay: Arc<Replay>,
    pub decisions: Arc<[Decision]>,
    verdicts: Vec<Option<Verdict>>,
    pub(super) timing: Timing,
    coming: Receiver<Progress>,
    _task: Task<()>,
}

impl Review {
    /// Starts the work, which stops if the review is dropped.
    pub(crate) fn start(replay: Arc<Replay>) -> Result<Self, FileError> {
        if !can_judge(&replay.setup().rules) {
            return Err(FileError::new(
                &replay.path,
                format!("it cannot be reviewed, because {CANNOT_JUDGE}"),
            ));
        }
        let (sender, coming) = async_channel::unbounded();
        let task = tasks::spawn(judge_game(replay.clone(), sender));
        Ok(Self {
            replay,
            decisions: Arc::default(),
            verdicts: Vec::new(),
            timing: Timing::default(),
            coming,
            _task: task,
        })
    }

    pub(crate) fn aim(&self) -> Aim {
        aim_of(&self.replay)
    }

    fn take(&mut self, progress: Progress) {
        match progress {
            Progress::Listed(decisions) => {
                self.verdicts = vec![None; decisions.len()];
                self.timing = Timing::of(&decisions);
                self.decisions = decisions;
            }
            Progress::Judged(index, verdict) => self.verdicts[index] = Some(*verdict),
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

    /// The mean over the shapes judged so far, from 0 to 100. In a race, the share of it spent in pauses is taken off.
    pub(crate) fn accuracy(&self) -> f64 {
        let telling = || self.verdicts().filter(|(_, verdict)| verdict.basis != Basis::Lost);
        let of_placements = match telling().count() {
            0 => 100.0,
            judged => telling().map(|(_, verdict)| verdict.accuracy()).sum::<f64>() / judged as f64,
        };
        let is_race = self.replay.setup().mode_file().ranking() == Ranking::Time;
        let paused_ms = if is_race { self.timing.ms_lost_to(Habit::Pausing) } else { 0 };
        of_placements * (1.0 - f64::from(paused_ms) / f64::from(self.timing.total_ms.max(1)))
    }

    pub(crate) fn ms_lost_to(&self, habit: Habit) -> u32 {
        self.timing.ms_lost_to(habit)
    }

    /// Lost time, by what the shapes that it would have placed are worth.
    pub(super) fn loss_of(&self, ms: u32) -> u32 {
        let aim = self.aim();
        // In a race a shape is the unit. Otherwise a person's shape earns about half of one.
        let a_shape = if matches!(aim, Aim::Lines | Aim::Dig) { UNIT } else { UNIT / 2 };
        let value = i64::from(ms) * i64::from(a_shape) / i64::from(self.timing.usual_ms.max(100));
        Cost { aim, value: value.try_into().unwrap_or(i32::MAX) }.loss()
    }

    /// With no rival to outpace, speed would not have saved it.
    fn was_lost_by_stacking(&self) -> bool {
        let ending = self.replay.result.as_ref().and_then(|result| result.totals.ending);
        ending == Some(Ending::ToppedOut) && !self.replay.setup().mode_file().is_match()
    }

    /// What each kind of fault lost.
    pub(crate) fn habits(&self) -> BTreeMap<Habit, u32> {
        let mut losses = BTreeMap::new();
        for (_, verdict) in self.verdicts() {
            if let Some(reason) = &verdict.reason {
                *losses.entry(reason.habit()).or_default() += verdict.loss;
            }
        }
        if !self.was_lost_by_stacking() {
            for delay in &self.timing.delays {
                *losses.entry(delay.habit).or_default() += self.loss_of(delay.ms);
            }
        }
        losses.retain(|_, loss| *loss >= INACCURACY);
        losses
    }

    /// The kind of fault that lost the most.
    pub(crate) fn habit(&self) -> Option<Habit> {
        self.habits().into_iter().max_by_key(|&(_, loss)| loss).map(|(habit, _)| habit)
    }
}

fn aim_of(replay: &Replay) -> Aim {
    Aim::of(&replay.setup().mode_file(), &replay.setup().rules)
}

/// Lists the decisions, and shares them out among one worker for each of the pool's threads.
async fn judge_game(replay: Arc<Replay>, sender: Sender<Progress>) {
    let decisions: Arc<[Decision]> = decisions(&replay, MOST_SHAPES).await.into();
    sender.try_send(Progress::Listed(decisions.clone())).ok();

    let aim = aim_of(&replay);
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
        if index >= decisions.len() {
            return;
        }
        let verdict = Verdict::on(&decisions, index, aim).await;
        sender.try_send(Progress::Judged(index, Box::new(verdict))).ok();
        tasks::end_slice().await;
    }
}
