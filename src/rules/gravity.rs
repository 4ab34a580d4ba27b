//! How fast a shape falls.

use serde::{Deserialize, Serialize};

use super::{FrameRules, defaults::is_default, table::or_last};
use crate::text::BadValue;

pub(crate) const PARTS_A_ROW: u32 = 256;
/// A speed in thousandths of a row a second is this, divided by the microseconds a row.
const SPEED_TIMES_STEP: u64 = 1_000_000_000;

/// It has one of the three lists. Each goes by level, from the first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct GravityRules {
    #[serde(skip_serializing_if = "is_default")]
    step_us: Vec<u32>,
    #[serde(skip_serializing_if = "is_default")]
    frames_per_row: Vec<u16>,
    /// From which level on, and how many 256ths of a row.
    #[serde(skip_serializing_if = "is_default")]
    parts_per_frame: Vec<(u32, u16)>,
    /// How much of its first step a new shape has behind it.
    #[serde(skip_serializing_if = "is_default")]
    pub head_start_percent: u8,
    /// In rows a second.
    #[serde(skip_serializing_if = "is_default")]
    pub rise: Option<Rise>,
}

/// Something that grows with each whole second, once a round has lasted long enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rise {
    from_ms: u32,
    thousandths_a_second: u16,
}

impl Rise {
    pub(super) fn thousandths_at(self, round_ms: u32) -> u64 {
        u64::from(round_ms.saturating_sub(self.from_ms) / 1000) * u64::from(self.thousandths_a_second)
    }

    /// The milliseconds until it next grows.
    pub(crate) fn grows_in(self, round_ms: u32) -> u32 {
        match round_ms.checked_sub(self.from_ms) {
            Some(since) => 1000 - since % 1000,
            None => (self.from_ms - round_ms).saturating_add(1000),
        }
    }
}

/// The two ways to fall by frames. Each has its own kind of soft drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FrameFall {
    /// A row whenever a timer reaches this many frames.
    Every(u16),
    /// This many parts of a row in each frame.
    Parts(u32),
}

impl GravityRules {
    pub(super) fn check(&self, runs_by_frames: bool) -> Result<(), BadValue> {
        BadValue::within("gravity.head_start_percent", self.head_start_percent, 0..=99)?;
        if runs_by_frames {
            return self.check_for_frames();
        }
        let needs_frames = "is only for rules that have [frames]";
        BadValue::unless(self.frames_per_row.is_empty(), "gravity.frames_per_row", needs_frames)?;
        BadValue::unless(self.parts_per_frame.is_empty(), "gravity.parts_per_frame", needs_frames)?;
        BadValue::unless(!self.step_us.is_empty(), "gravity.step_us", "needs at least one step time")?;
        for (index, &step) in self.step_us.iter().enumerate() {
            BadValue::unless(step > 0, &format!("gravity.step_us.{index}"), "is a step time of zero")?;
        }
        Ok(())
    }

    fn check_for_frames(&self) -> Result<(), BadValue> {
        let not_for_frames = "is not for rules that have [frames]";
        BadValue::unless(self.step_us.is_empty(), "gravity.step_us", not_for_frames)?;
        BadValue::unless(self.rise.is_none(), "gravity.rise", not_for_frames)?;
        BadValue::unless(self.head_start_percent == 0, "gravity.head_start_percent", not_for_frames)?;
        BadValue::unless(
            self.frames_per_row.is_empty() != self.parts_per_frame.is_empty(),
            "gravity",
            "needs either `frames_per_row` or `parts_per_frame`; an inherited one is dropped with `= []`",
        )?;
        BadValue::unless(!self.frames_per_row.contains(&0), "gravity.frames_per_row", "holds a zero")?;
        let is_in_order = self.parts_per_frame.is_sorted_by_key(|&(level, _)| level);
        BadValue::unless(is_in_order, "gravity.parts_per_frame", "must list its levels in rising order")
    }

    /// Microseconds a row, this many levels above the first.
    pub(super) fn step_us(&self, levels_up: u32, round_ms: u32) -> u32 {
        let step_us = or_last(&self.step_us, levels_up).max(1);
        match self.rise.map(|rise| rise.thousandths_at(round_ms)) {
            None | Some(0) => step_us,
            Some(more) => (SPEED_TIMES_STEP / (SPEED_TIMES_STEP / u64::from(step_us) + more)).max(1) as u32,
        }
    }

    pub(super) fn frame_fall(&self, level: u32, levels_up: u32) -> FrameFall {
        if self.parts_per_frame.is_empty() {
            return FrameFall::Every(or_last(&self.frames_per_row, levels_up));
        }
        let reached = self.parts_per_frame.partition_point(|&(from, _)| from <= level);
        FrameFall::Parts(self.parts_per_frame[reached.saturating_sub(1)].1.into())
    }

    /// The same kind of gravity at one speed for all levels, as near to `step_us` as it can come.
    pub(super) fn steady(&self, step_us: u32, frames: Option<&FrameRules>) -> Self {
        let Some(frames) = frames else {
            return Self { step_us: vec![step_us], rise: None, ..self.clone() };
        };
        let frame_us = u64::from(frames.frame_us());
        let rounded = |amount: u64, each: u64| ((amount + each / 2) / each).clamp(1, u16::MAX.into()) as u16;
        if self.parts_per_frame.is_empty() {
            Self { frames_per_row: vec![rounded(step_us.into(), frame_us)], ..Self::default() }
        } else {
            let parts = rounded(frame_us * u64::from(PARTS_A_ROW), step_us.into());
            Self { parts_per_frame: vec![(0, parts)], ..Self::default() }
        }
    }
}
