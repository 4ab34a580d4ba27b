//! Motion that tells what happened: trails, flashes and bursts. None of it touches the game.

use std::time::Duration;

use bevy::prelude::*;
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::{
    depth,
    fading::Fading,
    field::Field,
    place::{Place, WELL, centre},
};
use crate::{
    assets::{Art, CurrentTheme, Palette, Sprites, Theme},
    playfield::{Ending, Happening, ShapeDropped},
    rules::{Cell, Colour, Removal, RemovedRow, Shape},
    storage::Settings,
    ui::{Joins, Layer, Skin},
};

/// No more are started while this many are alive, as when a replay runs fast.
const MOST_EFFECTS: usize = 600;
/// A single line throws half as many.
const CHIPS_A_CLEAR: usize = 32;
/// In cells a second, each second.
const GRAVITY: f32 = 45.0;
/// Nothing flashes more than three times a second.
const BETWEEN_FLASHES: Duration = Duration::from_millis(334);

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

#[derive(Clone, Copy)]
enum Throw {
    /// Fast, and soon slowed.
    Burst,
    /// In slow motion.
    Drift,
}

/// Spawns the effects of one field.
struct EffectSpawner<'a> {
    commands: Commands<'a, 'a>,
    field: Entity,
    place: &'a Place,
    theme: &'a Theme,
    sprites: &'a Sprites,
    skin: &'a Skin,
    effects: &'a mut Effects,
    now: Duration,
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
            let fading = Fading::lasting(self.theme.motion.flash_ms, 0.55);
            self.block_of(shape, cell, Layer::Body, Palette::Text, depth::MARK, fading);
        }
    }

    fn block_of(
        &mut self,
        shape: Shape,
        cell: Cell,
        layer: Layer,
        tint: Palette,
        depth: f32,
        fading: Fading,
    ) {
        let joins = Joins::within(&shape.cells(), cell);
        if let Some(tile) = self.skin.tile(layer, shape.colour, joins, self.sprites) {
            let sprite = Sprite { rect: tile.rect, ..Sprite::from_image(tile.image) };
            self.spawn(sprite, tint, Rect::from_center_size(centre(cell), Vec2::ONE), depth, fading);
        }
    }

    fn flash_garbage(&mut self, risen: u8) {
        if may_flash(&mut self.effects.next_row_flash, self.now) {
            let fading = Fading::lasting(self.theme.motion.flash_ms, 0.42);
            self.spawn(Sprite::default(), Palette::Danger, rows(0.0, risen.into()), depth::MARK, fading);
        }
    }

    /// The rows become a beam in the colour of the shape that cleared them, which stays in it for a moment.
    fn flash_rows(&mut self, removed: &[RemovedRow]) {
        // The later clears of a cascade have no shape of their own.
        let made_by = self.effects.last_landed.take();
        if !may_flash(&mut self.effects.next_row_flash, self.now) {
            return;
        }
        for run in removed.chunk_by(|below, above| below.y + 1 == above.y) {
            let band = rows(run[0].y.into(), f32::from(run[0].y) + run.len() as f32);
            self.beam(band, made_by.map_or(Colour::I, |shape| shape.colour));
        }
        let Some(shape) = made_by else { return };
        for cell in shape.cells().into_iter().filter(|cell| removed.iter().any(|row| row.y == cell.y)) {
            let tint = Palette::Block(shape.colour);
            for (layer, tint, lift) in [(Layer::Body, tint, 0.0), (Layer::Shine, Palette::Text, 0.1)] {
                self.block_of(shape, cell, layer, tint, depth::EFFECT + lift, self.until_fallen());
            }
        }
    }

    /// It is behind the blocks, so the stack covers it as it comes down.
    fn beam(&mut self, band: Rect, colour: Colour) {
        let tint = Palette::Block(colour);
        let glow = Rect::from_center_size(band.center(), band.size() + Vec2::new(10.0, 3.5));
        self.spawn(self.picture(Art::Glow), tint, glow, depth::BEAM, self.until_fallen());
        self.spawn(Sprite::default(), tint, band, depth::BEAM, self.until_fallen());
        self.spawn(self.picture(Art::Beam), Palette::Text, band, depth::BEAM_CORE, self.until_fallen());
        for y in [band.min.y, band.max.y] {
            let line = Rect::from_center_size(band.center().with_y(y), Vec2::new(WELL, 0.12));
            self.spawn(Sprite::default(), Palette::Text, line, depth::BEAM_CORE, self.until_fallen());
            let flare = Rect::from_center_size(line.center(), Vec2::new(WELL * 2.0, 0.3));
            self.spawn(self.picture(Art::Glow), Palette::Text, flare, depth::BEAM_CORE, self.until_fallen());
        }
    }

    /// Any longer, and a beam would make the holes of the fallen stack look filled.
    fn until_fallen(&self) -> Fading {
        let motion = &self.theme.motion;
        let ms = if motion.flash_ms == 0 { 0 } else { motion.flash_ms.max(motion.fall_ms) };
        Fading { holds: 0.85, ..Fading::lasting(ms, 1.0) }
    }

    fn burst_rows(&mut self, removal: &Removal) {
        self.flash_rows(&removal.rows);
        let chips_a_row = CHIPS_A_CLEAR / removal.rows.len().max(2);
        for row in &removal.rows {
            let area = rows(row.y.into(), f32::from(row.y) + 1.0);
            for (index, &colour) in row.blocks.iter().cycle().take(chips_a_row).enumerate() {
                self.spray(row.y, if index % 2 == 0 { -1.0 } else { 1.0 }, colour);
            }
            let end = if row.y % 2 == 0 { 1.2 } else { WELL - 1.2 };
            let at = area.max.with_x(end + self.scatter(1.6));
            let fading = Fading { spin: 0.5, holds: 0.6, ..Fading::lasting(self.theme.motion.burst_ms, 1.0) };
            self.spawn(
                self.picture(Art::Spark),
                Palette::Text,
                Rect::from_center_size(at, Vec2::splat(1.15)),
                depth::PIN,
                fading,
            );
        }
    }

    /// It is thrown up and a little inwards, so that it keeps off the figures beside the well.
    fn shard(&mut self, cell: Cell, colour: Colour) {
        let from_middle = centre(cell).x - WELL / 2.0;
        let velocity = Vec2::new(self.scatter(9.0) - 0.5 * from_middle, 10.0 + self.scatter(14.0));
        self.throw_chip(centre(cell), velocity, colour, Throw::Drift);
    }

    /// It flies out of one end of a row: -1 is the left, and 1 the right.
    fn spray(&mut self, row: i8, end: f32, colour: Colour) {
        let from_middle = end * (WELL / 2.0 - 0.2 + self.scatter(1.6));
        let from = Vec2::new(WELL / 2.0 + from_middle, f32::from(row) + 0.5 + self.scatter(1.0));
        let velocity = Vec2::new(end * (8.0 + self.scatter(26.0)), 17.0 + self.scatter(22.0));
        self.throw_chip(from, velocity, colour, Throw::Burst);
    }

    /// In cells, and cells a second.
    fn throw_chip(&mut self, from: Vec2, velocity: Vec2, colour: Colour, throw: Throw) {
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
        let cells = Rect::from_center_size(from, Vec2::splat(0.36 + self.scatter(0.34)));
        self.spawn(self.picture(Art::Diamond), bright(colour), cells, depth::SHEEN, fading);
    }

    /// A random number from a range of this width around zero.
    fn scatter(&mut self, width: f32) -> f32 {
        (self.effects.rng.next_u32() as f32 / u32::MAX as f32 - 0.5) * width
    }

    fn picture(&self, art: Art) -> Sprite {
        Sprite::from_image(self.sprites.get(art).clone())
    }

    fn spawn(&mut self, sprite: Sprite, colour: Palette, cells: Rect, depth: f32, fading: Fading) {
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
fn may_flash(next_flash: &mut Duration, now: Duration) -> bool {
    let is_due = now >= *next_flash;
    if is_due {
        *next_flash = now + BETWEEN_FLASHES;
    }
    is_due
}

fn rows(from: f32, to: f32) -> Rect {
    Rect::new(0.0, from, WELL, to)
}
