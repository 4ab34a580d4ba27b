//! Small discs on the board, which number a line's shapes and mark the cells that the coach speaks of.

use bevy::prelude::*;

use super::{
    depth,
    field::Field,
    hud,
    notes::{Pin, PinLabel},
    place::{Place, centre},
};
use crate::{
    assets::{Art, CurrentTheme, Palette, Sprites},
    ui::{Face, Localized, Paint},
};

#[derive(Component)]
pub(super) struct PinDisc;

/// The pins that a field has now.
#[derive(Component, Default)]
pub(super) struct Pinned(Vec<Pin>);

pub(super) fn sync_pins(
    mut fields: Query<(Entity, &Field, Ref<Place>, &mut Pinned)>,
    pins: Query<(Entity, &ChildOf), With<PinDisc>>,
    theme: CurrentTheme,
    sprites: Res<Sprites>,
    mut commands: Commands,
) {
    for (entity, field, place, mut pinned) in &mut fields {
        // A new place has cost the field all its children.
        if pinned.0 == field.notes.pins && !place.is_changed() {
            continue;
        }
        pinned.0.clone_from(&field.notes.pins);
        for (pin, child_of) in &pins {
            if child_of.parent() == entity {
                commands.entity(pin).despawn();
            }
        }
        for Pin { cell, label, colour } in &pinned.0 {
            let (words, side) = match label {
                PinLabel::Number(number) => ((*number).into(), 0.74),
                PinLabel::Sign(sign) => (sign.clone(), 0.6),
            };
            commands.spawn((
                PinDisc,
                ChildOf(entity),
                Sprite {
                    color: theme.colour(*colour),
                    custom_size: Some(Vec2::splat(side * place.cell)),
                    ..Sprite::from_image(sprites.get(Art::Disc).clone())
                },
                place.snapped_at(centre(*cell), depth::PIN),
                children![(
                    Text2d::default(),
                    Localized(words),
                    hud::lettering(&place, Face::Figure, 0.52, 1.0),
                    Paint::solid(Palette::Well),
                    Transform::from_xyz(0.0, 0.0, 0.1),
                )],
            ));
        }
    }
}
