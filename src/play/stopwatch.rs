//! Turns real time into whole ticks.

use std::time::Duration;

/// A longer stall counts as this much, so that the game does not play on unseen.
const LONGEST_STALL: Duration = Duration::from_millis(250);
const TICK_US: i64 = 1000;

#[derive(Debug)]
pub(crate) struct Stopwatch {
    /// The real time up to which ticks have been counted. Without one, it is stopped.
    counted_to: Option<Duration>,
    /// Time that has passed and not been run. It is negative after ticks were borrowed.
    owed_us: i64,
    pub speed_percent: u16,
}

impl Default for Stopwatch {
    fn default() -> Self {
        Self { counted_to: None, owed_us: 0, speed_percent: 100 }
    }
}

impl Stopwatch {
    /// The ticks that are due by the real time `now`. If it was stopped, it starts from `now`.
    pub(crate) fn ticks_until(&mut self, now: Duration) -> u32 {
        let counted_to = self.counted_to.unwrap_or(now);
        self.counted_to = Some(counted_to.max(now));
        let passed = now.saturating_sub(counted_to).min(LONGEST_STALL);
        self.owed_us += passed.as_micros() as i64 * i64::from(self.speed_percent) / 100;
        let ticks = (self.owed_us / TICK_US).max(0);
        self.owed_us -= ticks * TICK_US;
        ticks as u32
    }

    /// Notes ticks that were run before their time, so that as many fewer are due later.
    pub(crate) fn borrow(&mut self, ticks: u32) {
        self.owed_us -= i64::from(ticks) * TICK_US;
    }

    pub(crate) fn start(&mut self, now: Duration) {
        self.counted_to = Some(now);
    }

    pub(crate) fn stop(&mut self) {
        self.counted_to = None;
    }
}
