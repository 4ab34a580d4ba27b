//! Sprites and words that move, fade and are then removed.

use bevy::prelude::*;

use crate::shell::{Activity, SceneCut};

/// Times are in seconds, and lengths in logical pixels.
#[derive(Component, Default)]
pub(super) struct Fading {
    pub age: f32,
    pub lifetime: f32,
    /// Above 1, it stays solid for a while.
    pub first_opacity: f32,
    pub velocity: Vec2,
    pub gravity: f32,
    /// In radians a second.
    pub spin: f32,
}

impl Fading {
    pub(super) fn lasting(ms: u16, first_opacity: f32) -> Self {
        Self { lifetime: f32::from(ms) / 1000.0, first_opacity, ..default() }
    }
}

pub(super) fn fade(
    mut fading: Query<(Entity, &mut Fading, &mut Transform, AnyOf<(&mut Sprite, &mut TextColor)>)>,
    time: Res<Time<Real>>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    for (entity, mut fading, mut transform, (sprite, text)) in &mut fading {
        activity.keep_awake();
        let seconds = if fading.is_added() { 0.0 } else { time.delta_secs() };
        fading.age += seconds;
        if fading.age >= fading.lifetime {
            commands.entity(entity).despawn();
            continue;
        }
        fading.velocity.y -= fading.gravity * seconds;
        transform.translation += (fading.velocity * seconds).extend(0.0);
        transform.rotate_z(fading.spin * seconds);
        let opacity = (fading.first_opacity * (1.0 - fading.age / fading.lifetime)).min(1.0);
        if let Some(mut sprite) = sprite {
            sprite.color.set_alpha(opacity);
        } else if let Some(mut text) = text {
            text.0.set_alpha(opacity);
        }
    }
}

pub(super) fn clear_on_cut(
    mut cuts: MessageReader<SceneCut>,
    fading: Query<Entity, With<Fading>>,
    mut commands: Commands,
) {
    if cuts.read().count() > 0 {
        for entity in &fading {
            commands.entity(entity).despawn();
        }
    }
}
