//! Everything that can reach a playfield from outside.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{Position, Script, Step};
use crate::rules::{Handling, RuleSet, Side, Turn};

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Input {
    Press(Action),
    Release(Action),
    /// A rival's attack, in rows.
    Garbage(u8),
    /// New numbers for the rules. The board, the shapes and the randomizer stay.
    Rules(RuleSet),
    Handling(Handling),
    /// Whether shapes fall and lock by themselves.
    Gravity(bool),
    /// A position to take up. One that does not fit the board is ignored.
    Position(Box<Position>),
    /// The rival has topped out, so this round is won.
    RivalOut,
    NextRound,
    #[serde(skip)]
    Script(Script),
}

impl Input {
    /// The key that it presses, here or in the game that it was imported from.
    pub(crate) fn pressed(&self) -> Option<Action> {
        match self {
            &Self::Press(action) => Some(action),
            Self::Script(Script(step)) => {
                if let Step::Key(action) = **step {
                    Some(action)
                } else {
                    None
                }
            }
            _ => None,
        }
    }
}

/// Inputs waiting their turn. Each tick takes one.
#[derive(Resource, Debug, Default)]
pub struct InputQueue(pub(crate) VecDeque<Input>);

impl InputQueue {
    pub fn push(&mut self, input: Input) {
        self.0.push_back(input);
    }

    /// Queues a press and its release.
    pub fn tap(&mut self, action: Action) {
        self.0.extend([Input::Press(action), Input::Release(action)]);
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
