//! Spawns a field's sprites and texts: once, and again when its place, the theme or the skin changes.

use bevy::prelude::*;

use super::{blocks, hud, meter, place::Place, tag, well};
use crate::{
    assets::{CurrentTheme, Sprites},
    ui::{Skin, Stage},
};

pub(super) fn rebuild_every_field(mut places: Query<&mut Place>) {
    for mut place in &mut places {
        place.set_changed();
    }
}

pub(super) fn build_fields(
    fields: Query<(Entity, &Place), Changed<Place>>,
    theme: CurrentTheme,
    sprites: Res<Sprites>,
    skin: Res<Skin>,
    stage: Res<Stage>,
    mut commands: Commands,
) {
    for (field, place) in &fields {
        commands.entity(field).despawn_related::<Children>().with_children(|parts| {
            well::spawn_well(parts, place, &sprites, &theme);
            well::spawn_grid(parts, place, &theme, stage.hairline());
            meter::spawn_meter(parts, place);
            blocks::spawn_blocks(parts, place, skin.has_shine());
            hud::spawn_hud(parts, place);
            tag::spawn_tag(parts, place, &sprites);
        });
    }
}
