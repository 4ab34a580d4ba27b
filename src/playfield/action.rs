//! The actions that keys stand for.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::rules::{Side, Turn};

/// What a player can do to the falling shape. As text, each is its word in a scenario.
#[derive(
    Clone, Copy, Debug, Display, EnumString, VariantArray, PartialEq, Eq, Hash, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Action {
    Left,
    Right,
    Soft,
    Drop,
    Cw,
    Ccw,
    Flip,
    Hold,
}

impl Action {
    pub(crate) fn of_side(side: Side) -> Self {
        match side {
            Side::Left => Self::Left,
            Side::Right => Self::Right,
        }
    }

    pub(crate) fn of_turn(turn: Turn) -> Self {
        match turn {
            Turn::Clockwise => Self::Cw,
            Turn::Anticlockwise => Self::Ccw,
            Turn::Half => Self::Flip,
        }
    }

    pub(crate) fn side(self) -> Option<Side> {
        match self {
            Self::Left => Some(Side::Left),
            Self::Right => Some(Side::Right),
            _ => None,
        }
    }

    pub(crate) fn turn(self) -> Option<Turn> {
        match self {
            Self::Cw => Some(Turn::Clockwise),
            Self::Ccw => Some(Turn::Anticlockwise),
            Self::Flip => Some(Turn::Half),
            _ => None,
        }
    }
}
