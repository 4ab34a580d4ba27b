//! The keys that are down in an imported game, and its auto-shift. Times are in frames.

use super::options::Handling;
use crate::{
    playfield::Action,
    rules::{Side, Turn, WIDTH},
};

#[derive(Clone, Copy, Default)]
struct Timers {
    charge: f64,
    repeat: f64,
}

pub(super) struct Hands {
    pub handling: Handling,
    /// By action.
    is_down: [bool; 8],
    /// By side.
    timers: [Timers; 2],
    active: Side,
    /// Whether the last shift failed.
    pub is_at_wall: bool,
}

impl Hands {
    pub(super) fn new(handling: Handling) -> Self {
        Self {
            handling,
            is_down: [false; 8],
            timers: [Timers::default(); 2],
            active: Side::Left,
            is_at_wall: false,
        }
    }

    pub(super) fn holds(&self, action: Action) -> bool {
        self.is_down[action as usize]
    }

    pub(super) fn press(&mut self, action: Action, is_hoisted: bool) {
        let Handling { das, das_cut, arr, .. } = self.handling;
        self.is_down[action as usize] = true;
        if let Some(side) = action.side() {
            self.active = side;
            self.timers[side as usize] =
                Timers { charge: if is_hoisted { das - das_cut } else { 0.0 }, repeat: arr };
        }
    }

    pub(super) fn release(&mut self, action: Action) {
        self.is_down[action as usize] = false;
        let Some(side) = action.side() else { return };
        self.timers[side as usize].charge = 0.0;
        if self.holds(Action::of_side(side.other())) {
            self.active = side.other();
        }
        if self.handling.release_cancels_das {
            self.timers[side.other() as usize] = Timers { charge: 0.0, repeat: self.handling.arr };
        }
    }

    /// Lets time pass, and gives the side and the number of the shifts that fall due.
    pub(super) fn auto_shift(&mut self, time: f64) -> (Side, usize) {
        let Handling { das, arr, .. } = self.handling;
        if !self.holds(Action::of_side(self.active)) {
            return (self.active, 0);
        }
        let timers = &mut self.timers[self.active as usize];
        let over = (time - (das - timers.charge).max(0.0)).max(0.0);
        timers.charge = (timers.charge + time).min(das);
        if timers.charge < das {
            return (self.active, 0);
        }
        if arr == 0.0 {
            return (self.active, WIDTH);
        }
        timers.repeat += over;
        let shifts = (timers.repeat / arr).floor();
        timers.repeat -= arr * shifts;
        (self.active, (shifts as usize).min(WIDTH))
    }

    /// After a turn and at a spawn.
    pub(super) fn cut_charge(&mut self) {
        let Handling { das, das_cut, arr, .. } = self.handling;
        if self.is_at_wall && das_cut > 0.0 {
            for timers in &mut self.timers {
                *timers = Timers { charge: timers.charge.min(das - das_cut), repeat: arr };
            }
        }
    }

    /// What the turn keys that are down add up to.
    pub(super) fn held_turn(&self) -> Option<Turn> {
        let quarters = [(Action::Cw, 1), (Action::Flip, 2), (Action::Ccw, 3)];
        let sum: usize =
            quarters.iter().filter(|(action, _)| self.holds(*action)).map(|(_, quarters)| quarters).sum();
        [None, Some(Turn::Clockwise), Some(Turn::Half), Some(Turn::Anticlockwise)][sum % 4]
    }
}
