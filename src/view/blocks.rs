//! Sprite sync: a fixed set of sprites shows the board, the falling shape, its ghost and the previews.

use bevy::prelude::*;

use super::{
    appearance::{Appearance, FieldScene, Role},
    depth,
    field::Field,
    place::{Place, ROWS_ABOVE},
    stack_shapes::StackShapes,
};
use crate::{
    assets::{CurrentTheme, Sprites},
    playfield::Happening,
    rules::{Cell, WIDTH},
    shell::Activity,
    storage::Settings,
    ui::{Layer, Skin},
};

const MOST_PREVIEWS: usize = 6;
const MOST_MARKS: usize = 40;

/// One sprite of a field.
#[derive(Component, Clone, Copy, Debug)]
pub struct BlockSprite {
    role: Role,
    shown: Option<Appearance>,
    fall: Fall,
}

/// A block on its way down to its cell after a clear. It hardly moves while the rows flash.
#[derive(Clone, Copy, Debug, Default)]
struct Fall {
    rows: f32,
    /// From 1 at its start to 0 at its end.
    time_left: f32,
}

impl Fall {
    fn rows_left(self) -> f32 {
        self.rows * (1.0 - (1.0 - self.time_left).powi(9))
    }
}

/// A block's child, where the skin has light and shade to lay over it.
#[derive(Component)]
pub(super) struct Shine;

impl BlockSprite {
    /// The cell in which this sprite shows a landed block.
    pub fn landed_at(&self) -> Option<Cell> {
        self.shown?.cell.filter(|_| matches!(self.role, Role::Stack(_)))
    }

    /// The cell in which this sprite shows a block of the falling shape.
    pub fn falling_at(&self) -> Option<Cell> {
        self.shown?.cell.filter(|_| matches!(self.role, Role::Falling(_)))
    }

    /// The cell in which this sprite shows the ghost.
    pub fn ghost_at(&self) -> Option<Cell> {
        self.shown?.cell.filter(|_| matches!(self.role, Role::Ghost(_)))
    }

    /// The cell that this sprite outlines, for a hint or a review.
    pub fn mark_at(&self) -> Option<Cell> {
        self.shown?.cell.filter(|_| matches!(self.role, Role::Mark(_)))
    }
}

pub(super) fn spawn_blocks(parts: &mut ChildSpawnerCommands, place: &Place, has_shine: bool) {
    let mut spawn = |role| {
        let mut block = parts.spawn((
            BlockSprite { role, shown: None, fall: default() },
            Sprite::default(),
            Visibility::Hidden,
        ));
        if has_shine && !matches!(role, Role::Ghost(_) | Role::Mark(_) | Role::MarkFill(_) | Role::Tagged(_))
        {
            block.with_child((Shine, Sprite::default(), Transform::from_xyz(0.0, 0.0, depth::SHINE)));
        }
    };
    for y in 0..(place.rows + ROWS_ABOVE) as i8 {
        for x in 0..WIDTH as i8 {
            spawn(Role::Stack(Cell::new(x, y)));
        }
    }
    for index in 0..4 {
        spawn(Role::Falling(index));
        spawn(Role::Ghost(index));
        spawn(Role::Held(index));
        spawn(Role::Tagged(index));
        for slot in 0..MOST_PREVIEWS {
            spawn(Role::Preview { slot, index });
        }
    }
    for index in 0..MOST_MARKS {
        spawn(Role::Mark(index));
        spawn(Role::MarkFill(index));
    }
}

pub(super) fn sync_blocks(
    fields: Query<(&Field, &Place, &StackShapes, &Children)>,
    mut blocks: Query<(&mut BlockSprite, &mut Sprite, &mut Transform, &mut Visibility, Option<&Children>)>,
    mut shines: Query<&mut Sprite, (With<Shine>, Without<BlockSprite>)>,
    theme: CurrentTheme,
    sprites: Res<Sprites>,
    skin: Res<Skin>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut activity: ResMut<Activity>,
) {
    let fall_ms = if settings.reduce_motion { 0 } else { theme.motion.fall_ms };
    let fall_step = time.delta_secs() * 1000.0 / f32::from(fall_ms.max(1));
    for (field, place, shapes, parts) in &fields {
        let shown =
            if field.notes.shows_set_shapes_only { field.game.queue.set_shapes() } else { MOST_PREVIEWS };
        let previews = field.game.queue.previews(&field.game.rules).take(shown).collect();
        let scene = FieldScene { field, place, shapes, shows_ghost: settings.ghost, previews };
        let has_landing = field.journal.iter().any(|entry| matches!(entry.what, Happening::ShapeLanded(_)));
        for &part in parts {
            let Ok((mut block, mut sprite, mut transform, mut visibility, shine)) = blocks.get_mut(part)
            else {
                continue;
            };
            let wanted = scene.appearance(block.role);
            if wanted.is_none() && block.shown.is_none() {
                continue;
            }
            let is_changed = block.shown != wanted;
            block.shown = wanted;
            let Some(wanted) = wanted else {
                block.fall = Fall::default();
                visibility.set_if_neq(Visibility::Hidden);
                continue;
            };
            // What has moved on since must not be drawn against a stack that is still in the air.
            if has_landing || (is_changed && matches!(block.role, Role::Ghost(_))) {
                block.fall = Fall::default();
            }
            if block.fall.time_left > 0.0 {
                block.fall.time_left = (block.fall.time_left - fall_step).max(0.0);
                activity.keep_awake();
            }
            if fall_ms > 0
                && let Some(rows) = scene.rows_fallen(block.role)
            {
                block.fall = Fall { rows, time_left: 1.0 };
            }
            visibility.set_if_neq(Visibility::Inherited);
            transform.set_if_neq(place.at(wanted.centre + Vec2::Y * block.fall.rows_left(), wanted.depth));
            if !is_changed {
                continue;
            }
            let sprite_of = |layer, tint: Color| {
                let tile = skin.tile(layer, wanted.colour, wanted.joins, &sprites)?;
                let size = Vec2::splat(wanted.side * place.cell);
                Some(Sprite {
                    rect: tile.rect,
                    color: tint.with_alpha(wanted.opacity),
                    custom_size: Some(size),
                    ..Sprite::from_image(tile.image)
                })
            };
            *sprite = sprite_of(wanted.layer, theme.colour(wanted.tint)).unwrap_or_default();
            if let Some(mut shine) = shine.and_then(|children| shines.get_mut(children[0]).ok()) {
                *shine = sprite_of(Layer::Shine, Color::WHITE).unwrap_or_default();
            }
        }
    }
}
