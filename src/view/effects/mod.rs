//! Motion that tells what happened: trails, flashes and bursts. None of it touches the game.

mod clears;
mod spawner;

use std::time::Duration;

use bevy::prelude::*;
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};

use self::spawner::{Block, EffectSpawner, Throw, may_flash, rows};
use super::{
    depth,
    fading::Fading,
    field::Field,
    place::{Place, WELL, centre},
};
use crate::{
    assets::{Art, CurrentTheme, Palette, Sprites},
    playfield::{Ending, Happening, ShapeDropped},
    rules::{Cell, Colour, Shape},
    storage::Settings,
    ui::{Layer, Skin},
};

/// No more are started while this many are alive, as when a replay runs fast.
const MOST_EFFECTS: usize = 600;

#[derive(Component)]
pub(super) struct Effects {
    /// Its own, so that what is drawn does not change which seeds the games get.
    rng: ChaCha8Rng,
    next_row_flash: Duration,
    next_shape_flash: Duration,
    /// The shape that made a clear lingers in its glow.
    last_landed: Option<Shape>,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            rng: ChaCha8Rng::seed_from_u64(0),
            next_row_flash: default(),
            next_shape_flash: default(),
            last_landed: None,
        }
    }
}

pub(super) fn start_effects(
    mut fields: Query<(Entity, &Field, &Place, &mut Effects)>,
    alive: Query<(), With<Fading>>,
    theme: CurrentTheme,
    sprites: Res<Sprites>,
    skin: Res<Skin>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut commands: Commands,
) {
    if settings.reduce_motion || alive.count() > MOST_EFFECTS {
        return;
    }
    for (entity, field, place, mut effects) in &mut fields {
        let mut spawner = EffectSpawner {
            commands: commands.reborrow(),
            field: entity,
            place,
            theme: &theme,
            sprites: &sprites,
            skin: &skin,
            effects: &mut effects,
            now: time.elapsed(),
        };
        for entry in &field.journal {
            spawner.react_to(&entry.what, field);
        }
        if field.new_level.is_some() {
            spawner.glow();
        }
    }
}

impl EffectSpawner<'_> {
    fn react_to(&mut self, happening: &Happening, field: &Field) {
        match happening {
            Happening::ShapeDropped(drop) => self.trail(drop),
            Happening::ShapeLanded(landed) => {
                self.effects.last_landed = Some(landed.shape);
                if field.game.board.block(landed.shape.cells()[0]).is_some() {
                    self.flash_shape(landed.shape);
                }
            }
            Happening::LinesRemoved(removal) => self.burst_rows(removal),
            Happening::GarbageRose(rose) => self.flash_garbage(rose.rows),
            Happening::GameEnded(ended) if ended.ending == Ending::ToppedOut => {
                for (cell, colour) in field.game.board.blocks() {
                    self.shard(cell, colour);
                }
            }
            _ => {}
        }
    }

    fn trail(&mut self, drop: &ShapeDropped) {
        for column in drop.shape.cells().chunk_by(|a, b| a.x == b.x) {
            let foot = centre(column[column.len() - 1]);
            let head = foot + Vec2::Y * f32::from(drop.rows);
            let cells = Rect::from_corners(foot - Vec2::X * 0.5, head + Vec2::X * 0.5);
            let fading = Fading::lasting(self.theme.motion.trail_ms, 0.42);
            self.spawn(
                self.picture(Art::Trail),
                Palette::Block(drop.shape.colour),
                cells,
                depth::EFFECT,
                fading,
            );
        }
    }

    fn glow(&mut self) {
        let fading = Fading::lasting(self.theme.motion.burst_ms, 0.45);
        self.spawn(
            self.picture(Art::Trail),
            Palette::Accent,
            rows(0.0, self.place.rows.into()),
            depth::EFFECT,
            fading,
        );
    }

    fn flash_shape(&mut self, shape: Shape) {
        if !may_flash(&mut self.effects.next_shape_flash, self.now) {
            return;
        }
        for cell in shape.cells() {
            let block = Block::of_shape(shape, cell);
            let fading = Fading::lasting(self.theme.motion.flash_ms, 0.55);
            self.block(block, Layer::Body, Palette::Text, depth::MARK, fading);
        }
    }

    fn flash_garbage(&mut self, risen: u8) {
        if may_flash(&mut self.effects.next_row_flash, self.now) {
            let fading = Fading::lasting(self.theme.motion.flash_ms, 0.42);
            self.spawn(Sprite::default(), Palette::Danger, rows(0.0, risen.into()), depth::MARK, fading);
        }
    }

    /// It is thrown up and a little inwards, so that it keeps off the figures beside the well.
    fn shard(&mut self, cell: Cell, colour: Colour) {
        let from_middle = centre(cell).x - WELL / 2.0;
        let velocity = Vec2::new(self.scatter(9.0) - 0.5 * from_middle, 10.0 + self.scatter(14.0));
        self.throw_chip(centre(cell), velocity, colour, Throw::Drift);
    }
}
