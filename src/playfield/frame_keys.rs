//! Keys under a rule set that runs by frames: they are read once a frame, and it has its own auto-shift.

use strum::VariantArray;

use super::{Action, MoveRequested};
use crate::rules::{AutoShift, Board, FirstMove, FrameRules, RuleSet, Shape, Side, Turn};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Key {
    is_down: bool,
    /// Whether it has been pressed since the last frame.
    is_new: bool,
    /// What the last frame read. A tap between two frames counts as both.
    is_pressed: bool,
    is_held: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FrameKeys {
    keys: [Key; Action::VARIANTS.len()],
    /// The side that was pressed last.
    latest: Side,
    /// The direction that the charge is for.
    direction: Option<Side>,
    charge: u8,
}

impl FrameKeys {
    pub(super) fn press(&mut self, action: Action, is_in_play: bool) {
        let key = &mut self.keys[action as usize];
        key.is_down = true;
        key.is_new |= is_in_play;
        self.latest = action.side().unwrap_or(self.latest);
    }

    pub(super) fn release(&mut self, action: Action) {
        self.keys[action as usize].is_down = false;
    }

    /// Begins a frame.
    pub(super) fn read(&mut self) {
        for key in &mut self.keys {
            key.is_pressed = std::mem::take(&mut key.is_new);
            key.is_held = key.is_down || key.is_pressed;
        }
    }

    pub(super) fn is_down(&self, action: Action) -> bool {
        self.keys[action as usize].is_down
    }

    pub(super) fn is_pressed(&self, action: Action) -> bool {
        self.keys[action as usize].is_pressed
    }

    fn is_held(&self, action: Action) -> bool {
        self.keys[action as usize].is_held
    }

    pub(super) fn is_soft_drop_alone(&self) -> bool {
        self.is_held(Action::Soft) && !self.is_held(Action::Left) && !self.is_held(Action::Right)
    }

    pub(super) fn held_turn(&self, frames: &FrameRules) -> Option<Turn> {
        frames.turns().into_iter().find(|&turn| self.is_held(Action::of_turn(turn)))
    }

    /// This frame's shift and turn, in the order in which they are tried.
    pub(super) fn moves(
        &mut self,
        rules: &RuleSet,
        frames: &FrameRules,
        board: &Board,
        shape: Shape,
    ) -> [Option<MoveRequested>; 2] {
        let turn = frames.turns().into_iter().find(|&turn| self.is_pressed(Action::of_turn(turn)));
        let side = self.charge_shift(frames);
        if let Some(side) = side
            && frames.auto_shift == AutoShift::ByPress
        {
            let turn_before = turn.filter(|_| frames.first_move == FirstMove::Turn);
            let turned = turn_before.and_then(|turn| rules.turn(board, shape, turn));
            if !board.fits(&turned.map_or(shape, |turned| turned.shape).moved(side.offset())) {
                self.charge = frames.shift_delay;
            }
        }
        let shift = side.map(|side| MoveRequested::Shift { side, columns: 1 });
        let turn = turn.map(MoveRequested::Turn);
        match frames.first_move {
            FirstMove::Shift => [shift, turn],
            FirstMove::Turn => [turn, shift],
        }
    }

    /// Runs a frame of auto-shift, and gives the side to try, if any.
    pub(super) fn charge_shift(&mut self, frames: &FrameRules) -> Option<Side> {
        match frames.auto_shift {
            AutoShift::ByPress => self.charge_by_press(frames),
            AutoShift::ByDirection => self.charge_by_direction(frames),
        }
    }

    fn charge_by_press(&mut self, frames: &FrameRules) -> Option<Side> {
        let side = self.held_side(Side::Right).filter(|_| !self.is_held(Action::Soft))?;
        if self.is_pressed(Action::Left) || self.is_pressed(Action::Right) {
            self.charge = 0;
            return Some(side);
        }
        self.charge += 1;
        if self.charge < frames.shift_delay {
            return None;
        }
        self.charge = frames.shift_delay - frames.shift_repeat;
        Some(side)
    }

    fn charge_by_direction(&mut self, frames: &FrameRules) -> Option<Side> {
        let direction = self.held_side(self.latest.other());
        if direction != self.direction {
            self.direction = direction;
            self.charge = 0;
        }
        let side = direction?;
        let is_charged = self.charge >= frames.shift_delay;
        let shifts = is_charged || self.charge == 0;
        if is_charged {
            self.charge = frames.shift_delay - frames.shift_repeat;
        }
        self.charge += 1;
        shifts.then_some(side)
    }

    fn held_side(&self, if_both: Side) -> Option<Side> {
        [if_both, if_both.other()].into_iter().find(|&side| self.is_held(Action::of_side(side)))
    }
}
