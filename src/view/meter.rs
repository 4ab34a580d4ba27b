//! A match's marks on a field: the garbage meter, with a segment a row, and a diamond for each round to win.

use bevy::prelude::*;

use super::{
    depth,
    field::Field,
    hud,
    place::{METER, Place, WELL},
};
use crate::assets::{Art, CurrentTheme, Palette, Sprites};

/// A longer match has its score in figures alone.
const MOST_DIAMONDS: u8 = 5;
/// They keep within this many cells of the well's edge, clear of a new shape.
const DIAMONDS_WIDTH: f32 = 2.9;
const DIAMOND_PITCH: f32 = 0.9;

#[derive(Component, Clone, Copy)]
pub(super) enum Pip {
    Garbage { row: u32 },
    Round { index: u8 },
}

pub(super) fn spawn_meter(parts: &mut ChildSpawnerCommands, place: &Place) {
    let mut spawn = |pip, centre: Vec2, size: Vec2| {
        let sprite = Sprite { custom_size: Some(size * place.cell), ..default() };
        parts.spawn((pip, sprite, place.at(centre, depth::GRID), Visibility::Hidden));
    };
    for row in 0..place.rows.into() {
        spawn(Pip::Garbage { row }, Vec2::new(METER, row as f32 + 0.5), Vec2::new(0.38, 1.0));
    }
    for index in 0..MOST_DIAMONDS {
        spawn(Pip::Round { index }, Vec2::ZERO, Vec2::splat(0.76));
    }
}

/// The more rounds there are to win, the smaller their diamonds.
fn place_diamond(index: u8, rounds: u8, place: &Place) -> Transform {
    let pitch = DIAMOND_PITCH.min(DIAMONDS_WIDTH / f32::from(rounds));
    let from_edge = pitch * (f32::from(index) + 0.45);
    let x = if place.has_name_on_right() { from_edge } else { WELL - from_edge };
    let centre = Vec2::new(x, hud::name_corner(place).y + 0.55);
    place.at(centre, depth::GRID).with_scale(Vec3::splat(pitch / DIAMOND_PITCH))
}

pub(super) fn sync_meter(
    fields: Query<(&Field, &Place)>,
    mut pips: Query<(&Pip, &ChildOf, &mut Sprite, &mut Transform, &mut Visibility)>,
    theme: CurrentTheme,
    sprites: Res<Sprites>,
) {
    for (pip, child_of, mut sprite, mut transform, mut visibility) in &mut pips {
        let Ok((field, place)) = fields.get(child_of.parent()) else { continue };
        let Some((art, colour)) = pip.appearance(field) else {
            visibility.set_if_neq(Visibility::Hidden);
            continue;
        };
        visibility.set_if_neq(Visibility::Inherited);
        if let Pip::Round { index } = *pip {
            transform.set_if_neq(place_diamond(index, field.game.rounds_to_win(), place));
        }
        if sprite.image != *sprites.get(art) {
            sprite.image = sprites.get(art).clone();
            sprite.color = theme.colour(colour);
        }
    }
}

impl Pip {
    fn appearance(self, field: &Field) -> Option<(Art, Palette)> {
        let game = &field.game;
        match self {
            Self::Garbage { row } if row >= game.garbage.rows() => None,
            Self::Garbage { row } if row < game.garbage.rows_ready_by(game.clock.tick) => {
                Some((Art::Meter, Palette::Danger))
            }
            Self::Garbage { .. } => Some((Art::MeterOutline, Palette::Caution)),
            Self::Round { index } => {
                let &(_, colour) = field.notes.name.as_ref().filter(|_| !field.notes.hides_queue)?;
                let rounds = game.rounds_to_win();
                // The diamonds are counted from the right, and won from the left.
                let round =
                    rounds.checked_sub(index).filter(|&round| round > 0 && rounds <= MOST_DIAMONDS)?;
                Some((
                    if round <= game.stats.rounds_won { Art::Diamond } else { Art::DiamondOutline },
                    colour,
                ))
            }
        }
    }
}
