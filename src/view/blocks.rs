//! Sprite sync: a fixed set of sprites shows the board, the falling shape, its ghost and the previews.

use bevy::prelude::*;

use super::{
    Field, Place, depth, furniture,
    place::{ROWS_ABOVE, centre},
};
use crate::{
    playfield::{Ending, Happening, Phase},
    rules::{Cell, Colour, Dealt, WIDTH},
    shell::Activity,
    storage::Settings,
    tuning::{Art, Ink},
    widgets::Look,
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
    /// How many rows above its cell a fallen block started, and the share of its fall that is left.
    lift: (f32, f32),
    cell: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Stack(Cell),
    /// Each index is of one of a shape's four cells.
    Falling(usize),
    Ghost(usize),
    Held(usize),
    Preview(usize, usize),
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

pub(super) fn spawn_blocks(field: &mut ChildSpawnerCommands, place: &Place) {
    let rows = 0..(place.rows + ROWS_ABOVE) as i8;
    let stack = rows.flat_map(|y| (0..WIDTH as i8).map(move |x| Role::Stack(Cell::new(x, y))));
    let shapes = (0..4).flat_map(|index| [Role::Falling(index), Role::Ghost(index), Role::Held(index)]);
    let previews = (0..MOST_PREVIEWS * 4).map(|index| Role::Preview(index / 4, index % 4));
    for role in stack.chain(shapes).chain(previews).chain((0..MOST_MARKS).map(Role::Mark)) {
        field.spawn((
            BlockSprite { role, lift: (0.0, 0.0), cell: None },
            Sprite::default(),
            Visibility::Hidden,
        ));
    }
}

/// How one sprite is to look. Lengths are in cells.
struct Shown {
    cell: Option<Cell>,
    centre: Vec2,
    side: f32,
    art: Art,
    ink: Ink,
    depth: f32,
    opacity: f32,
}

/// What a field's sprites are to show in this frame.
struct Scene<'a> {
    field: &'a Field,
    place: &'a Place,
    settings: &'a Settings,
    previews: Vec<Dealt>,
}

impl Scene<'_> {
    fn block(&self, cell: Cell, colour: Colour) -> Shown {
        let art = if self.settings.patterns { Art::pattern(colour) } else { Art::Block };
        Shown {
            cell: Some(cell),
            centre: centre(cell),
            side: 1.0,
            art,
            ink: Ink::Block(colour),
            depth: depth::BLOCK,
            opacity: 1.0,
        }
    }

    /// One block of a shape that is drawn small, in the middle of `slot`.
    fn small(&self, dealt: Dealt, index: usize, slot: Rect) -> Shown {
        let cells = self.field.game.rules.spawn(dealt).cells();
        let bounds = cells.iter().fold(Rect::EMPTY, |bounds, &cell| bounds.union_point(centre(cell)));
        let side = SMALL.min(((slot.size() - 0.2) / (bounds.size() + 1.0)).min_element());
        let centre = slot.center() + (centre(cells[index]) - bounds.center()) * side;
        Shown { cell: None, centre, side, ..self.block(cells[index], dealt.colour) }
    }

    fn shown(&self, role: Role) -> Option<Shown> {
        let Field { game, notes, .. } = self.field;
        let greyed = |shown: Shown, grey: bool| {
            if grey { Shown { ink: Ink::Block(Colour::Garbage), ..shown } } else { shown }
        };
        Some(match role {
            Role::Stack(cell) => {
                let opacity = if notes.lit.is_empty() || notes.lit.contains(&cell) { 1.0 } else { DIMMED };
                greyed(
                    Shown { opacity, ..self.block(cell, game.board.block(cell)?) },
                    game.phase == Phase::Over(Ending::ToppedOut),
                )
            }
            Role::Falling(index) => {
                game.falling.map(|shape| self.block(shape.cells()[index], shape.colour))?
            }
            Role::Ghost(index) => {
                let ghost =
                    game.board.ghost(game.falling.filter(|_| self.settings.ghost && !notes.is_still)?);
                Shown {
                    art: Art::Ghost,
                    depth: depth::GHOST,
                    ..self.block(ghost.cells()[index], ghost.colour)
                }
            }
            Role::Held(index) => {
                greyed(self.small(game.hold.shape?, index, furniture::hold_panel(self.place)), game.hold.used)
            }
            Role::Preview(slot, index) => self.small(
                *self.previews.get(slot)?,
                index,
                furniture::preview_slot(self.place, slot, game.rules.deal.previews),
            ),
            Role::Mark(index) => {
                let &(cell, ink) = notes.marks.get(index)?;
                Shown {
                    art: Art::Ghost,
                    ink,
                    side: 1.06,
                    depth: depth::MARK,
                    ..self.block(cell, Colour::Garbage)
                }
            }
        })
    }

    /// How many rows the block now in `cell` fell in this frame.
    fn fall_into(&self, cell: Cell) -> Option<f32> {
        self.field.journal.iter().rev().find_map(|entry| match &entry.what {
            Happening::LinesRemoved(removal) => removal
                .fallen
                .iter()
                .find(|block| block.to == cell)
                .map(|block| f32::from(block.from.y - cell.y)),
            _ => None,
        })
    }
}

pub(super) fn sync_blocks(
    fields: Query<(&Field, &Place, &Children)>,
    mut sprites: Query<(&mut BlockSprite, &mut Sprite, &mut Transform, &mut Visibility)>,
    (look, settings, time): (Look, Res<Settings>, Res<Time<Real>>),
    mut activity: ResMut<Activity>,
) {
    let fall_ms = if settings.reduce_motion { 0 } else { look.theme.motion.fall_ms };
    for (field, place, children) in &fields {
        let previews = field.game.queue.previews(&field.game.rules).collect();
        let scene = Scene { field, place, settings: &settings, previews };
        let mut sprites = sprites.iter_many_mut(children);
        while let Some((mut block, mut sprite, mut transform, mut visibility)) = sprites.fetch_next() {
            let Some(shown) = scene.shown(block.role) else {
                (block.cell, block.lift) = default();
                visibility.set_if_neq(Visibility::Hidden);
                continue;
            };
            block.cell = shown.cell;
            if block.lift.1 > 0.0 {
                block.lift.1 =
                    (block.lift.1 - time.delta_secs() * 1000.0 / f32::from(fall_ms.max(1))).max(0.0);
                activity.keep_awake();
            }
            if let Some(rows) =
                block.landed_at().filter(|_| fall_ms > 0).and_then(|cell| scene.fall_into(cell))
            {
                block.lift = (rows, 1.0);
            }
            let (rows, left) = block.lift;
            let lift = Vec2::Y * rows * (1.0 - (1.0 - left).powi(2));
            visibility.set_if_neq(Visibility::Inherited);
            transform.set_if_neq(place.at(shown.centre + lift, shown.depth));
            let (image, colour) =
                (look.sprites.get(shown.art), look.colour(shown.ink).with_alpha(shown.opacity));
            let size = Some(Vec2::splat(shown.side * place.cell));
            if (&sprite.image, sprite.color, sprite.custom_size) != (&image, colour, size) {
                (sprite.image, sprite.color, sprite.custom_size) = (image, colour, size);
            }
        }
    }
}
