//! The scores of the games from before spins and streaks.

use serde::{Deserialize, Serialize};

use super::{
    Clear, Streak,
    defaults::{is_default, is_one, one},
    table::or_last,
};
use crate::text::any_case;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ScoreRules {
    #[serde(deserialize_with = "any_case")]
    formula: Formula,
    #[serde(default, skip_serializing_if = "is_default")]
    line_points: Vec<u32>,
    #[serde(default = "one", skip_serializing_if = "is_one")]
    perfect_times: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub most: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Formula {
    /// `line_points` times one more than the level after the clear, and the soft drop's pushes but one.
    Table,
    /// A quarter of the level and the lines, plus the pushes; times the lines and the combo.
    Combo,
}

/// What a landing's points depend on beside its clear.
#[derive(Clone, Copy)]
pub(crate) struct Landing {
    pub level_before: u32,
    pub level_after: u32,
    /// How often soft drop pushed the shape.
    pub pushes: u32,
}

impl ScoreRules {
    pub(crate) fn points(&self, clear: &Clear, landing: Landing, streak: &mut Streak) -> u64 {
        let lines = u64::from(clear.lines);
        let pushes = u64::from(landing.pushes);
        let points = match self.formula {
            Formula::Table => {
                let for_lines = u64::from(or_last(&self.line_points, clear.lines.into()));
                (for_lines * (u64::from(landing.level_after) + 1)).saturating_add(pushes.saturating_sub(1))
            }
            Formula::Combo => {
                streak.combo_gain = match u16::from(clear.lines) {
                    0 => 0,
                    lines => streak.combo_gain.saturating_add(2 * lines - 2),
                };
                let combo = 1 + u64::from(streak.combo_gain);
                ((u64::from(landing.level_before) + lines).div_ceil(4) + pushes) * lines * combo
            }
        };
        if clear.perfect { points.saturating_mul(self.perfect_times.into()) } else { points }
    }
}
