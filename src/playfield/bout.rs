//! Referees two playfields: passes their attacks across, and calls the rounds. All of it is inputs.

use bevy::prelude::*;

use super::{
    Ending, Happening, Input, InputQueue, Journal, Phase, Stats, fast_forward, resources::Terms, run_ticks,
};

/// The pause between two rounds.
const INTERVAL_MS: u32 = 2000;

#[derive(Debug, Default)]
pub struct Bout {
    rested_ms: u32,
}

impl Bout {
    /// Whether one side has won enough rounds.
    pub fn is_decided(sides: [&World; 2]) -> bool {
        sides.iter().any(|side| {
            side.resource::<Stats>().rounds_won
                >= side.resource::<Terms>().mode.rounds_to_win(side.resource())
        })
    }

    /// Runs one tick of both sides.
    pub fn tick(&mut self, sides: [&mut World; 2]) {
        let [first, second] = sides;
        let first_phase = *first.resource::<Phase>();
        let second_phase = *second.resource::<Phase>();
        let is_resting =
            first_phase.is_over() && second_phase.is_over() && !Self::is_decided([first, second]);
        self.rested_ms = if is_resting { self.rested_ms + 1 } else { 0 };

        let first_attacks = self.tick_side(first, second_phase);
        let second_attacks = self.tick_side(second, first_phase);
        // Each call goes in front of the one before.
        for rows in first_attacks.into_iter().rev() {
            call(second, Input::Garbage(rows));
        }
        for rows in second_attacks.into_iter().rev() {
            call(first, Input::Garbage(rows));
        }
    }

    /// Runs one tick of one side, and gives the rows of each attack that it sent.
    fn tick_side(&self, side: &mut World, rival_phase: Phase) -> Vec<u8> {
        if self.rested_ms == INTERVAL_MS {
            call(side, Input::NextRound);
        } else if rival_phase == Phase::Over(Ending::ToppedOut) && !side.resource::<Phase>().is_over() {
            call(side, Input::RivalOut);
        }
        if fast_forward::skip(side, 1) == 1 {
            return Vec::new();
        }
        let seen = side.resource::<Journal>().len();
        run_ticks(side, 1);
        let mut attacks = Vec::new();
        for entry in &side.resource::<Journal>()[seen..] {
            if let Happening::AttackSent(sent) = entry.what {
                attacks.push(sent.rows);
            }
        }
        attacks
    }
}

/// The referee's calls go ahead of any keys.
fn call(side: &mut World, input: Input) {
    side.resource_mut::<InputQueue>().0.push_front(input);
}
