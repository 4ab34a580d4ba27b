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

/// As a share of the tail's length.
const TAIL_HEIGHT: f32 = 0.46;
/// In cells.
const TALLEST_TAIL: f32 = 3.8;
/// Where the head is in the tail's picture.
const TAIL_HEAD: Vec2 = Vec2::new(0.5, -0.25);

/// The shares of an attack's time at which its head arrives, its tail sets out after it, and the meter takes it in.
const ARRIVES: f32 = 0.34;
const TAIL_LEAVES: f32 = 0.55;
const SINKS: f32 = 0.85;

const SPARKS: [Spark; 9] = [
    Spark { behind: 0.16, aside: 0.9, side: 0.22 },
    Spark { behind: 0.24, aside: -0.55, side: 0.42 },
    Spark { behind: 0.3, aside: 0.75, side: 0.2 },
    Spark { behind: 0.38, aside: -0.5, side: 0.26 },
    Spark { behind: 0.45, aside: 0.62, side: 0.3 },
    Spark { behind: 0.53, aside: -0.9, side: 0.3 },
    Spark { behind: 0.6, aside: 0.5, side: 0.2 },
    Spark { behind: 0.72, aside: 0.3, side: 0.36 },
    Spark { behind: 0.84, aside: -0.4, side: 0.2 },
];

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

/// An arched picture, which is stretched back along the flight from its head.
#[derive(Component)]
pub(super) struct Tail;

/// A speck beside the tail.
#[derive(Component, Clone, Copy)]
pub(super) struct Spark {
    /// How far along the tail from its head, as a share.
    behind: f32,
    /// This and the next are in cells.
    aside: f32,
    side: f32,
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
        let among_new_rows = (meter_top - rows as f32 / 2.0).max(meter_top / 2.0);
        // The rival's comes to rest on the player's outer side, and keeps above the figures there.
        let lowest = if place.is_mirrored { 5.7 } else { 0.0 };
        let flight = Flight {
            from: place.in_world(Vec2::new(if place.is_mirrored { 0.0 } else { WELL }, cleared_at)),
            to: rivals_place.in_world(Vec2::new(METER - 1.62, among_new_rows.max(lowest))),
            unit: place.cell,
        };
        let bright = theme.colour(Palette::Block(if is_spin { Colour::T } else { Colour::J }));
        // It may cross the sun, so it is darker than a block, and no less vivid.
        let with_lightness = |lightness| Color::from(Hsla::from(bright).with_lightness(lightness));
        let white = theme.colour(Palette::Text);
        let square = |art, color, cells: f32| Sprite {
            color,
            custom_size: Some(Vec2::splat(cells * place.cell)),
            ..Sprite::from_image(sprites.get(art).clone())
        };
        let diamond = |color, cells: f32| square(Art::Diamond, color, cells + 0.07 * rows.min(10) as f32);
        // The rival's has the player's well in its way, and goes behind it.
        let depth = if place.is_mirrored { depth::BEHIND_WELL } else { depth::ATTACK };
        let mut attack = commands.spawn((
            Name::new("Attack"),
            Transform::from_translation(flight.from.extend(depth)),
            flight,
            diamond(with_lightness(0.46), 1.58),
            Fading { holds: 1.0, ..Fading::lasting(theme.motion.attack_ms, 1.0) },
            children![(
                Text2d::default(),
                Localized(rows.into()),
                hud::lettering(place, Face::Figure, 1.15, 1.4),
                Paint::solid(Palette::Text),
                Transform::from_xyz(0.0, 0.0, 0.1),
            )],
        ));
        attack.with_child((diamond(white, 1.8), Transform::from_xyz(0.0, 0.0, -0.05)));
        attack.with_child((square(Art::Glow, bright, 1.9), place.at(Vec2::Y * 0.3, 0.05)));
        attack.with_child((
            square(Art::Glow, bright.with_alpha(0.7), 4.6),
            Transform::from_xyz(0.0, 0.0, -0.25),
        ));
        for (index, spark) in SPARKS.into_iter().enumerate() {
            let color = if index % 3 == 2 { with_lightness(0.8) } else { white };
            attack.with_child((
                spark,
                square(Art::Diamond, color, spark.side),
                Transform::from_xyz(0.0, 0.0, -0.08),
            ));
        }
        for (art, color, z) in [(Art::Streak, with_lightness(0.6), -0.2), (Art::StreakCore, white, -0.1)] {
            attack.with_child((
                Tail,
                Sprite { color, ..Sprite::from_image(sprites.get(art).clone()) },
                Anchor(TAIL_HEAD),
                Transform::from_xyz(0.0, 0.0, z),
            ));
        }
    }
}

pub(super) fn fly_attacks(
    mut flights: Query<(&Flight, &Fading, &Children, &mut Transform)>,
    mut tails: Query<(&mut Sprite, &mut Transform), (With<Tail>, Without<Flight>)>,
    mut sparks: Query<(&Spark, &mut Transform), (Without<Tail>, Without<Flight>)>,
) {
    for (flight, life, children, mut transform) in &mut flights {
        let between = |start: f32, end: f32| f32::inverse_lerp(start, end, life.age / life.lifetime);
        let flown = EaseFunction::QuadraticOut.sample_clamped(between(0.0, ARRIVES));
        let followed = EaseFunction::QuadraticIn.sample_clamped(between(TAIL_LEAVES, 1.0));
        transform.scale = Vec3::ONE - Vec3::new(0.7, 0.7, 0.0) * between(SINKS, 1.0).max(0.0);
        let head = flight.point(flown);
        transform.translation = head.extend(transform.translation.z);

        let chord = head - flight.point(followed);
        let height = (TAIL_HEIGHT * chord.length()).min(TALLEST_TAIL * flight.unit);
        let mut own_tails = tails.iter_many_mut(children);
        while let Some((mut sprite, mut transform)) = own_tails.fetch_next() {
            sprite.custom_size = Some(Vec2::new(chord.length(), height));
            transform.rotation = Quat::from_rotation_z(chord.to_angle());
            // Turned to fly leftwards, it would arch downwards.
            transform.scale.y = chord.x.signum();
        }
        let upwards = chord.perp().normalize_or_zero() * chord.x.signum();
        let mut own_sparks = sparks.iter_many_mut(children);
        while let Some((&Spark { behind, aside, .. }, mut transform)) = own_sparks.fetch_next() {
            let arch = 2.0 * height * behind * (1.0 - behind);
            let place = upwards * arch - chord * behind + Vec2::Y * aside * flight.unit * (flown - followed);
            transform.translation = place.extend(transform.translation.z);
        }
    }
}
