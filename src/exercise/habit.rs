//! The kinds of fault that the coach finds, and that lessons mend.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString};

use crate::text::Phrase;

#[derive(Clone, Copy, Debug, Display, EnumString, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Habit {
    CoveringHoles,
    MissingClears,
    BlockingSlots,
    SmallClears,
    BuryingHoles,
    SpendingT,
    Height,
    Roughness,
    Planning,
    Pausing,
    SlowStretches,
    Finesse,
    WastedHolds,
}

impl Habit {
    pub(crate) fn name(self) -> Phrase {
        Phrase::one_of("habit", self)
    }
}
