//! A ring around each finger that steers, with arrows the way that it is being dragged. It lies behind the blocks.

use bevy::{math::CompassQuadrant, prelude::*};

use super::depth;
use crate::{
    assets::{Art, CurrentTheme, Palette, Sprites},
    input::{SteeringFingers, TouchFeel},
    storage::Settings,
};

/// By its touch's id. It is turned so that its x axis is the way of the drag.
#[derive(Component)]
pub(super) struct Fingertip(u64);

/// A part that is shown once the finger has gone a column's width.
#[derive(Component)]
pub(super) struct DragSign;

pub(super) fn mark_new_fingers(
    touches: Res<Touches>,
    steering: Res<SteeringFingers>,
    feel: Res<TouchFeel>,
    settings: Res<Settings>,
    theme: CurrentTheme,
    sprites: Res<Sprites>,
    mut commands: Commands,
) {
    if settings.reduce_motion {
        return;
    }
    // Lengths are in cells.
    let part = |art, opacity, size: Vec2, ahead: f32| {
        let sprite = Sprite {
            color: theme.colour(Palette::Text).with_alpha(opacity),
            custom_size: Some(size * feel.cell),
            ..Sprite::from_image(sprites.get(art).clone())
        };
        (sprite, Transform::from_xyz(ahead * feel.cell, 0.0, 0.0))
    };
    for touch in touches.iter_just_pressed().filter(|touch| steering.0.contains(&touch.id())) {
        commands.spawn((
            Name::new("Fingertip"),
            Fingertip(touch.id()),
            Transform::default(),
            Visibility::default(),
            children![
                part(Art::Ring, 0.3, Vec2::splat(2.1), 0.0),
                part(Art::Disc, 0.25, Vec2::splat(1.2), 0.0),
                part(Art::Ring, 1.0, Vec2::splat(1.35), 0.0),
                (part(Art::Glow, 0.3, Vec2::new(4.4, 1.6), -1.0), DragSign),
                (part(Art::Chevron, 0.9, Vec2::splat(0.75), 1.7), DragSign),
                (part(Art::Chevron, 0.4, Vec2::splat(0.75), 2.2), DragSign),
            ],
        ));
    }
}

pub(super) fn follow_fingers(
    touches: Res<Touches>,
    steering: Res<SteeringFingers>,
    feel: Res<TouchFeel>,
    mut fingertips: Query<(Entity, &Fingertip, &Children, &mut Transform)>,
    mut signs: Query<&mut Visibility, With<DragSign>>,
    mut commands: Commands,
) {
    for (entity, &Fingertip(id), parts, mut transform) in &mut fingertips {
        let Some(touch) = touches.get_pressed(id).filter(|_| steering.0.contains(&id)) else {
            commands.entity(entity).despawn();
            continue;
        };
        // The window's y runs down, and the world's up.
        let to_world = Vec2::new(1.0, -1.0);
        transform.translation = (touch.position() * to_world).extend(depth::EFFECT);
        if let Ok(way) = Dir2::new(touch.delta() * to_world) {
            transform.rotation = Quat::from_rotation_z(Dir2::from(CompassQuadrant::from(way)).to_angle());
        }
        let is_dragged = touch.distance().length() > feel.cell;
        let mut own_signs = signs.iter_many_mut(parts);
        while let Some(mut visibility) = own_signs.fetch_next() {
            visibility.set_if_neq(if is_dragged { Visibility::Inherited } else { Visibility::Hidden });
        }
    }
}
