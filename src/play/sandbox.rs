//! A private playfield that the player's keys can drive, and that is not recorded.

use std::time::Duration;

use super::Stopwatch;
use crate::{
    controls::Edges,
    playfield::{Input, InputQueue, Playfield, Setup},
    rules::Handling,
};

pub(crate) struct Sandbox {
    pub playfield: Playfield,
    stopwatch: Stopwatch,
}

impl Sandbox {
    /// Starts with the first shape in play, if the mode has no countdown.
    pub(crate) fn new(setup: &Setup) -> Self {
        let mut playfield = Playfield::new(setup);
        playfield.run(1);
        playfield.take_journal();
        Self { playfield, stopwatch: Stopwatch::default() }
    }

    /// Plays one frame.
    pub(crate) fn play(&mut self, edges: &Edges, handling: Handling, delta: Duration) {
        if *self.playfield.world().resource::<Handling>() != handling {
            self.playfield.push(Input::Handling(handling));
        }
        edges.iter().filter_map(|edge| edge.input()).for_each(|input| self.playfield.push(input));
        let waiting = self.playfield.world().resource::<InputQueue>().0.len();
        self.playfield.run(self.stopwatch.ticks(delta, 100, waiting));
    }

    /// Stops its clock, and lets go of its keys.
    pub(crate) fn rest(&mut self) {
        self.stopwatch.stop();
        self.playfield.snapshot().keys.held().for_each(|action| self.playfield.push(Input::Release(action)));
    }
}
