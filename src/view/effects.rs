//! Motion that tells what happened: trails, flashes and bursts. None of it touches the game.

use bevy::prelude::*;
use bevy_rand::prelude::{ChaCha8Rng, GlobalRng};
use rand_chacha::rand_core::Rng;

use super::{
    depth,
    fading::Fading,
    field::Field,
    place::{Place, WELL, centre},
};
use crate::{
    assets::{Art, Palette},
    playfield::{Ending, Happening, ShapeDropped},
    rules::{Cell, Colour},
    storage::Settings,
    ui::Style,
};

/// No more are started while this many are alive, as when a replay runs fast.
const MOST_EFFECTS: usize = 600;
/// In cells a second, each second.
const GRAVITY: f32 = 60.0;

pub(super) fn start_effects(
    fields: Query<(Entity, &Field, &Place)>,
    alive: Query<(), With<Fading>>,
    style: Style,
    settings: Res<Settings>,
    mut rng: Single<&mut ChaCha8Rng, With<GlobalRng>>,
    mut commands: Commands,
) {
    if settings.reduce_motion || alive.count() > MOST_EFFECTS {
        return;
    }
    for (entity, field, place) in &fields {
        let mut spawner = EffectSpawner {
            commands: commands.reborrow(),
            field: entity,
            place,
            style: &style,
            rng: &mut rng,
        };
        for entry in &field.journal {
            spawner.react_to(&entry.what, field);
        }
        if field.new_level.is_some() {
            spawner.glow();
        }
    }
}

/// Spawns the effects of one field.
struct EffectSpawner<'a> {
    commands: Commands<'a, 'a>,
    field: Entity,
    place: &'a Place,
    style: &'a Style<'a>,
    rng: &'a mut ChaCha8Rng,
}

impl EffectSpawner<'_> {
    fn react_to(&mut self, happening: &Happening, field: &Field) {
        match happening {
            Happening::ShapeDropped(drop) => self.trail(drop),
            Happening::ShapeLanded(landed) => {
                for cell in landed.shape.cells() {
                    self.flash(Some(Art::Block), Palette::Text, square(cell), 0.5);
                }
            }
            Happening::LinesRemoved(removal) => {
                for row in &removal.rows {
                    self.flash(None, Palette::Text, rows(row.y.into(), f32::from(row.y) + 1.0), 0.5);
                    for (x, colour) in (0..).zip(row.blocks) {
                        self.burst(Cell::new(x, row.y), colour, 1);
                    }
                }
            }
            Happening::GarbageRose(rose) => {
                self.flash(None, Palette::Danger, rows(0.0, rose.rows.into()), 0.3)
            }
            Happening::GameEnded(ended) if ended.ending == Ending::ToppedOut => {
                for (cell, colour) in field.game.board.blocks() {
                    self.burst(cell, colour, 2);
                }
            }
            _ => {}
        }
    }

    fn trail(&mut self, drop: &ShapeDropped) {
        for column in drop.shape.cells().chunk_by(|a, b| a.x == b.x) {
            let foot = centre(column[column.len() - 1]);
            let head = foot + Vec2::Y * f32::from(drop.rows);
            let cells = Rect::from_corners(foot - Vec2::X * 0.45, head + Vec2::X * 0.45);
            let fading = Fading::lasting(self.style.theme.motion.trail_ms, 0.2);
            self.spawn(Some(Art::Trail), Palette::Block(drop.shape.colour), cells, depth::TRAIL, fading);
        }
    }

    fn glow(&mut self) {
        let fading = Fading::lasting(self.style.theme.motion.burst_ms, 0.3);
        self.spawn(
            Some(Art::Trail),
            Palette::Accent,
            rows(0.0, self.place.rows.into()),
            depth::TRAIL,
            fading,
        );
    }

    fn flash(&mut self, art: Option<Art>, colour: Palette, cells: Rect, opacity: f32) {
        self.spawn(
            art,
            colour,
            cells,
            depth::MARK,
            Fading::lasting(self.style.theme.motion.flash_ms, opacity),
        );
    }

    fn burst(&mut self, cell: Cell, colour: Colour, slowness: u16) {
        let outwards = (centre(cell).x - WELL / 2.0) * 1.6;
        let velocity = Vec2::new(outwards + self.scatter(5.0), 9.0 + self.scatter(9.0));
        let fading = Fading {
            velocity: velocity * self.place.cell,
            gravity: GRAVITY * self.place.cell / f32::from(slowness),
            spin: self.scatter(12.0),
            ..Fading::lasting(self.style.theme.motion.burst_ms.saturating_mul(slowness), 1.0)
        };
        self.spawn(
            Some(Art::Block),
            Palette::Block(colour),
            square(cell).inflate(-0.12),
            depth::EFFECT,
            fading,
        );
    }

    /// A random number from a range of this width around zero.
    fn scatter(&mut self, width: f32) -> f32 {
        (self.rng.next_u32() as f32 / u32::MAX as f32 - 0.5) * width
    }

    /// Without art, it is a plain rectangle.
    fn spawn(&mut self, art: Option<Art>, colour: Palette, cells: Rect, depth: f32, fading: Fading) {
        let sprite = Sprite {
            image: art.map(|art| self.style.image(art)).unwrap_or_default(),
            color: self.style.colour(colour),
            custom_size: Some(cells.size() * self.place.cell),
            ..default()
        };
        self.commands.spawn((sprite, self.place.at(cells.center(), depth), fading, ChildOf(self.field)));
    }
}

fn square(cell: Cell) -> Rect {
    Rect::from_center_size(centre(cell), Vec2::ONE)
}

fn rows(from: f32, to: f32) -> Rect {
    Rect::new(0.0, from, WELL, to)
}
