//! A private playfield that the player's keys can drive, and that is not recorded.

use std::time::Duration;

use super::{held_keys::missed_edges, stopwatch::Stopwatch};
use crate::{
    input::{Edges, HeldControls, Seat},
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

    /// Gets ready to be played, after a time in which the keys were elsewhere.
    pub(crate) fn take_keys(&mut self, held: &HeldControls) {
        self.stopwatch.stop();
        for input in missed_edges(&self.playfield.snapshot(), &held.of(Seat::First)) {
            self.playfield.push(input);
        }
    }

    /// Plays one frame, up to the real time `now`.
    pub(crate) fn play(&mut self, edges: &Edges, handling: Handling, now: Duration) {
        if *self.playfield.world().resource::<Handling>() != handling {
            self.playfield.push(Input::Handling(handling));
        }
        for edge in edges.iter() {
            if let Some(input) = edge.input() {
                self.playfield.run(self.stopwatch.ticks_until(edge.time()));
                self.playfield.push(input);
            }
        }
        self.playfield.run(self.stopwatch.ticks_until(now));
        let waiting = self.playfield.world().resource::<InputQueue>().len() as u32;
        self.stopwatch.borrow(waiting);
        self.playfield.run(waiting);
    }
}
