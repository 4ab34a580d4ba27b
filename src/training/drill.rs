//! What the player can choose to train on, and the request to start it.

use bevy::prelude::*;

use crate::{exercise::PuzzleKind, shell::Screen};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Drill {
    /// By its id.
    Lesson(String),
    /// Of one kind, or of each in turn.
    Puzzles(Option<PuzzleKind>),
    Mistakes,
    /// The first bag is that of the seed, if there is one. Later ones are dealt to suit.
    Opener {
        id: String,
        seed: Option<u64>,
    },
}

#[derive(Event)]
pub(crate) struct StartDrill {
    pub drill: Drill,
    pub back_to: Screen,
}
