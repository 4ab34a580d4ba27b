//! What would have saved the most time. It needs no search, so a result can show it at once.

use std::{cmp::Reverse, sync::Arc};

use super::{Habit, decisions::decisions, timing::Timing};
use crate::replay::Replay;

/// A longer game is advised on up to here.
const MOST_SHAPES: usize = 2000;
const LEAST_GAIN_MS: u32 = 300;

pub(crate) struct Advice {
    pub habit: Habit,
    /// When it was at its worst.
    pub worst_at_ms: u32,
    pub gain_ms: u32,
    /// The pauses, presses or holds that cost this time.
    pub count: u32,
}

/// One for each habit that cost time, the costliest first.
pub(crate) async fn advice_on(replay: Arc<Replay>) -> Vec<Advice> {
    let decisions = decisions(&replay, MOST_SHAPES).await;
    let timing = Timing::of(&decisions);
    let mut advice = Vec::new();
    for habit in [Habit::Pausing, Habit::SlowStretches, Habit::Finesse, Habit::WastedHolds] {
        let gain_ms = timing.ms_lost_to(habit);
        let delays = || timing.delays.iter().filter(|delay| delay.habit == habit);
        let count = delays().map(|delay| delay.count).sum();
        let worst = delays().max_by_key(|delay| delay.ms);
        if let Some(worst) = worst.filter(|_| gain_ms >= LEAST_GAIN_MS) {
            advice.push(Advice {
                habit,
                worst_at_ms: decisions[worst.shape].before.clock.ms,
                gain_ms,
                count,
            });
        }
    }
    advice.sort_by_key(|advice| Reverse(advice.gain_ms));
    advice
}
