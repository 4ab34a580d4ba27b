//! Gravity and soft drop under a rule set that runs by frames.

use super::{Action, MoveRequested, frame_keys::FrameKeys};
use crate::rules::{FrameFall, FrameRules, PARTS_A_ROW};

/// What the shape in play has gathered.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FallTimer {
    /// Frames, or parts of a row.
    gathered: u32,
    /// The frames until soft drop next pushes, once it has been started.
    push_in: Option<u8>,
    pub(super) pushes: u32,
    has_soft_drop_been_pressed: bool,
}

impl FallTimer {
    pub(super) fn for_next_shape(self) -> Self {
        Self { has_soft_drop_been_pressed: self.has_soft_drop_been_pressed, ..Self::default() }
    }

    /// Runs one frame. Without `gravity`, only soft drop pulls.
    pub(super) fn run(
        &mut self,
        frames: &FrameRules,
        fall: FrameFall,
        gravity: bool,
        keys: &FrameKeys,
        frame: u32,
    ) -> Option<MoveRequested> {
        self.has_soft_drop_been_pressed |= keys.is_pressed(Action::Soft);
        let is_waiting = frame <= frames.opening_wait.into() && !self.has_soft_drop_been_pressed;
        let (rows, is_pushed) = match fall {
            FrameFall::Every(frames_a_row) => {
                self.gathered += u32::from(gravity);
                let is_pushed = !is_waiting && self.push(frames, keys);
                let falls = is_pushed || (!is_waiting && self.gathered >= frames_a_row.into());
                if falls {
                    self.gathered = 0;
                }
                (u8::from(falls), is_pushed)
            }
            FrameFall::Parts(_) if is_waiting => (0, false),
            FrameFall::Parts(parts) => {
                let is_pushed = keys.is_soft_drop_alone();
                self.pushes += u32::from(is_pushed);
                let by_push = if is_pushed { PARTS_A_ROW / u32::from(frames.soft_drop) } else { 0 };
                (self.gather(by_push.max(if gravity { parts } else { 0 })), is_pushed)
            }
        };
        if is_pushed {
            Some(MoveRequested::SoftDrop { rows })
        } else {
            (rows > 0).then_some(MoveRequested::Gravity { rows })
        }
    }

    /// Adds parts of a row, and gives the whole rows that they make.
    pub(super) fn gather(&mut self, parts: u32) -> u8 {
        let gathered = self.gathered + parts;
        self.gathered = gathered % PARTS_A_ROW;
        u8::try_from(gathered / PARTS_A_ROW).unwrap_or(u8::MAX)
    }

    pub(super) fn come_to_rest(&mut self) {
        self.gathered = 0;
    }

    /// Soft drop that takes a new press for each shape, and that a direction ends. Gives whether it pushes now.
    fn push(&mut self, frames: &FrameRules, keys: &FrameKeys) -> bool {
        if !keys.is_soft_drop_alone() {
            self.push_in = None;
            self.pushes = 0;
            return false;
        }
        match self.push_in {
            None => self.push_in = keys.is_pressed(Action::Soft).then_some(frames.soft_drop),
            Some(wait @ 2..) => self.push_in = Some(wait - 1),
            Some(_) => {
                self.push_in = Some(frames.soft_drop);
                self.pushes += 1;
                return true;
            }
        }
        false
    }
}
