//! The `[modes]` table of a rule file, and the numbers of a mode file that may point into it.

use std::fmt;

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, IntoDeserializer, Unexpected, Visitor},
};

use crate::text::{BadValue, any_case};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct ModeNumbers {
    pub countdown_ms: u16,
    pub marathon_lines: u32,
    pub sprint_lines: u32,
    pub ultra_ms: u32,
    pub dig_rows: u32,
    pub dig_rows_shown: u8,
    pub versus_level_ms: u32,
    pub versus_rounds: u8,
}

impl Default for ModeNumbers {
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

impl ModeNumbers {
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

/// A number, or the name of one in `[modes]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum Amount {
    Number(u32),
    Named(NumberName),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum NumberName {
    MarathonLines,
    SprintLines,
    UltraMs,
    DigRows,
    DigRowsShown,
    VersusRounds,
}

impl Amount {
    pub(super) fn under(self, numbers: &ModeNumbers) -> u32 {
        match self {
            Self::Number(number) => number,
            Self::Named(NumberName::MarathonLines) => numbers.marathon_lines,
            Self::Named(NumberName::SprintLines) => numbers.sprint_lines,
            Self::Named(NumberName::UltraMs) => numbers.ultra_ms,
            Self::Named(NumberName::DigRows) => numbers.dig_rows,
            Self::Named(NumberName::DigRowsShown) => numbers.dig_rows_shown.into(),
            Self::Named(NumberName::VersusRounds) => numbers.versus_rounds.into(),
        }
    }

    pub(super) fn check(self, key: &str, most: u32) -> Result<(), BadValue> {
        match self {
            Self::Number(number) => BadValue::within(key, number, 1..=most),
            Self::Named(_) => Ok(()),
        }
    }
}

/// An untagged enum would only say that a wrong value matches none of its variants.
impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(value: D) -> Result<Self, D::Error> {
        value.deserialize_any(AmountVisitor)
    }
}

struct AmountVisitor;

impl Visitor<'_> for AmountVisitor {
    type Value = Amount;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a whole number, or the name of a key in a rule file's [modes]")
    }

    fn visit_i64<E: Error>(self, number: i64) -> Result<Amount, E> {
        number.try_into().map(Amount::Number).map_err(|_| E::invalid_value(Unexpected::Signed(number), &self))
    }

    fn visit_u64<E: Error>(self, number: u64) -> Result<Amount, E> {
        self.visit_i64(number.try_into().unwrap_or(i64::MAX))
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Amount, E> {
        any_case(name.into_deserializer()).map(Amount::Named)
    }
}
