//! Draws and sounds any playfield from its snapshot and its journal.

mod audio;
mod blocks;
mod building;
mod callouts;
mod cues;
mod depth;
mod effects;
mod fading;
mod field;
mod figures;
mod hud;
mod lettering;
mod level_up;
mod place;
mod readouts;
mod well;

use bevy::prelude::*;

pub use blocks::BlockSprite;
pub(crate) use field::{Fields, Notes};
pub(crate) use figures::{Figure, attack_figures};
pub(crate) use place::{Place, rooms};

use crate::{shell::Frame, ui::style_changed};

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (field::remove_unshown_fields, building::rebuild_every_field.run_if(style_changed())).chain(),
            (building::build_fields, fading::clear_on_cut, level_up::note_new_levels).chain(),
            (effects::start_effects, callouts::call_out, cues::cue_happenings),
            (blocks::sync_blocks, well::sync_well, hud::sync_hud, fading::fade),
            (audio::play_effects, audio::play_music, audio::set_music_volume).chain(),
        )
            .chain()
            .in_set(Frame::Sync),
    );
}
