//! Motion that tells what happened: trails, flashes and bursts. None of it touches the game.

use bevy::prelude::*;
use bevy_rand::prelude::{ChaCha8Rng, GlobalRng};
use rand_chacha::rand_core::Rng;

use super::{
    Field, Place, depth,
    place::{WELL, centre},
};
use crate::{
    playfield::{Ending, Happening, ShapeDropped},
    rules::{Cell, Colour},
    shell::{Activity, SceneCut},
    storage::Settings,
    tuning::{Art, Ink},
    widgets::Look,
};

/// No more are started while this many are alive, as when a replay runs fast.
const MOST_EFFECTS: usize = 600;
/// In cells a second, each second.
const PULL: f32 = 60.0;

/// Something that fades and is then removed.
#[derive(Component, Default)]
pub(super) struct Effect {
    age: f32,
    life: f32,
    /// Its opacity at birth. Above 1, it stays solid for a while.
    opacity: f32,
    velocity: Vec2,
    pull: f32,
    spin: f32,
}

impl Effect {
    pub(super) fn lasting(ms: u16, opacity: f32) -> Self {
        Self { life: f32::from(ms) / 1000.0, opacity, ..default() }
    }
}

/// Starts the effects of one field.
struct Starter<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    field: Entity,
    place: &'a Place,
    look: &'a Look<'a>,
    rng: &'a mut ChaCha8Rng,
}

impl Starter<'_, '_, '_> {
    fn add(&mut self, art: Option<Art>, ink: Ink, cells: Rect, depth: f32, effect: Effect) {
        let sprite = Sprite {
            image: art.map(|art| self.look.sprites.get(art)).unwrap_or_default(),
            color: self.look.colour(ink),
            custom_size: Some(cells.size() * self.place.cell),
            ..default()
        };
        self.commands.spawn((sprite, self.place.at(cells.center(), depth), effect, ChildOf(self.field)));
    }

    fn trail(&mut self, drop: &ShapeDropped) {
        for column in drop.shape.cells().chunk_by(|a, b| a.x == b.x) {
            let foot = centre(column[column.len() - 1]);
            let head = foot + Vec2::Y * f32::from(drop.rows);
            let cells = Rect::from_corners(foot - Vec2::X * 0.45, head + Vec2::X * 0.45);
            let effect = Effect::lasting(self.look.theme.motion.trail_ms, 0.2);
            self.add(Some(Art::Trail), Ink::Block(drop.shape.colour), cells, depth::TRAIL, effect);
        }
    }

    fn flash(&mut self, art: Option<Art>, ink: Ink, cells: Rect, opacity: f32) {
        self.add(art, ink, cells, depth::MARK, Effect::lasting(self.look.theme.motion.flash_ms, opacity));
    }

    fn burst(&mut self, cell: Cell, colour: Colour, slowness: u16) {
        let mut chance = || self.rng.next_u32() as f32 / u32::MAX as f32 - 0.5;
        let velocity = Vec2::new((centre(cell).x - WELL / 2.0) * 1.6 + chance() * 5.0, 9.0 + chance() * 9.0);
        let effect = Effect {
            velocity: velocity * self.place.cell,
            pull: PULL * self.place.cell / f32::from(slowness),
            spin: chance() * 12.0,
            ..Effect::lasting(self.look.theme.motion.burst_ms.saturating_mul(slowness), 1.0)
        };
        self.add(Some(Art::Block), Ink::Block(colour), square(cell).inflate(-0.12), depth::EFFECT, effect);
    }

    fn react(&mut self, what: &Happening, field: &Field) {
        let rows = |from: f32, to: f32| Rect::new(0.0, from, WELL, to);
        match what {
            Happening::ShapeDropped(drop) => self.trail(drop),
            Happening::ShapeLanded(landed) => {
                landed
                    .shape
                    .cells()
                    .into_iter()
                    .for_each(|cell| self.flash(Some(Art::Block), Ink::Text, square(cell), 0.5));
            }
            Happening::LinesRemoved(removal) => {
                for row in &removal.rows {
                    self.flash(None, Ink::Text, rows(row.y.into(), f32::from(row.y) + 1.0), 0.5);
                    (0..).zip(row.blocks).for_each(|(x, colour)| self.burst(Cell::new(x, row.y), colour, 1));
                }
            }
            Happening::LevelUp(_) => {
                let effect = Effect::lasting(self.look.theme.motion.burst_ms, 0.3);
                self.add(
                    Some(Art::Trail),
                    Ink::Accent,
                    rows(0.0, self.place.rows.into()),
                    depth::TRAIL,
                    effect,
                );
            }
            Happening::GarbageRose(rose) => self.flash(None, Ink::Danger, rows(0.0, rose.rows.into()), 0.3),
            Happening::GameEnded(ended) if ended.ending == Ending::ToppedOut => {
                field.game.board.blocks().for_each(|(cell, colour)| self.burst(cell, colour, 2));
            }
            _ => {}
        }
    }
}

fn square(cell: Cell) -> Rect {
    Rect::from_center_size(centre(cell), Vec2::ONE)
}

pub(super) fn start_effects(
    mut commands: Commands,
    fields: Query<(Entity, &Field, &Place)>,
    alive: Query<(), With<Effect>>,
    (look, settings): (Look, Res<Settings>),
    mut rng: Single<&mut ChaCha8Rng, With<GlobalRng>>,
) {
    if settings.reduce_motion || alive.count() > MOST_EFFECTS {
        return;
    }
    for (entity, field, place) in &fields {
        let mut starter =
            Starter { commands: &mut commands, field: entity, place, look: &look, rng: &mut rng };
        field.journal.iter().for_each(|entry| starter.react(&entry.what, field));
    }
}

pub(super) fn animate_effects(
    mut commands: Commands,
    mut effects: Query<(Entity, &mut Effect, &mut Transform, AnyOf<(&mut Sprite, &mut TextColor)>)>,
    time: Res<Time<Real>>,
    mut activity: ResMut<Activity>,
) {
    for (entity, mut effect, mut transform, (sprite, text)) in &mut effects {
        activity.keep_awake();
        let seconds = if effect.is_added() { 0.0 } else { time.delta_secs() };
        effect.age += seconds;
        if effect.age >= effect.life {
            commands.entity(entity).despawn();
            continue;
        }
        effect.velocity.y -= effect.pull * seconds;
        transform.translation += (effect.velocity * seconds).extend(0.0);
        transform.rotate_z(effect.spin * seconds);
        let opacity = (effect.opacity * (1.0 - effect.age / effect.life)).min(1.0);
        if let Some(mut sprite) = sprite {
            sprite.color.set_alpha(opacity);
        } else if let Some(mut text) = text {
            text.0.set_alpha(opacity);
        }
    }
}

pub(super) fn clear_on_cut(
    mut commands: Commands,
    mut cuts: MessageReader<SceneCut>,
    effects: Query<Entity, With<Effect>>,
) {
    if cuts.read().count() > 0 {
        effects.iter().for_each(|entity| commands.entity(entity).despawn());
    }
}
