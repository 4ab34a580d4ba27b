//! The small, stored description of a game at the start of a shape.

use serde::{Deserialize, Serialize};

use super::resources::Tally;
use crate::{
    rules::{Board, Dealer, Dealt, RuleSet, ShapeKind, Streak},
    text::BadValue,
};

/// A position to take up: for undo, painting, fumen and playing on from a replay.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Position {
    /// Rows from top to bottom, as [`Board::from_picture`] reads them.
    pub board: Vec<String>,
    /// The first shapes to spawn. The seed's follow them.
    pub queue: Vec<Dealt>,
    /// How many of the seed's shapes are gone.
    pub dealt: u32,
    /// The last of those, for a randomizer that looks back.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(crate) recent: Vec<ShapeKind>,
    pub hold: Option<Dealt>,
    pub hold_used: bool,
    pub streak: Streak,
    pub score: u64,
    /// Without one, the level stays as it is.
    pub level: Option<u32>,
    pub lines: u32,
    pub shapes: u32,
    /// Without them, they stay as they are. Only a mode with undo takes them up.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) totals: Option<OtherTotals>,
    /// Set where the player made it, so that undo can tell it from a step back. The playfield ignores it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) edit: Option<Edit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Edit {
    New,
    /// More of the same stroke.
    Continued,
}

/// The rest of what the shapes that stand have come to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct OtherTotals {
    pub presses: u32,
    pub attack: u32,
    pub garbage_cleared: u32,
    pub ms: u32,
    pub tally: Tally,
}

impl Position {
    pub(crate) const LONGEST_QUEUE: usize = 1000;

    /// Whether they differ in nothing but their totals.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        *self == Self { totals: self.totals, ..other.clone() }
    }

    /// Checks the position against a rule set, and gives its board.
    pub(crate) fn check(&self, rules: &RuleSet) -> Result<Board, BadValue> {
        let too_long = format_args!("holds more than the limit of {} shapes", Self::LONGEST_QUEUE);
        BadValue::unless(self.queue.len() <= Self::LONGEST_QUEUE, "queue", too_long)?;
        let too_many = format_args!("holds more than the limit of {} shapes", Dealer::MOST_REMEMBERED);
        BadValue::unless(self.recent.len() <= Dealer::MOST_REMEMBERED, "recent", too_many)?;
        BadValue::unless(
            self.level.is_none_or(|level| level >= rules.level.first),
            "level",
            "must be 1 or more",
        )?;
        Board::from_picture(rules.board.height, &self.board)
            .map_err(|error| BadValue::new("board", format!("is wrong: {error}")))
    }
}
