//! The sprites that effects are made of.

use std::time::Duration;

use bevy::prelude::*;
use rand_chacha::rand_core::Rng;

use super::Effects;
use crate::{
    assets::{Art, Palette, Sprites, Theme},
    rules::{Cell, Colour, Shape},
    ui::{Joins, Layer, Skin},
    view::{
        depth,
        fading::Fading,
        place::{Place, WELL, centre},
    },
};

/// In cells a second, each second.
const GRAVITY: f32 = 45.0;
/// Nothing flashes more than three times a second.
const BETWEEN_FLASHES: Duration = Duration::from_millis(334);

#[derive(Clone, Copy)]
pub(super) enum Throw {
    /// Fast, and soon slowed.
    Burst,
    /// In slow motion.
    Drift,
}

#[derive(Clone, Copy)]
pub(super) struct Block {
    pub cell: Cell,
    pub colour: Colour,
    pub joins: Joins,
}

impl Block {
    pub(super) fn of_shape(shape: Shape, cell: Cell) -> Self {
        Self { cell, colour: shape.colour, joins: Joins::within(&shape.cells(), cell) }
    }
}

/// Spawns the effects of one field.
pub(super) struct EffectSpawner<'a> {
    pub commands: Commands<'a, 'a>,
    pub field: Entity,
    pub place: &'a Place,
    pub theme: &'a Theme,
    pub sprites: &'a Sprites,
    pub skin: &'a Skin,
    pub effects: &'a mut Effects,
    pub now: Duration,
}

impl EffectSpawner<'_> {
    pub(super) fn block(&mut self, block: Block, layer: Layer, tint: Palette, depth: f32, fading: Fading) {
        if let Some(tile) = self.skin.tile(layer, block.colour, block.joins, self.sprites) {
            let sprite = Sprite { rect: tile.rect, ..Sprite::from_image(tile.image) };
            self.spawn(sprite, tint, Rect::from_center_size(centre(block.cell), Vec2::ONE), depth, fading);
        }
    }

    /// In cells, and cells a second.
    pub(super) fn throw_chip(&mut self, from: Vec2, velocity: Vec2, colour: Colour, throw: Throw) {
        let (slowness, drag) = match throw {
            Throw::Burst => (1, 7.0),
            Throw::Drift => (2, 0.0),
        };
        let pixels = self.place.cell / f32::from(slowness);
        let fading = Fading {
            velocity: velocity * pixels,
            gravity: GRAVITY * pixels,
            drag,
            spin: self.scatter(14.0),
            holds: 0.55,
            ..Fading::lasting(self.theme.motion.burst_ms.saturating_mul(slowness), 1.0)
        };
        let cells = Rect::from_center_size(from, Vec2::splat(0.34 + self.scatter(0.28)));
        self.spawn(self.picture(Art::Diamond), bright(colour), cells, depth::SHEEN, fading);
    }

    /// A random number from a range of this width around zero.
    pub(super) fn scatter(&mut self, width: f32) -> f32 {
        (self.effects.rng.next_u32() as f32 / u32::MAX as f32 - 0.5) * width
    }

    pub(super) fn picture(&self, art: Art) -> Sprite {
        Sprite::from_image(self.sprites.get(art).clone())
    }

    pub(super) fn spawn(&mut self, sprite: Sprite, colour: Palette, cells: Rect, depth: f32, fading: Fading) {
        let sprite = Sprite {
            color: self.theme.colour(colour),
            custom_size: Some(cells.size() * self.place.cell),
            ..sprite
        };
        self.commands.spawn((sprite, self.place.at(cells.center(), depth), fading, ChildOf(self.field)));
    }
}

/// Grey chips would not be seen.
fn bright(colour: Colour) -> Palette {
    if colour == Colour::Garbage { Palette::Pale(Colour::I) } else { Palette::Block(colour) }
}

/// If so, it counts as a flash.
pub(super) fn may_flash(next_flash: &mut Duration, now: Duration) -> bool {
    let is_due = now >= *next_flash;
    if is_due {
        *next_flash = now + BETWEEN_FLASHES;
    }
    is_due
}

pub(super) fn rows(from: f32, to: f32) -> Rect {
    Rect::new(0.0, from, WELL, to)
}
