//! Turns the time between frames into whole ticks.

use std::time::Duration;

/// A longer stall counts as this much, so that the game does not play on unseen.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

#[derive(Debug, Default)]
pub(crate) struct Stopwatch {
    /// Time that has passed and not been run. It is negative after ticks were run early.
    owed_us: i64,
    running: bool,
}

impl Stopwatch {
    /// The ticks for a frame that took `delta`, at `speed` percent.
    ///
    /// Each of the `waiting` inputs gets its tick in this frame, borrowed from the next if need be.
    pub(crate) fn ticks(&mut self, delta: Duration, speed: u16, waiting: usize) -> u32 {
        // The first frame's time was spent before the start.
        if std::mem::replace(&mut self.running, true) {
            self.owed_us += delta.min(LONGEST_FRAME).as_micros() as i64 * i64::from(speed) / 100;
        }
        let ticks = (self.owed_us / 1000).max(waiting as i64);
        self.owed_us -= ticks * 1000;
        ticks as u32
    }

    pub(crate) fn stop(&mut self) {
        self.running = false;
    }
}
