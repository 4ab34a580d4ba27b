//! Sprite sync: a fixed set of sprites shows the board, the falling shape, its ghost and the previews.

use bevy::prelude::*;

use super::{
    depth,
    field::Field,
    place::{Place, ROWS_ABOVE, centre},
};
use crate::{
    assets::{Art, CurrentTheme, Palette, Sprites},
    playfield::{Ending, Happening, Phase},
    rules::{Cell, Colour, Dealt, WIDTH},
    shell::Activity,
    storage::Settings,
};

const MOST_PREVIEWS: usize = 6;
const MOST_MARKS: usize = 8;
/// The side of a preview's block, in cells.
const SMALL: f32 = 0.78;
/// The opacity of the stack around a shape that is lit.
const DIMMED: f32 = 0.2;

/// One sprite of a field.
#[derive(Component, Clone, Copy, Debug)]
pub struct BlockSprite {
    role: Role,
    cell: Option<Cell>,
    fall: Fall,
}

/// A block easing down to its cell after a clear.
#[derive(Clone, Copy, Debug, Default)]
struct Fall {
    rows: f32,
    /// From 1 at its start to 0 at its end.
    time_left: f32,
}

impl Fall {
    fn rows_left(self) -> f32 {
        self.rows * (1.0 - (1.0 - self.time_left).powi(2))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Stack(Cell),
    /// Each index is of one of a shape's four cells.
    Falling(usize),
    Ghost(usize),
    Held(usize),
    Preview {
        slot: usize,
        index: usize,
    },
    Mark(usize),
}

impl BlockSprite {
    /// The cell in which this sprite shows a landed block.
    pub fn landed_at(&self) -> Option<Cell> {
        self.cell.filter(|_| matches!(self.role, Role::Stack(_)))
    }

    /// The cell in which this sprite shows a block of the falling shape.
    pub fn falling_at(&self) -> Option<Cell> {
        self.cell.filter(|_| matches!(self.role, Role::Falling(_)))
    }

    /// The cell in which this sprite shows the ghost.
    pub fn ghost_at(&self) -> Option<Cell> {
        self.cell.filter(|_| matches!(self.role, Role::Ghost(_)))
    }

    /// The cell that this sprite outlines, for a hint or a review.
    pub fn mark_at(&self) -> Option<Cell> {
        self.cell.filter(|_| matches!(self.role, Role::Mark(_)))
    }
}

pub(super) fn spawn_blocks(parts: &mut ChildSpawnerCommands, place: &Place) {
    let mut spawn = |role| {
        parts.spawn((
            BlockSprite { role, cell: None, fall: default() },
            Sprite::default(),
            Visibility::Hidden,
        ));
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
        for slot in 0..MOST_PREVIEWS {
            spawn(Role::Preview { slot, index });
        }
    }
    for index in 0..MOST_MARKS {
        spawn(Role::Mark(index));
    }
}

pub(super) fn sync_blocks(
    fields: Query<(Entity, &Field, &Place)>,
    mut blocks: Query<(&mut BlockSprite, &ChildOf, &mut Sprite, &mut Transform, &mut Visibility)>,
    theme: CurrentTheme,
    sprites: Res<Sprites>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    mut activity: ResMut<Activity>,
) {
    let fall_ms = if settings.reduce_motion { 0 } else { theme.motion.fall_ms };
    let fall_step = time.delta_secs() * 1000.0 / f32::from(fall_ms.max(1));
    for (entity, field, place) in &fields {
        let previews = field.game.queue.previews(&field.game.rules).collect();
        let scene = FieldScene { field, place, settings: &settings, previews };
        for (mut block, child_of, mut sprite, mut transform, mut visibility) in &mut blocks {
            if child_of.parent() != entity {
                continue;
            }
            let Some(wanted) = scene.appearance(block.role) else {
                block.cell = None;
                block.fall = Fall::default();
                visibility.set_if_neq(Visibility::Hidden);
                continue;
            };
            block.cell = wanted.cell;
            if block.fall.time_left > 0.0 {
                block.fall.time_left = (block.fall.time_left - fall_step).max(0.0);
                activity.keep_awake();
            }
            if fall_ms > 0
                && let Some(rows) = block.landed_at().and_then(|cell| scene.rows_fallen_into(cell))
            {
                block.fall = Fall { rows, time_left: 1.0 };
            }
            visibility.set_if_neq(Visibility::Inherited);
            transform.set_if_neq(place.at(wanted.centre + Vec2::Y * block.fall.rows_left(), wanted.depth));

            let image = sprites.get(wanted.art);
            let colour = theme.colour(wanted.colour).with_alpha(wanted.opacity);
            let size = Some(Vec2::splat(wanted.side * place.cell));
            if sprite.image != *image || sprite.color != colour || sprite.custom_size != size {
                sprite.image = image.clone();
                sprite.color = colour;
                sprite.custom_size = size;
            }
        }
    }
}

/// How one sprite is to look. Lengths are in cells.
struct Appearance {
    cell: Option<Cell>,
    centre: Vec2,
    side: f32,
    art: Art,
    colour: Palette,
    depth: f32,
    opacity: f32,
}

impl Appearance {
    fn grey_if(self, is_grey: bool) -> Self {
        if is_grey { Self { colour: Palette::Block(Colour::Garbage), ..self } } else { self }
    }
}

/// What a field's sprites are to show in this frame.
struct FieldScene<'a> {
    field: &'a Field,
    place: &'a Place,
    settings: &'a Settings,
    previews: Vec<Dealt>,
}

impl FieldScene<'_> {
    /// How the sprite with this role looks, if it is to be seen.
    fn appearance(&self, role: Role) -> Option<Appearance> {
        let Field { game, notes, .. } = self.field;
        match role {
            _ if notes.hides_blocks => None,
            Role::Stack(cell) => {
                let block = self.block(cell, game.board.block(cell)?);
                let opacity = if notes.lit.is_empty() || notes.lit.contains(&cell) { 1.0 } else { DIMMED };
                Some(Appearance { opacity, ..block }.grey_if(game.phase == Phase::Over(Ending::ToppedOut)))
            }
            Role::Falling(index) => game.falling.map(|shape| self.block(shape.cells()[index], shape.colour)),
            Role::Ghost(_)
                if !self.settings.ghost || notes.hides_ghost || !game.rules.has_ghost_at(game.level.0) =>
            {
                None
            }
            Role::Ghost(index) => {
                let ghost = game.board.ghost(game.falling.0?);
                let block = self.block(ghost.cells()[index], ghost.colour);
                Some(Appearance { art: Art::Ghost, depth: depth::GHOST, ..block })
            }
            Role::Held(index) => Some(
                self.small_block(game.hold.shape?, index, self.place.hold_panel()).grey_if(game.hold.used),
            ),
            Role::Preview { slot, index } => {
                let dealt = *self.previews.get(slot)?;
                Some(self.small_block(dealt, index, self.place.preview_slot(slot, game.rules.deal.previews)))
            }
            Role::Mark(index) => {
                let &(cell, colour) = notes.marks.get(index)?;
                let block = self.block(cell, Colour::Garbage);
                Some(Appearance { art: Art::Ghost, colour, side: 1.06, depth: depth::MARK, ..block })
            }
        }
    }

    fn block(&self, cell: Cell, colour: Colour) -> Appearance {
        Appearance {
            cell: Some(cell),
            centre: centre(cell),
            side: 1.0,
            art: if self.settings.patterns { Art::pattern(colour) } else { Art::Block },
            colour: Palette::Block(colour),
            depth: depth::BLOCK,
            opacity: 1.0,
        }
    }

    /// One block of a shape that is drawn small, in the middle of `slot`.
    fn small_block(&self, dealt: Dealt, index: usize, slot: Rect) -> Appearance {
        let cells = self.field.game.rules.spawn(dealt).cells();
        let bounds = cells.iter().fold(Rect::EMPTY, |bounds, &cell| bounds.union_point(centre(cell)));
        let side = SMALL.min(((slot.size() - 0.2) / (bounds.size() + 1.0)).min_element());
        let centre = slot.center() + (centre(cells[index]) - bounds.center()) * side;
        Appearance { cell: None, centre, side, ..self.block(cells[index], dealt.colour) }
    }

    /// How many rows the block now in `cell` fell in this frame.
    fn rows_fallen_into(&self, cell: Cell) -> Option<f32> {
        for entry in self.field.journal.iter().rev() {
            if let Happening::LinesRemoved(removal) = &entry.what
                && let Some(block) = removal.fallen.iter().find(|block| block.to == cell)
            {
                return Some(f32::from(block.from.y - cell.y));
            }
        }
        None
    }
}
