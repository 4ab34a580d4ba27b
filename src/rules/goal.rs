//! What a game is played for.

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::{
    Amount,
    mode_numbers::{ModeNumbers, NumberName},
};
use crate::text::BadValue;

/// What ends a game well. A file gives an [`Amount`], and a game has the number that it stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Goal<N = u32> {
    #[default]
    None,
    Lines(N),
    #[serde(rename = "ms")]
    Milliseconds(N),
    GarbageRows(N),
    Level(N),
    /// It is a match, and the first to win this many takes it.
    Rounds(N),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a goal such as { lines = 40 }")]
struct GoalTable {
    lines: Option<Amount>,
    ms: Option<Amount>,
    garbage_rows: Option<Amount>,
    level: Option<Amount>,
    rounds: Option<Amount>,
}

impl Goal<Amount> {
    /// Read as an enum, a mistyped goal would be described in terms of variants.
    pub(super) fn from_table<'de, D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        let table = GoalTable::deserialize(value)?;
        let goals = [
            table.lines.map(Self::Lines),
            table.ms.map(Self::Milliseconds),
            table.garbage_rows.map(Self::GarbageRows),
            table.level.map(Self::Level),
            table.rounds.map(Self::Rounds),
        ];
        let mut goals = goals.into_iter().flatten();
        let goal = goals.next().unwrap_or_default();
        if goals.next().is_some() { Err(D::Error::custom("`goal` may have only one key")) } else { Ok(goal) }
    }

    pub(super) fn check(self) -> Result<(), BadValue> {
        match self {
            Self::None => Ok(()),
            Self::Lines(lines) => lines.check("goal.lines", 100_000),
            Self::Milliseconds(ms) => ms.check("goal.ms", 3_600_000),
            Self::GarbageRows(rows) => rows.check("goal.garbage_rows", 100_000),
            Self::Level(level) => level.check("goal.level", 100_000),
            Self::Rounds(Amount::Named(name)) => BadValue::unless(
                name == NumberName::VersusRounds,
                "goal.rounds",
                "can name only `versus_rounds`",
            ),
            Self::Rounds(rounds) => rounds.check("goal.rounds", 20),
        }
    }

    pub(super) fn under(self, numbers: &ModeNumbers) -> Goal {
        match self {
            Self::None => Goal::None,
            Self::Lines(lines) => Goal::Lines(lines.under(numbers)),
            Self::Milliseconds(ms) => Goal::Milliseconds(ms.under(numbers)),
            Self::GarbageRows(rows) => Goal::GarbageRows(rows.under(numbers)),
            Self::Level(level) => Goal::Level(level.under(numbers)),
            Self::Rounds(rounds) => Goal::Rounds(rounds.under(numbers)),
        }
    }
}

/// What makes one game of a mode better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ranking {
    Score,
    /// The least time to the goal.
    Time,
    /// The most time before the end.
    Survival,
    None,
}

impl Ranking {
    pub(crate) fn better(self, a: u64, b: u64) -> u64 {
        if self == Self::Time { a.min(b) } else { a.max(b) }
    }
}
