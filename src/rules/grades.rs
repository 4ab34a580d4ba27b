//! The grades that a score earns, and the top one, which also takes speed.

use serde::{Deserialize, Serialize};

use super::defaults::is_default;
use crate::text::BadValue;

const LONGEST_NAME: usize = 8;
const MOST_TRIALS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GradeRules {
    /// Each name with its least score.
    by_score: Vec<(String, u64)>,
    /// The grade of a game that has passed every trial.
    #[serde(default, skip_serializing_if = "is_default")]
    top: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    trials: Vec<Trial>,
}

/// What the clear that reaches a level must bring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Trial {
    level: u32,
    score: u64,
    frames: u32,
}

impl GradeRules {
    pub(super) fn check(&self) -> Result<(), BadValue> {
        let is_in_order = !self.by_score.is_empty() && self.by_score.is_sorted_by_key(|(_, score)| score);
        BadValue::unless(is_in_order, "grades.by_score", "must list grades by rising score")?;
        let mut names = self.by_score.iter().map(|(name, _)| name).chain(&self.top);
        let are_short = names.all(|name| name.chars().count() <= LONGEST_NAME);
        BadValue::unless(
            are_short,
            "grades",
            format_args!("may have names of up to {LONGEST_NAME} letters"),
        )?;
        let most = format_args!("may list up to {MOST_TRIALS}");
        BadValue::unless(self.trials.len() <= MOST_TRIALS, "grades.trials", most)
    }

    /// How many trials a clear passes that takes the level from `before` to `after`.
    pub(crate) fn trials_passed(&self, before: u32, after: u32, score: u64, frames: u32) -> u8 {
        let reached = self.trials.iter().filter(|trial| before < trial.level && trial.level <= after);
        reached.filter(|trial| score >= trial.score && frames <= trial.frames).count() as u8
    }

    pub(crate) fn grade(&self, score: u64, trials_passed: u8) -> &str {
        match &self.top {
            Some(top) if trials_passed > 0 && usize::from(trials_passed) >= self.trials.len() => top,
            _ => &self.by_score[self.reached_by(score).saturating_sub(1)].0,
        }
    }

    /// The score of the next grade, if a score can earn another.
    pub(crate) fn next_score(&self, score: u64) -> Option<u64> {
        Some(self.by_score.get(self.reached_by(score))?.1)
    }

    fn reached_by(&self, score: u64) -> usize {
        self.by_score.partition_point(|&(_, least)| least <= score)
    }
}
