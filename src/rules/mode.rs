//! The ways to play, and what ends each.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::text::BadValue;

#[derive(
    Clone,
    Copy,
    Debug,
    Display,
    EnumString,
    VariantArray,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(ascii_case_insensitive)]
#[non_exhaustive]
pub enum Mode {
    Classic,
    Marathon,
    /// Marathon without its last line.
    Endless,
    Sprint,
    Ultra,
    Dig,
    Versus,
    Practice,
}

/// What ends a game well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    None,
    Lines(u32),
    Milliseconds(u32),
    GarbageRows(u32),
}

/// What makes one game of a mode better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ranking {
    Score,
    Time,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct ModeRules {
    pub countdown_ms: u16,
    pub marathon_lines: u32,
    pub sprint_lines: u32,
    pub ultra_ms: u32,
    pub dig_rows: u32,
    pub dig_rows_shown: u8,
    pub versus_level_ms: u32,
    pub versus_rounds: u8,
}

impl Default for ModeRules {
    fn default() -> Self {
        Self {
            countdown_ms: 1500,
            marathon_lines: 150,
            sprint_lines: 40,
            ultra_ms: 120_000,
            dig_rows: 18,
            dig_rows_shown: 9,
            versus_level_ms: 30_000,
            versus_rounds: 3,
        }
    }
}

impl Ranking {
    pub(crate) fn better(self, a: u64, b: u64) -> u64 {
        if self == Self::Time { a.min(b) } else { a.max(b) }
    }
}

impl ModeRules {
    pub(super) fn check(&self) -> Result<(), BadValue> {
        BadValue::within("modes.countdown_ms", self.countdown_ms, 0..=2000)?;
        BadValue::within("modes.marathon_lines", self.marathon_lines, 1..=100_000)?;
        BadValue::within("modes.sprint_lines", self.sprint_lines, 1..=100_000)?;
        BadValue::within("modes.ultra_ms", self.ultra_ms, 1..=3_600_000)?;
        BadValue::within("modes.dig_rows", self.dig_rows, 1..=100_000)?;
        BadValue::within("modes.dig_rows_shown", self.dig_rows_shown, 1..=50)?;
        BadValue::within("modes.versus_level_ms", self.versus_level_ms, 1..=3_600_000)?;
        BadValue::within("modes.versus_rounds", self.versus_rounds, 1..=20)
    }
}

impl Mode {
    /// The file in `assets/rules/` that the mode uses unless another is chosen.
    pub(crate) fn rule_file(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            _ => "modern",
        }
    }

    pub(crate) fn goal(self, rules: &ModeRules) -> Goal {
        match self {
            Self::Marathon => Goal::Lines(rules.marathon_lines),
            Self::Sprint => Goal::Lines(rules.sprint_lines),
            Self::Ultra => Goal::Milliseconds(rules.ultra_ms),
            Self::Dig => Goal::GarbageRows(rules.dig_rows),
            Self::Classic | Self::Endless | Self::Versus | Self::Practice => Goal::None,
        }
    }

    /// Whether clears raise the level.
    pub(crate) fn levels_up(self) -> bool {
        matches!(self, Self::Classic | Self::Marathon | Self::Endless)
    }

    /// Whether a starting level can be chosen.
    pub(crate) fn takes_level(self) -> bool {
        self.levels_up() || self == Self::Practice
    }

    pub(crate) fn ranking(self) -> Ranking {
        match self {
            Self::Classic | Self::Marathon | Self::Endless | Self::Ultra => Ranking::Score,
            Self::Sprint | Self::Dig => Ranking::Time,
            Self::Versus | Self::Practice => Ranking::None,
        }
    }
}
