//! Feeds a replay's inputs to private playfields.

use std::sync::Arc;

use bevy::tasks::block_on;

use super::Replay;
use crate::{
    playfield::{Entry, Playfield, Snapshot},
    storage::Totals,
    tasks,
};

/// A replay being played: a playfield for each side, all at the same tick.
pub struct Playback {
    replay: Arc<Replay>,
    sides: Vec<Playfield>,
    tick: u32,
}

impl Playback {
    /// How many ticks a caller should take at once, so that journals stay short.
    pub(crate) const STRIDE: u32 = 2000;

    pub fn new(replay: Arc<Replay>) -> Self {
        let sides = replay.inputs.iter().map(|_| Playfield::new(replay.setup())).collect();
        Self { replay, sides, tick: 0 }
    }

    pub fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    pub fn tick(&self) -> u32 {
        self.tick
    }

    pub fn is_at_end(&self) -> bool {
        self.tick == self.replay.ticks()
    }

    /// Plays on to `tick`, or to the end if that comes first. Gives each side's journal on the way.
    pub fn play_to(&mut self, tick: u32) -> Vec<Vec<Entry>> {
        let from = self.tick;
        let to = tick.clamp(from, self.replay.ticks());
        self.tick = to;
        let mut journals = Vec::new();
        for (playfield, inputs) in self.sides.iter_mut().zip(&self.replay.inputs) {
            let first_due = inputs.partition_point(|(tick, _)| *tick <= from);
            let mut reached = from;
            for (tick, input) in inputs[first_due..].iter().take_while(|(tick, _)| *tick <= to) {
                playfield.run(tick - 1 - reached);
                reached = tick - 1;
                playfield.push(input.clone());
            }
            playfield.run(to - reached);
            journals.push(playfield.take_journal());
        }
        journals
    }

    /// Plays to the end, handing over the first side's journal as it goes.
    pub fn finish(&mut self, each: impl FnMut(u32, &[Entry])) {
        block_on(self.finish_in_slices(each));
    }

    /// Like [`Playback::finish`], for a task.
    pub(crate) async fn finish_in_slices(&mut self, mut each: impl FnMut(u32, &[Entry])) {
        while !self.is_at_end() {
            let journals = self.play_to(self.tick + Self::STRIDE);
            each(self.tick, &journals[0]);
            tasks::end_slice().await;
        }
    }

    pub(crate) fn first_side(&self) -> &Playfield {
        &self.sides[0]
    }

    /// Each side as it stands.
    pub fn snapshots(&self) -> Vec<Snapshot> {
        self.sides.iter().map(Playfield::snapshot).collect()
    }

    pub(super) fn restore(&mut self, snapshots: &[Snapshot]) {
        for (playfield, snapshot) in self.sides.iter_mut().zip(snapshots) {
            playfield.restore(snapshot.clone());
            self.tick = snapshot.clock.tick;
        }
    }

    pub(crate) fn totals(&self) -> Totals {
        let sides = self.snapshots();
        Totals::of(&sides[0], sides.get(1))
    }
}
