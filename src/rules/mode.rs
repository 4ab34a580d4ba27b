//! The names that programs have for modes.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// Each but the last names a built-in file of `assets/modes/`.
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
    /// Any other [`ModeFile`](super::ModeFile).
    Custom,
}

impl Mode {
    /// Its file's name, without `.toml`.
    pub(crate) fn id(self) -> String {
        self.to_string().to_lowercase()
    }

    pub(crate) fn of_id(id: &str) -> Self {
        id.parse().unwrap_or(Self::Custom)
    }
}
