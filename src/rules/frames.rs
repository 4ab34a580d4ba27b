//! The timing of a rule set that changes only in frames, as a console or an arcade machine does.

use serde::{Deserialize, Serialize};

use super::{Turn, defaults::is_default, table::or_last};
use crate::text::{BadValue, any_case};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FrameRules {
    pub per_1000_s: u32,
    #[serde(deserialize_with = "any_case")]
    pub first_move: FirstMove,
    #[serde(deserialize_with = "any_case")]
    first_turn: FirstTurn,
    /// Whether a turn key that is held at a spawn turns the new shape.
    #[serde(default, skip_serializing_if = "is_default")]
    pub initial_turn: bool,
    #[serde(deserialize_with = "any_case")]
    pub auto_shift: AutoShift,
    pub shift_delay: u8,
    pub shift_repeat: u8,
    /// From and to how many frames before a spawn a held direction charges.
    #[serde(default, skip_serializing_if = "is_default")]
    charges_in_pause: [u8; 2],
    /// Frames a row, while soft drop acts.
    pub soft_drop: u8,
    /// The game's first shape hangs for this many frames, or until soft drop is pressed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub opening_wait: u16,
    /// By the row of the landed shape's anchor.
    entry_delay: Vec<u8>,
    line_delay: u8,
    /// A line delay ends on one frame in this many.
    line_beat: u8,
}

/// Which comes first in a frame that has both.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FirstMove {
    Shift,
    Turn,
}

/// The turn that is made when both are asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum FirstTurn {
    Clockwise,
    Anticlockwise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum AutoShift {
    /// Only a press empties the charge, and a blocked shift fills it. Right wins, and soft drop stops both.
    ByPress,
    /// Any change of direction empties the charge. Of two directions, the earlier wins.
    ByDirection,
}

impl FrameRules {
    pub(super) fn check(&self) -> Result<(), BadValue> {
        BadValue::within("frames.per_1000_s", self.per_1000_s, 10_000..=250_000)?;
        BadValue::within("frames.shift_delay", self.shift_delay, 1..=250)?;
        BadValue::within("frames.shift_repeat", self.shift_repeat, 1..=self.shift_delay)?;
        BadValue::within("frames.soft_drop", self.soft_drop, 1..=250)?;
        let [from, to] = self.charges_in_pause;
        BadValue::unless(
            from >= to,
            "frames.charges_in_pause",
            "counts down to the spawn, so the larger comes first",
        )?;
        let has_delays = !self.entry_delay.is_empty() && !self.entry_delay.contains(&0);
        BadValue::unless(has_delays, "frames.entry_delay", "must list delays of 1 frame or more")?;
        BadValue::within("frames.line_beat", self.line_beat, 1..=self.line_delay.max(1))
    }

    pub(super) fn frame_us(&self) -> u32 {
        1_000_000_000 / self.per_1000_s
    }

    /// In the order in which their keys are looked at.
    pub(crate) fn turns(&self) -> [Turn; 3] {
        match self.first_turn {
            FirstTurn::Clockwise => [Turn::Clockwise, Turn::Anticlockwise, Turn::Half],
            FirstTurn::Anticlockwise => [Turn::Anticlockwise, Turn::Clockwise, Turn::Half],
        }
    }

    /// The frame of the spawn that follows a landing in `frame`.
    pub(crate) fn spawn_frame(&self, frame: u32, anchor_row: i8, has_removed_rows: bool) -> u32 {
        let spawn = frame + u32::from(or_last(&self.entry_delay, anchor_row.max(0) as u32));
        if !has_removed_rows {
            return spawn;
        }
        spawn + u32::from(self.line_delay) - (spawn - 1) % u32::from(self.line_beat)
    }

    pub(crate) fn charges_with(&self, frames_to_spawn: u32) -> bool {
        let [from, to] = self.charges_in_pause.map(u32::from);
        (to.max(1)..=from).contains(&frames_to_spawn)
    }
}
