//! Cleared rows flash, and throw chips from their ends.

use bevy::prelude::*;

use super::spawner::{Block, EffectSpawner, Throw, may_flash, rows};
use crate::{
    assets::{Art, Palette},
    rules::{Cell, Colour, Removal, RemovedRow},
    ui::{Joins, Layer},
    view::{depth, fading::Fading, place::WELL},
};

/// A single line throws half as many.
const CHIPS_A_CLEAR: usize = 44;
/// How much of the cleared blocks the beam's colour covers.
const VEIL: f32 = 0.3;

impl EffectSpawner<'_> {
    pub(super) fn burst_rows(&mut self, removal: &Removal) {
        self.flash_rows(&removal.rows);
        let chips_a_row = CHIPS_A_CLEAR / removal.rows.len().max(2);
        for row in &removal.rows {
            for (index, &colour) in row.blocks.iter().cycle().take(chips_a_row).enumerate() {
                self.spray(row.y, if index % 2 == 0 { -1.0 } else { 1.0 }, colour);
            }
        }
    }

    /// The rows become a beam in the colour of the shape that cleared them, which stands out in it for a moment.
    fn flash_rows(&mut self, removed: &[RemovedRow]) {
        // The later clears of a cascade have no shape of their own.
        let made_by = self.effects.last_landed.take();
        if !may_flash(&mut self.effects.next_row_flash, self.now) {
            return;
        }
        for run in removed.chunk_by(|below, above| below.y + 1 == above.y) {
            let band = rows(run[0].y.into(), f32::from(run[0].y) + run.len() as f32);
            self.beam(band, made_by.map_or(Colour::I, |shape| shape.colour));
            self.sparkle(Vec2::new(0.78 * WELL, band.max.y), 1.35);
            self.sparkle(Vec2::new(0.3 * WELL, band.min.y), 1.0);
        }
        for row in removed {
            for (x, &colour) in (0..).zip(&row.blocks) {
                let cell = Cell::new(x, row.y);
                match made_by.filter(|shape| shape.cells().contains(&cell)) {
                    Some(shape) => self.linger(Block::of_shape(shape, cell), depth::EFFECT),
                    None => {
                        let joins = Joins::of(cell, |other| colour_among(removed, other) == Some(colour));
                        self.linger(Block { cell, colour, joins }, depth::CLEARED);
                    }
                }
            }
        }
    }

    fn linger(&mut self, block: Block, depth: f32) {
        self.block(block, Layer::Body, Palette::Block(block.colour), depth, self.until_fallen(1.0));
        self.block(block, Layer::Shine, Palette::Text, depth + 0.05, self.until_fallen(1.0));
    }

    /// It is behind the blocks that are left, so the stack covers it as it comes down.
    fn beam(&mut self, band: Rect, colour: Colour) {
        let glow = Rect::from_center_size(band.center(), band.size() + Vec2::new(10.0, 3.5));
        let tint = Palette::Block(colour);
        self.spawn(self.picture(Art::Glow), tint, glow, depth::BEAM_GLOW, self.until_fallen(1.0));
        self.spawn(Sprite::default(), Palette::Pale(colour), band, depth::BEAM, self.until_fallen(VEIL));
        self.spawn(self.picture(Art::Beam), Palette::Text, band, depth::BEAM_CORE, self.until_fallen(0.8));
        for y in [band.min.y, band.max.y] {
            let line = Rect::from_center_size(band.center().with_y(y), Vec2::new(WELL, 0.14));
            self.spawn(Sprite::default(), Palette::Text, line, depth::BEAM_CORE, self.until_fallen(1.0));
            let flare = Rect::from_center_size(line.center(), Vec2::new(WELL * 2.0, 0.3));
            self.spawn(
                self.picture(Art::Glow),
                Palette::Text,
                flare,
                depth::BEAM_CORE,
                self.until_fallen(1.0),
            );
        }
    }

    /// Any longer, and a beam would make the holes of the fallen stack look filled.
    fn until_fallen(&self, opacity: f32) -> Fading {
        let motion = &self.theme.motion;
        let ms = if motion.flash_ms == 0 { 0 } else { motion.flash_ms.max(motion.fall_ms) };
        Fading { holds: 0.85, ..Fading::lasting(ms, opacity) }
    }

    /// In cells.
    fn sparkle(&mut self, near: Vec2, side: f32) {
        let cells = Rect::from_center_size(near + Vec2::X * self.scatter(1.6), Vec2::splat(side));
        self.spawn(self.picture(Art::Spark), Palette::Text, cells, depth::PIN, self.until_fallen(1.0));
    }

    /// It flies out of one end of a row: -1 is the left, and 1 the right.
    fn spray(&mut self, row: i8, end: f32, colour: Colour) {
        let from_middle = end * (WELL / 2.0 - 0.3 + self.scatter(1.3));
        let from = Vec2::new(WELL / 2.0 + from_middle, f32::from(row) + 0.5 + self.scatter(1.0));
        let velocity = Vec2::new(end * (9.5 + self.scatter(23.0)), 11.0 + self.scatter(24.0));
        self.throw_chip(from, velocity, colour, Throw::Burst);
    }
}

fn colour_among(rows: &[RemovedRow], cell: Cell) -> Option<Colour> {
    let row = rows.iter().find(|row| row.y == cell.y)?;
    row.blocks.get(usize::try_from(cell.x).ok()?).copied()
}
