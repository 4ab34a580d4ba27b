//! An attack flies from the rows that sent it to the rival's meter.

use bevy::{prelude::*, sprite::Anchor};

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
    rules::{Colour, Spin},
    storage::Settings,
    ui::{Face, Localized, Paint},
};

/// As a share of the whole way.
const TAIL_LENGTH: f32 = 0.9;
/// As a share of its length.
const TAIL_HEIGHT: f32 = 0.3;
/// Where the head is in the tail's picture.
const TAIL_HEAD: Vec2 = Vec2::new(0.5, -0.25);

/// Its points are in the world.
#[derive(Component)]
pub(super) struct Flight {
    from: Vec2,
    to: Vec2,
    /// A cell's side.
    unit: f32,
}

impl Flight {
    fn point(&self, share: f32) -> Vec2 {
        let rise = 4.0 * share * (1.0 - share) * 2.2 * self.unit;
        self.from.lerp(self.to, share) + Vec2::Y * rise
    }
}

/// An arched picture, which is stretched from some way back along the flight to its head.
#[derive(Component)]
pub(super) struct Tail;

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
        let mut is_spin = false;
        for entry in &field.journal {
            match &entry.what {
                Happening::AttackSent(sent) => rows += u32::from(sent.rows),
                Happening::ClearScored(clear) => is_spin = clear.spin != Spin::None,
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
            from: place.in_world(Vec2::new(if place.is_mirrored { 0.0 } else { WELL }, cleared_at)),
            to: rivals_place.in_world(Vec2::new(METER, meter_top - 0.5)),
            unit: place.cell,
        };
        let bright = theme.colour(Palette::Block(if is_spin { Colour::T } else { Colour::J }));
        // It may cross the sun.
        let deep = bright.mix(&theme.colour(Palette::Well), 0.3);
        let white = theme.colour(Palette::Text);
        let diamond = |color: Color, cells: f32| Sprite {
            color,
            custom_size: Some(Vec2::splat(place.cell * (cells + 0.09 * rows.min(10) as f32))),
            ..Sprite::from_image(sprites.get(Art::Diamond).clone())
        };
        let mut attack = commands.spawn((
            Name::new("Attack"),
            Transform::from_translation(flight.from.extend(depth::EFFECT + 0.2)),
            flight,
            diamond(deep, 1.6),
            Fading { holds: 1.0, ..Fading::lasting(theme.motion.attack_ms, 1.0) },
            children![(
                Text2d::default(),
                Localized(rows.into()),
                hud::lettering(place, Face::Figure, 1.15, 1.4),
                Paint::solid(Palette::Text),
                Transform::from_xyz(0.0, 0.0, 0.1),
            )],
        ));
        attack.with_child((diamond(white, 1.85), Transform::from_xyz(0.0, 0.0, -0.05)));
        attack.with_child((
            Sprite {
                color: bright.with_alpha(0.7),
                custom_size: Some(Vec2::splat(4.6 * place.cell)),
                ..Sprite::from_image(sprites.get(Art::Glow).clone())
            },
            Transform::from_xyz(0.0, 0.0, -0.25),
        ));
        for (art, color, depth) in [(Art::Streak, deep, -0.2), (Art::StreakCore, white, -0.1)] {
            attack.with_child((
                Tail,
                Sprite { color, ..Sprite::from_image(sprites.get(art).clone()) },
                Anchor(TAIL_HEAD),
                Transform::from_xyz(0.0, 0.0, depth),
            ));
        }
    }
}

pub(super) fn fly_attacks(
    mut flights: Query<(&Flight, &Fading, &Children, &mut Transform)>,
    mut tails: Query<(&mut Sprite, &mut Transform), (With<Tail>, Without<Flight>)>,
) {
    for (flight, life, children, mut transform) in &mut flights {
        let flown = EaseFunction::SineOut.sample_clamped(life.age / life.lifetime);
        let head = flight.point(flown);
        transform.translation = head.extend(transform.translation.z);

        let chord = head - flight.point((flown - TAIL_LENGTH).max(0.0));
        let mut own_tails = tails.iter_many_mut(children);
        while let Some((mut sprite, mut transform)) = own_tails.fetch_next() {
            sprite.custom_size = Some(Vec2::new(1.0, TAIL_HEIGHT) * chord.length());
            transform.rotation = Quat::from_rotation_z(chord.to_angle());
            // Turned to fly leftwards, it would arch downwards.
            transform.scale.y = chord.x.signum();
        }
    }
}
