//! Spawns a field's sprites and texts: once, and again when its place or the theme changes.

use bevy::prelude::*;

use super::{blocks, hud, place::Place, well};
use crate::ui::Style;

pub(super) fn rebuild_every_field(mut places: Query<&mut Place>) {
    for mut place in &mut places {
        place.set_changed();
    }
}

pub(super) fn build_fields(
    mut fields: Query<(Entity, &Place, &mut Transform), Changed<Place>>,
    style: Style,
    mut commands: Commands,
) {
    for (field, place, mut transform) in &mut fields {
        transform.translation = Vec3::new(place.corner.x, -place.corner.y, 0.0);
        commands.entity(field).despawn_related::<Children>().with_children(|parts| {
            well::spawn_well(parts, place, &style);
            blocks::spawn_blocks(parts, place);
            hud::spawn_hud(parts, place);
        });
    }
}
