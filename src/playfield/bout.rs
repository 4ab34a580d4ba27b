//! Referees two playfields: passes their attacks across, and calls the rounds. All of it is inputs.

use bevy::prelude::*;

use super::{Ending, Happening, Input, InputQueue, Journal, Phase, Stats, run_ticks};
use crate::rules::RuleSet;

/// The pause between two rounds.
const INTERVAL_MS: u32 = 2000;

#[derive(Debug, Default)]
pub struct Bout {
    rested_ms: u32,
}

impl Bout {
    /// Whether one side has won enough rounds.
    pub fn is_decided(sides: [&World; 2]) -> bool {
        sides
            .iter()
            .any(|side| side.resource::<Stats>().rounds_won >= side.resource::<RuleSet>().modes.versus_rounds)
    }

    /// Runs one tick of both sides.
    pub fn tick(&mut self, mut sides: [&mut World; 2]) {
        let phases = sides.each_ref().map(|side| *side.resource::<Phase>());
        let is_resting =
            phases.iter().all(|phase| phase.is_over()) && !Self::is_decided([sides[0], sides[1]]);
        self.rested_ms = if is_resting { self.rested_ms + 1 } else { 0 };
        let attacks = [0, 1].map(|side| {
            // The referee's calls go ahead of any keys.
            let queue = &mut sides[side].resource_mut::<InputQueue>().into_inner().0;
            if self.rested_ms == INTERVAL_MS {
                queue.push_front(Input::NextRound);
            } else if phases[1 - side] == Phase::Over(Ending::ToppedOut) && !phases[side].is_over() {
                queue.push_front(Input::RivalOut);
            }
            let seen = sides[side].resource::<Journal>().len();
            run_ticks(sides[side], 1);
            sides[side].resource::<Journal>()[seen..].iter().find_map(|entry| match entry.what {
                Happening::AttackSent(sent) => Some(sent.rows),
                _ => None,
            })
        });
        for (rows, victim) in attacks.into_iter().zip(sides.into_iter().rev()) {
            if let Some(rows) = rows {
                victim.resource_mut::<InputQueue>().0.push_front(Input::Garbage(rows));
            }
        }
    }
}
