//! Everything that can reach a playfield from outside.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Action, Position, Script, Step};
use crate::rules::{Handling, RuleSet};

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
