//! Feeds a replay's inputs to private playfields.

use std::sync::Arc;

use bevy::tasks::block_on;

use super::Replay;
use crate::{
    playfield::{Ending, Entry, Happening, Playfield, Snapshot},
    storage::Totals,
    tasks,
};

/// No real game comes near this many happenings, and this many more for each input. Rules that are
/// made to play themselves for hours do, and would cost by the clock.
const FREE_HAPPENINGS: usize = 100_000;
const HAPPENINGS_AN_INPUT: usize = 100;

/// A replay being played: a playfield for each side, all at the same tick.
pub struct Playback {
    replay: Arc<Replay>,
    sides: Vec<Playfield>,
    tick: u32,
    /// For each side, the ticks at which it has been seen to top out.
    top_outs: Vec<Vec<u32>>,
}

impl Playback {
    /// How many ticks a caller should take at once, so that journals stay short.
    pub(crate) const STRIDE: u32 = 2000;

    pub fn new(replay: Arc<Replay>) -> Self {
        let sides = (0..replay.inputs.len()).map(|side| Playfield::new(replay.setup_of(side))).collect();
        Self { top_outs: vec![Vec::new(); replay.inputs.len()], replay, sides, tick: 0 }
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
    ///
    /// It stops short if far more happens than the replay's inputs can account for.
    pub fn finish(&mut self, each: impl FnMut(u32, &[Entry])) {
        block_on(self.finish_in_slices(each));
    }

    /// Like [`Playback::finish`], for a task.
    pub(crate) async fn finish_in_slices(&mut self, mut each: impl FnMut(u32, &[Entry])) {
        let inputs: usize = self.replay.inputs.iter().map(Vec::len).sum();
        let mut happenings_left = FREE_HAPPENINGS + HAPPENINGS_AN_INPUT * inputs;
        while !self.is_at_end() && happenings_left > 0 {
            let journals = self.play_to(self.tick + Self::STRIDE);
            each(self.tick, &journals[0]);
            for (journal, top_outs) in journals.iter().zip(&mut self.top_outs) {
                happenings_left = happenings_left.saturating_sub(journal.len());
                top_outs.extend(journal.iter().filter(|entry| is_top_out(entry)).map(|entry| entry.tick));
            }
            tasks::end_slice().await;
        }
    }

    pub(super) fn top_outs(&self) -> &[Vec<u32>] {
        &self.top_outs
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

fn is_top_out(entry: &Entry) -> bool {
    matches!(entry.what, Happening::GameEnded(ended) if ended.ending == Ending::ToppedOut)
}
