//! The lines of a replay file. `docs/formats.md` describes them.

use std::ops::Not;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    playfield::{Input, Setup},
    storage::{PlayerId, Rival, Summary},
};

pub(crate) const EXTENSION: &str = "replay";
pub(super) const FORMAT: &str = "minofall-replay";
pub(super) const VERSION: u32 = 1;
pub(super) const MOST_BYTES: u64 = 64 << 20;
pub(super) const MOST_TICKS: u32 = 12 * 3_600_000;

/// The part of the first line that every version has.
#[derive(Deserialize)]
pub(super) struct Label {
    pub format: String,
    pub version: u64,
}

/// The first line.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Header {
    format: String,
    version: u32,
    pub started: Timestamp,
    /// The name that the rules had. It is only ever shown, or matched against the assets' names.
    pub rule_file: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<Rival>,
    /// Whose game it is. The first release wrote none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<PlayerId>,
    /// Whether a restart deals the same shapes again.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub keeps_seed: bool,
    /// Whether a restart plays under these rules again, rather than the rule file's.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub keeps_rules: bool,
    pub setup: Setup,
}

impl Header {
    pub(crate) fn new(setup: Setup, rule_file: String, rival: Option<Rival>) -> Self {
        Self {
            format: FORMAT.into(),
            version: VERSION,
            started: Timestamp::now(),
            rule_file,
            rival,
            player: None,
            keeps_seed: false,
            keeps_rules: false,
            setup,
        }
    }

    /// Whether the game starts as a record must: from nothing, and in a built-in mode as that is built in.
    pub(crate) fn is_ranked(&self) -> bool {
        let Setup { rules, level, position, .. } = &self.setup;
        let mode = self.setup.mode_file();
        let level_is_fair = *level == mode.first_level(rules) || mode.highest_start.is_some();
        position.is_none() && mode.is_ranked_under(rules) && level_is_fair
    }

    /// Whether a game that takes this input can still set a record.
    pub(super) fn stays_ranked_after(&self, input: &Input) -> bool {
        match input {
            Input::Press(_) | Input::Release(_) | Input::Handling(_) => true,
            Input::Garbage(_) | Input::RivalOut | Input::NextRound => self.rival.is_some(),
            Input::Rules(_) | Input::Position(_) | Input::Gravity(_) | Input::Script(_) => false,
        }
    }
}

/// The tick, the side (0, or 1 for a rival), and the input that it took.
pub(super) type InputLine = (u32, u8, Input);

/// A later line that is not an input.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Note {
    /// The game has been played up to this tick.
    Reached(u32),
    Result(Summary),
}
