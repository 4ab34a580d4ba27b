//! Sprites and words that move, fade and are then removed.

use bevy::{prelude::*, sprite::Text2dShadow};

use crate::shell::Activity;

/// Times are in seconds, and lengths in logical pixels.
#[derive(Component, Default)]
pub(super) struct Fading {
    pub age: f32,
    pub lifetime: f32,
    pub first_opacity: f32,
    /// The share of its life that passes before it starts to fade.
    pub holds: f32,
    pub velocity: Vec2,
    pub gravity: f32,
    /// How quickly it slows: its speed falls to about a third this many times a second.
    pub drag: f32,
    /// In radians a second.
    pub spin: f32,
}

impl Fading {
    pub(super) fn lasting(ms: u16, first_opacity: f32) -> Self {
        Self { lifetime: f32::from(ms) / 1000.0, first_opacity, ..default() }
    }
}

pub(super) fn fade(
    mut fading: Query<(
        Entity,
        &mut Fading,
        &mut Transform,
        AnyOf<(&mut Sprite, &mut TextColor, &mut Text2dShadow)>,
    )>,
    mut spans: Query<(&ChildOf, &mut TextColor), (With<TextSpan>, Without<Fading>)>,
    time: Res<Time<Real>>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    for (entity, mut fading, mut transform, (sprite, text, shadow)) in &mut fading {
        activity.keep_awake();
        let seconds = if fading.is_added() { 0.0 } else { time.delta_secs() };
        fading.age += seconds;
        if fading.age >= fading.lifetime {
            commands.entity(entity).despawn();
            continue;
        }
        fading.velocity.y -= fading.gravity * seconds;
        transform.translation += (fading.velocity * seconds).extend(0.0);
        let kept = (-fading.drag * seconds).exp();
        fading.velocity *= kept;
        transform.rotate_z(fading.spin * seconds);
        let share_left = ((1.0 - fading.age / fading.lifetime) / (1.0 - fading.holds)).min(1.0);
        let opacity = fading.first_opacity * share_left;
        if let Some(mut sprite) = sprite.filter(|sprite| sprite.color.alpha() != opacity) {
            sprite.color.set_alpha(opacity);
        }
        if let Some(mut text) = text {
            text.0.set_alpha(opacity);
            for (_, mut span) in spans.iter_mut().filter(|(child_of, _)| child_of.parent() == entity) {
                span.0.set_alpha(opacity);
            }
        }
        if let Some(mut shadow) = shadow.filter(|shadow| shadow.color.alpha() > opacity) {
            shadow.color.set_alpha(opacity);
        }
    }
}

pub(super) fn remove_all(fading: Query<Entity, With<Fading>>, mut commands: Commands) {
    for entity in &fading {
        commands.entity(entity).despawn();
    }
}
