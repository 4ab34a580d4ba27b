//! Feeds a replay's inputs to private playfields.

use std::sync::Arc;

use super::Replay;
use crate::{
    playfield::{Entry, Playfield, Snapshot},
    storage::Totals,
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
        let (from, to) = (self.tick, tick.clamp(self.tick, self.replay.ticks()));
        self.tick = to;
        let play = |(playfield, inputs): (&mut Playfield, &Vec<_>)| {
            let mut at = from;
            let due = &inputs[inputs.partition_point(|&(tick, _)| tick <= from)..];
            for (tick, input) in due.iter().take_while(|&&(tick, _)| tick <= to) {
                playfield.run(tick - 1 - at);
                at = tick - 1;
                playfield.push(Clone::clone(input));
            }
            playfield.run(to - at);
            playfield.take_journal()
        };
        self.sides.iter_mut().zip(&self.replay.inputs).map(play).collect()
    }

    /// Plays to the end, handing over the first side's journal as it goes.
    pub fn finish(&mut self, mut each: impl FnMut(u32, &[Entry])) {
        while !self.is_at_end() {
            let journals = self.play_to(self.tick + Self::STRIDE);
            each(self.tick, &journals[0]);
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
