//! What a mode is played for, and so what the coach judges by.

use crate::{bot::Weights, rules::ModeFile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// Quads, spins and streaks, for points or for attack.
    BigClears,
    AnyLines,
    Digging,
}

impl Aim {
    pub(crate) fn of(mode: &ModeFile) -> Self {
        if mode.has_garbage() && !mode.is_match() {
            Self::Digging
        } else if mode.is_sprint() {
            Self::AnyLines
        } else {
            Self::BigClears
        }
    }

    pub(super) fn weights(self) -> &'static Weights {
        match self {
            Self::BigClears => &Weights::FIGHT,
            Self::AnyLines => &Weights::RACE,
            Self::Digging => &Weights::DIG,
        }
    }
}
