//! Draws and sounds any playfield from its snapshot and its journal.

mod audio;
mod blocks;
mod cues;
mod effects;
mod field;
mod furniture;
mod hud;
mod place;
mod readouts;
mod words;

use bevy::prelude::*;

pub use blocks::BlockSprite;
use field::Field;
pub(crate) use field::{Fields, Notes};
pub(crate) use place::{Place, rooms};

use crate::shell::Frame;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            field::remove_unshown_fields,
            furniture::build_fields,
            (effects::clear_on_cut, effects::start_effects, words::announce, cues::cue_happenings).chain(),
            (blocks::sync_blocks, furniture::sync_furniture, hud::sync_hud, effects::animate_effects),
            (audio::play_effects, audio::play_music),
        )
            .chain()
            .in_set(Frame::Sync),
    );
}

/// How far towards the viewer each part of a field is.
mod depth {
    pub const BORDER: f32 = 0.0;
    pub const PANEL: f32 = 1.0;
    pub const GRID: f32 = 2.0;
    pub const TRAIL: f32 = 3.0;
    pub const GHOST: f32 = 4.0;
    pub const BLOCK: f32 = 5.0;
    pub const MARK: f32 = 6.0;
    pub const EFFECT: f32 = 7.0;
    pub const TEXT: f32 = 8.0;
}
