//! What raises the level.

use serde::{Deserialize, Serialize};

use super::{
    defaults::{is_default, is_one, one},
    table::or_last,
};
use crate::text::{BadValue, any_case};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelRules {
    #[serde(deserialize_with = "any_case")]
    pub by: LevelBy,
    pub every: u32,
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub first: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub last: Option<u32>,
    /// By the starting level, the lines at which the level first rises.
    #[serde(default, skip_serializing_if = "is_default")]
    first_rise: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum LevelBy {
    Score,
    Lines,
    /// One for each shape and each line, in sections of `every` that only a line can end.
    Shapes,
}

/// What a game has come to, as far as its level depends on it.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    pub starting_level: u32,
    pub level: u32,
    pub lines: u32,
    pub score: u64,
}

impl LevelRules {
    pub(super) fn check(&self) -> Result<(), BadValue> {
        BadValue::within("level.every", self.every, 1..=u32::MAX)?;
        BadValue::within("level.first", self.first, 0..=1)?;
        BadValue::within("level.last", self.last.unwrap_or(1), 1..=u32::MAX)
    }

    /// The level after a pass that removed `rows`, which `standing` already counts.
    pub(crate) fn after_clear(&self, standing: Standing, rows: u8) -> u32 {
        let earned = match self.by {
            LevelBy::Score => standing.level.saturating_add((self.left_to_next(standing) == 0).into()),
            LevelBy::Shapes => standing.level.saturating_add(rows.into()),
            LevelBy::Lines => {
                let (from_level, first_rise) = self.first_rise(standing);
                match standing.lines.checked_sub(first_rise) {
                    Some(beyond) => from_level.saturating_add(beyond / self.every).saturating_add(1),
                    None => standing.level,
                }
            }
        };
        earned.min(self.last.unwrap_or(u32::MAX)).max(standing.level)
    }

    /// The level once the next shape has come.
    pub(crate) fn after_spawn(&self, level: u32) -> u32 {
        let next = level.saturating_add(1);
        let rises = self.by == LevelBy::Shapes && next < self.section_end(level);
        if rises { next } else { level }
    }

    /// The next level that only a line can reach.
    pub(crate) fn section_end(&self, level: u32) -> u32 {
        (level / self.every).saturating_add(1).saturating_mul(self.every).min(self.last.unwrap_or(u32::MAX))
    }

    /// Whether a rise is worth a `LevelUp`. Where every shape is a level, only a new section is.
    pub(crate) fn is_level_up(&self, before: u32, after: u32) -> bool {
        after > before && (self.by != LevelBy::Shapes || after >= self.section_end(before))
    }

    /// The points, lines or levels that are still to come before the next level or section.
    pub(crate) fn left_to_next(&self, standing: Standing) -> u64 {
        let every = u64::from(self.every);
        match self.by {
            LevelBy::Score => {
                (u64::from(self.counted_from_one(standing.level)) * every).saturating_sub(standing.score)
            }
            LevelBy::Shapes => self.section_end(standing.level).saturating_sub(standing.level).into(),
            LevelBy::Lines => {
                let (from_level, first_rise) = self.first_rise(standing);
                let rises = u64::from(standing.level.saturating_sub(from_level));
                (u64::from(first_rise) + rises * every).saturating_sub(standing.lines.into())
            }
        }
    }

    /// What points are multiplied by.
    pub(crate) fn counted_from_one(&self, level: u32) -> u32 {
        level.saturating_add(1 - self.first)
    }

    /// The level that lines are counted from, and the lines that first raise it.
    fn first_rise(&self, standing: Standing) -> (u32, u32) {
        if self.first_rise.is_empty() {
            return (self.first, self.every);
        }
        (
            standing.starting_level,
            or_last(&self.first_rise, standing.starting_level.saturating_sub(self.first)),
        )
    }
}
