//! One thing that the player has done in training.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::mistakes::{Mistake, MistakeId};
use crate::exercise::{Habit, PuzzleKind};

/// Trigger one to record it.
#[derive(Event, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Feat {
    Lesson {
        id: String,
        stars: u8,
    },
    Puzzle {
        kind: PuzzleKind,
        rating: u32,
        solved: bool,
    },
    Opener {
        id: String,
        built: bool,
    },
    /// One of the player's games has been reviewed up to this many shapes.
    Review {
        game: String,
        shapes: usize,
        habit: Option<Habit>,
        mistakes: Vec<Mistake>,
    },
    Retried {
        mistake: MistakeId,
        right: bool,
    },
    Dropped(MistakeId),
    /// Imported games under this name are the player's own.
    Name(String),
    /// The player has been told of the unreadable lines before this one.
    DamageNoted(usize),
}
