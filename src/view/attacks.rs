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
    rules::{Colour, Spin},
    storage::Settings,
    ui::{Face, Localized, Paint},
};

/// As a share of the whole way.
const TAIL_LENGTH: f32 = 0.7;
const TAIL_PIECES: u8 = 32;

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
        let rise = 4.0 * share * (1.0 - share) * 3.0 * self.unit;
        self.from.lerp(self.to, share) + Vec2::Y * rise
    }
}

/// The streak's picture is cut into pieces, which are laid along the flight's arc.
#[derive(Component)]
pub(super) struct TailPiece {
    index: u8,
    width: f32,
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
        let flight = Flight {
            from: place.in_world(Vec2::new(WELL / 2.0, cleared_at + 0.5)),
            to: rivals_place.in_world(Vec2::new(METER, meter_top - 0.5)),
            unit: place.cell,
        };
        let colour = Palette::Block(if is_spin { Colour::T } else { Colour::J });
        let diamond = |colour: Palette, cells: f32| Sprite {
            color: theme.colour(colour),
            custom_size: Some(Vec2::splat(place.cell * (cells + 0.09 * rows.min(10) as f32))),
            ..Sprite::from_image(sprites.get(Art::Diamond).clone())
        };
        let mut attack = commands.spawn((
            Name::new("Attack"),
            Transform::from_translation(flight.from.extend(depth::EFFECT + 0.2)),
            flight,
            diamond(colour, 1.6),
            Fading { holds: 1.0, ..Fading::lasting(theme.motion.attack_ms, 1.0) },
            children![(
                Text2d::default(),
                Localized(rows.into()),
                hud::lettering(place, Face::Figure, 1.15, 1.4),
                Paint::solid(Palette::Text),
                Transform::from_xyz(0.0, 0.0, 0.1),
            )],
        ));
        attack.with_child((diamond(Palette::Text, 1.85), Transform::from_xyz(0.0, 0.0, -0.05)));
        for (colour, width, depth) in [(colour, 1.5, -0.2), (Palette::Text, 0.42, -0.1)] {
            for index in 0..TAIL_PIECES {
                attack.with_child((
                    TailPiece { index, width: width * place.cell },
                    Sprite {
                        color: theme.colour(colour),
                        ..Sprite::from_image(sprites.get(Art::Streak).clone())
                    },
                    Transform::from_xyz(0.0, 0.0, depth),
                ));
            }
        }
    }
}

pub(super) fn fly_attacks(
    mut flights: Query<(&Flight, &Fading, &Children, &mut Transform)>,
    mut tail: Query<(&TailPiece, &mut Sprite, &mut Transform), Without<Flight>>,
    images: Res<Assets<Image>>,
) {
    for (flight, life, children, mut transform) in &mut flights {
        let flown = EaseFunction::SineOut.sample_clamped(life.age / life.lifetime);
        let head = flight.point(flown);
        transform.translation = head.extend(transform.translation.z);

        let tail_start = (flown - TAIL_LENGTH).max(0.0);
        let mut pieces = tail.iter_many_mut(children);
        while let Some((piece, mut sprite, mut transform)) = pieces.fetch_next() {
            let start = f32::from(piece.index) / f32::from(TAIL_PIECES);
            let end = f32::from(piece.index + 1) / f32::from(TAIL_PIECES);
            let from = flight.point(tail_start.lerp(flown, start));
            let to = flight.point(tail_start.lerp(flown, end));
            // The pieces overlap a little, or the outside of the bend would show gaps.
            sprite.custom_size = Some(Vec2::new(from.distance(to) * 1.3, piece.width));
            let picture = images.get(&sprite.image).map(Image::size_f32);
            sprite.rect = picture.map(|size| Rect::new(start * size.x, 0.0, end * size.x, size.y));
            transform.translation = (from.midpoint(to) - head).extend(transform.translation.z);
            transform.rotation = Quat::from_rotation_z((to - from).to_angle());
        }
    }
}
