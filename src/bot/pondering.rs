//! A search that goes on widening in the background until it is dropped.

use async_channel::Receiver;
use bevy::tasks::{Task, block_on};

use super::{Aim, Budget, Candidate, Search, Situation};
use crate::tasks;

/// It thinks again on each of these budgets in turn, and then rests.
const NODES: [u32; 7] = [2000, 20_000, 70_000, 200_000, 500_000, 1_400_000, 4_000_000];
const DEEPEST: u8 = 12;

pub(super) struct Pondering {
    pub situation: Situation,
    answers: Receiver<Vec<Candidate>>,
    latest: Option<Vec<Candidate>>,
    _task: Task<()>,
}

impl Pondering {
    pub(super) fn start(situation: Situation) -> Self {
        let (sender, answers) = async_channel::unbounded();
        let pondered = situation.clone();
        let task = tasks::spawn(async move {
            for nodes in NODES {
                let budget = Budget { nodes, depth: DEEPEST };
                let search = Search::new(&pondered, Aim::Attack, budget);
                sender.try_send(search.run().await).ok();
                tasks::end_slice().await;
            }
        });
        Self { situation, answers, latest: None, _task: task }
    }

    /// The widest search that has ended. The first takes well under a millisecond.
    pub(super) fn best(&mut self) -> &[Candidate] {
        if self.latest.is_none() {
            self.latest = block_on(self.answers.recv()).ok();
        }
        while let Ok(wider) = self.answers.try_recv() {
            self.latest = Some(wider);
        }
        self.latest.as_deref().unwrap_or_default()
    }
}
