//! Draws and sounds any playfield from its snapshot and its journal, in front of the scenery.

mod appearance;
mod attacks;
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
mod fingertips;
mod give;
mod hud;
mod level_up;
mod meter;
mod music;
mod notes;
mod pins;
mod place;
mod readouts;
mod scenery;
mod slicing;
mod stack_shapes;
mod tag;
mod touch_feel;
mod well;

use bevy::prelude::*;

pub use blocks::BlockSprite;
pub(crate) use callouts::{lines_name, spin_name};
pub(crate) use depth::SCENERY as SCENERY_DEPTH;
pub(crate) use field::{Fields, paid_part_of};
pub(crate) use figures::{Figure, attack_figures};
pub(crate) use notes::{Notes, Pin, PinLabel};
pub(crate) use place::{Place, rooms};
pub(crate) use scenery::{SceneryPart, crop, scenery_of_game, scenery_of_mode};
pub(crate) use slicing::sliced;

use crate::{
    assets::theme_changed,
    input::Device,
    shell::{Frame, SceneCut},
    ui::Skin,
};

pub(crate) fn plugin(app: &mut App) {
    // What each file remembers of a field from frame to frame.
    app.register_required_components::<field::Field, stack_shapes::StackShapes>();
    app.register_required_components::<field::Field, readouts::Readouts>();
    app.register_required_components::<field::Field, effects::Effects>();
    app.register_required_components::<field::Field, give::Give>();
    app.register_required_components::<field::Field, cues::Sounded>();
    app.register_required_components::<field::Field, pins::Pinned>();
    let look_changed = theme_changed().or_eager(resource_changed::<Skin>);
    app.add_systems(
        Update,
        (
            (field::remove_unshown_fields, building::rebuild_every_field.run_if(look_changed)).chain(),
            (
                building::build_fields.run_if(any_match_filter::<Changed<Place>>),
                fading::remove_all.run_if(on_message::<SceneCut>),
                level_up::note_new_levels,
            )
                .chain(),
            (
                stack_shapes::follow_shapes,
                readouts::work_out_readouts,
                give::place_fields,
                touch_feel::fit_gestures,
                scenery::change_scenery,
            ),
            (
                (effects::start_effects, attacks::launch_attacks, callouts::call_out)
                    .run_if(field::anything_happened),
                cues::cue_happenings,
            ),
            (
                blocks::sync_blocks,
                well::sync_well,
                meter::sync_meter,
                hud::sync_hud,
                tag::sync_tags,
                pins::sync_pins,
                (scenery::fade_scenery, scenery::place_ground).chain(),
            ),
            (fingertips::mark_new_fingers, fingertips::follow_fingers)
                .chain()
                .run_if(resource_equals(Device::Touch).or_eager(any_with_component::<fingertips::Fingertip>)),
            (fading::fade, attacks::fly_attacks).chain().run_if(any_with_component::<fading::Fading>),
            (audio::play_effects, music::choose_music, music::mix_music).chain(),
        )
            .chain()
            .in_set(Frame::Sync),
    );
}
