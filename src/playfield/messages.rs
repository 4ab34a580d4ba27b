//! What the tick's systems tell each other. A message flows only forward, within its tick.

use bevy::prelude::*;

use super::{Ending, Input};
use crate::rules::{Clear, Removal, Shape, Side, Spin, Turn};

/// The one input of this tick.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub(crate) struct InputTaken(pub Input);

/// A movement for the collision system to try.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MoveRequested {
    Shift {
        side: Side,
        columns: u8,
    },
    /// A shift until blocked, with a fall of up to `rows` after each column.
    FallingSlide {
        side: Side,
        rows: u8,
        fall: Motion,
    },
    Turn(Turn),
    Gravity {
        rows: u8,
    },
    SoftDrop {
        rows: u8,
    },
    HardDrop,
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HoldRequested;

/// A shape came to rest while it overlapped the stack, and so could not become part of it.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ShapeJammed;

/// The countdown is over, and the first shape is about to spawn.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameBegan;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GameEnded {
    pub ending: Ending,
    pub score: u64,
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShapeSpawned {
    pub shape: Shape,
}

/// A shape went into the hold slot.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShapeHeld {
    pub shape: Shape,
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShapeMoved {
    /// Where it is now.
    pub shape: Shape,
    pub motion: Motion,
    /// Columns shifted or rows fallen; 0 for a turn.
    pub distance: u8,
}

/// Why a shape moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motion {
    Shift(Side),
    Turn { turn: Turn, by_last_kick: bool },
    Gravity,
    SoftDrop,
}

/// A hard drop.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShapeDropped {
    /// Where it is now.
    pub shape: Shape,
    pub rows: u8,
}

/// A shape became part of the board.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ShapeLanded {
    pub shape: Shape,
    pub spin: Spin,
    /// Whether it lies under a block, so that a plain drop could not have put it there.
    pub tucked: bool,
    /// How often soft drop pushed it, under rules that run by frames.
    pub(super) pushes: u32,
}

/// A pass removed rows.
#[derive(Message, Clone, Debug, PartialEq, Eq, Deref)]
pub struct LinesRemoved(pub Removal);

/// Removed lines or a spin were scored.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct ClearScored(pub Clear);

/// A new level, or a new section under rules that count every shape as a level.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelUp {
    pub level: u32,
}

/// What was left of an attack after cancelling. One clear can make several.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AttackSent {
    pub rows: u8,
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GarbageRose {
    pub rows: u8,
    /// Whether it pushed blocks off the top.
    pub overflowed: bool,
}
