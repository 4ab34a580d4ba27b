//! An attack flies from the rows that sent it to the rival's meter.

use bevy::prelude::*;

use super::{
    depth,
    fading::Fading,
    field::Field,
    hud,
    place::{METER, Place, WELL},
};
use crate::{
    assets::{Art, CurrentTheme, Palette, Sprites},
    playfield::Happening,
    storage::Settings,
    ui::{Face, Localized, Paint},
};

const TAIL_MS: u16 = 260;

/// Its points are in the world.
#[derive(Component)]
pub(super) struct Flight {
    from: Vec2,
    to: Vec2,
    /// A cell's side.
    unit: f32,
}

pub(super) fn launch_attacks(
    fields: Query<(Entity, &Field, &Place)>,
    theme: CurrentTheme,
    sprites: Res<Sprites>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    if settings.reduce_motion {
        return;
    }
    for (entity, field, place) in &fields {
        let Some((_, rival, rivals_place)) = fields.iter().find(|&(other, ..)| other != entity) else {
            continue;
        };
        let mut rows = 0;
        let mut cleared_at = 0.0;
        for entry in &field.journal {
            match &entry.what {
                Happening::AttackSent(sent) => rows += u32::from(sent.rows),
                Happening::LinesRemoved(removal) => {
                    cleared_at = removal.rows.last().map_or(0.0, |row| row.y.into())
                }
                _ => {}
            }
        }
        if rows == 0 {
            continue;
        }
        let meter_top = rival.game.garbage.rows().max(rows).min(rivals_place.rows.into()) as f32;
        let flight = Flight {
            from: place.in_world(Vec2::new(WELL / 2.0, cleared_at + 0.5)),
            to: rivals_place.in_world(Vec2::new(METER, meter_top - 0.5)),
            unit: place.cell,
        };
        let diamond = Sprite {
            color: theme.colour(field.notes.name.as_ref().map_or(Palette::Accent, |&(_, colour)| colour)),
            custom_size: Some(Vec2::splat(place.cell * (1.4 + 0.09 * rows.min(10) as f32))),
            ..Sprite::from_image(sprites.get(Art::Diamond).clone())
        };
        commands.spawn((
            Name::new("Attack"),
            Transform::from_translation(flight.from.extend(depth::EFFECT + 0.2)),
            flight,
            diamond,
            Fading { holds: 1.0, ..Fading::lasting(theme.motion.attack_ms, 1.0) },
            children![(
                Text2d::default(),
                Localized(rows.into()),
                hud::lettering(place, Face::Figure, 0.95, 1.3),
                Paint::solid(Palette::Well),
                Transform::from_xyz(0.0, 0.0, 0.1),
            )],
        ));
    }
}

pub(super) fn fly_attacks(
    mut flights: Query<(&Flight, &Fading, &Sprite, &mut Transform)>,
    sprites: Res<Sprites>,
    mut commands: Commands,
) {
    for (flight, life, diamond, mut transform) in &mut flights {
        let share = EaseFunction::SineInOut.sample_clamped(life.age / life.lifetime);
        let arc = 4.0 * share * (1.0 - share) * 3.0 * flight.unit;
        let before = transform.translation.truncate();
        let now = flight.from.lerp(flight.to, share) + Vec2::Y * arc;
        transform.translation = now.extend(transform.translation.z);

        let steps = (before.distance(now) / (0.35 * flight.unit)).min(40.0) as u8;
        for step in 0..steps {
            let glow = Sprite {
                color: diamond.color,
                custom_size: Some(Vec2::splat(flight.unit * (0.7 + share))),
                ..Sprite::from_image(sprites.get(Art::Glow).clone())
            };
            let at = before.lerp(now, f32::from(step) / f32::from(steps));
            commands.spawn((
                glow,
                Transform::from_translation(at.extend(depth::EFFECT)),
                Fading::lasting(TAIL_MS, 0.7),
            ));
        }
    }
}
