//! Where a game's time went: pauses, slow stretches, extra presses and wasted holds.

use super::{Decision, Habit};
use crate::text::{Phrase, say};

/// A pause is a standstill of this many usual shapes, and of at least this long.
const PAUSE_IN_SHAPES: u32 = 3;
const SHORTEST_PAUSE_MS: u32 = 1000;
const STRETCH: usize = 10;
/// A stretch is slow if it takes this much of the game's usual time, in percent.
const SLOW_PERCENT: u32 = 150;

/// Time that need not have been spent.
#[derive(Clone)]
pub(super) struct Delay {
    pub habit: Habit,
    /// Where it began, or where it was worst.
    pub shape: usize,
    pub ms: u32,
    /// The pauses, presses or holds that it is made of.
    pub count: u32,
    pub sentence: Phrase,
}

#[derive(Default)]
pub(super) struct Timing {
    /// The median time of a shape.
    pub usual_ms: u32,
    pub total_ms: u32,
    pub delays: Vec<Delay>,
}

pub(super) fn seconds(ms: u32) -> Phrase {
    format!("{:.1}", f64::from(ms) / 1000.0).into()
}

impl Timing {
    pub(super) fn of(game: &[Decision]) -> Self {
        let mut times: Vec<u32> = game.iter().map(|decision| decision.hands.ms).collect();
        times.sort_unstable();
        let usual_ms = times.get(times.len().saturating_sub(1) / 2).copied().unwrap_or(0);
        let mut timing = Self { usual_ms, total_ms: times.iter().sum(), delays: Vec::new() };
        // Without a hard drop, it is gravity that sets the pace.
        if game.first().is_some_and(|first| first.before.rules.moves.hard_drop) {
            timing.find_pauses(game);
            timing.find_slow_stretch(game);
            timing.count_presses(game);
        }
        timing
    }

    pub(super) fn ms_lost_to(&self, habit: Habit) -> u32 {
        self.delays.iter().filter(|delay| delay.habit == habit).map(|delay| delay.ms).sum()
    }

    fn is_pause(&self, decision: &Decision) -> bool {
        decision.hands.still_ms >= (PAUSE_IN_SHAPES * self.usual_ms).max(SHORTEST_PAUSE_MS)
    }

    fn find_pauses(&mut self, game: &[Decision]) {
        for (shape, decision) in game.iter().enumerate() {
            if self.is_pause(decision) {
                let ms = decision.hands.ms.saturating_sub(self.usual_ms);
                let sentence = say!(
                    "time-pause",
                    still = seconds(decision.hands.still_ms),
                    usual = seconds(self.usual_ms),
                    lost = seconds(ms)
                );
                self.delays.push(Delay { habit: Habit::Pausing, shape, ms, count: 1, sentence });
            }
        }
    }

    /// Pauses are counted already, so here each is a shape like any other.
    fn find_slow_stretch(&mut self, game: &[Decision]) {
        let time =
            |decision: &Decision| if self.is_pause(decision) { self.usual_ms } else { decision.hands.ms };
        let times: Vec<u32> = game.iter().map(time).collect();
        let usual =
            (times.iter().map(|&ms| u64::from(ms)).sum::<u64>() * STRETCH as u64 / times.len() as u64) as u32;
        let stretches = times.windows(STRETCH).map(|stretch| stretch.iter().sum::<u32>()).enumerate();
        if let Some((shape, slowest)) = stretches.max_by_key(|&(_, ms)| ms)
            && slowest / SLOW_PERCENT > usual / 100
            && slowest - usual >= SHORTEST_PAUSE_MS
        {
            let ms = slowest - usual;
            let sentence = say!("time-slow", shapes = STRETCH, lost = seconds(ms), usual = seconds(usual));
            self.delays.push(Delay { habit: Habit::SlowStretches, shape, ms, count: 1, sentence });
        }
    }

    /// Each spare press is taken to cost what a press takes in a usual shape.
    fn count_presses(&mut self, game: &[Decision]) {
        let total = |count: fn(&Decision) -> u32| game.iter().map(count).sum::<u32>();
        let worst = |count: fn(&Decision) -> u32| {
            (0..game.len()).rev().max_by_key(|&shape| count(&game[shape])).unwrap_or(0)
        };
        let presses = u64::from(total(|decision| decision.hands.presses).max(1));
        let press_ms = (u64::from(self.usual_ms) * game.len() as u64 / presses) as u32;

        let extra = total(|decision| decision.hands.extra_presses);
        if extra > 0 {
            let shape = worst(|decision| decision.hands.extra_presses);
            let ms = extra.saturating_mul(press_ms);
            let sentence = say!(
                "time-finesse",
                here = game[shape].hands.extra_presses,
                presses = extra,
                lost = seconds(ms)
            );
            self.delays.push(Delay { habit: Habit::Finesse, shape, ms, count: extra, sentence });
        }
        let holds = total(|decision| decision.hands.wasted_holds);
        if holds > 0 {
            let shape = worst(|decision| decision.hands.wasted_holds);
            let ms = holds.saturating_mul(press_ms);
            let sentence = say!("time-holds", holds = holds, lost = seconds(ms));
            self.delays.push(Delay { habit: Habit::WastedHolds, shape, ms, count: holds, sentence });
        }
    }
}
