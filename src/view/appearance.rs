//! How each of a field's block sprites is to look in this frame.

use bevy::prelude::*;

use super::{
    depth,
    field::Field,
    place::{Place, centre},
    stack_shapes::StackShapes,
};
use crate::{
    assets::Palette,
    playfield::{Ending, Happening, Phase},
    rules::{Cell, Colour, Dealt, Shape},
    ui::{Joins, Layer},
};

/// The side of a preview's block, in cells.
const SMALL: f32 = 0.62;
/// The opacity of the stack around a shape that is lit.
const DIMMED: f32 = 0.6;
/// The opacity of a mark's inside.
const MARK_FILL: f32 = 0.16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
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
    /// The light inside a mark's outline.
    MarkFill(usize),
    /// The outline of the shape that has a tag.
    Tagged(usize),
}

/// Lengths are in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Appearance {
    pub cell: Option<Cell>,
    pub centre: Vec2,
    pub side: f32,
    pub layer: Layer,
    pub colour: Colour,
    pub joins: Joins,
    pub tint: Palette,
    pub depth: f32,
    pub opacity: f32,
}

impl Appearance {
    fn block(cell: Cell, colour: Colour, joins: Joins) -> Self {
        Self {
            cell: Some(cell),
            centre: centre(cell),
            side: 1.0,
            layer: Layer::Body,
            colour,
            joins,
            tint: Palette::Block(colour),
            depth: depth::BLOCK,
            opacity: 1.0,
        }
    }

    fn part_of(shape: Shape, index: usize) -> Self {
        let cells = shape.cells();
        Self::block(cells[index], shape.colour, Joins::within(&cells, cells[index]))
    }

    fn grey_if(self, is_grey: bool) -> Self {
        if is_grey { Self { tint: Palette::Block(Colour::Garbage), ..self } } else { self }
    }
}

pub(super) struct FieldScene<'a> {
    pub field: &'a Field,
    pub place: &'a Place,
    pub shapes: &'a StackShapes,
    pub shows_ghost: bool,
    pub previews: Vec<Dealt>,
}

impl FieldScene<'_> {
    /// How the sprite with this role looks, if it is to be seen.
    pub(super) fn appearance(&self, role: Role) -> Option<Appearance> {
        let Field { game, notes, .. } = self.field;
        match role {
            _ if notes.hides_blocks => None,
            Role::Stack(cell) => {
                let block = Appearance::block(cell, game.board.block(cell)?, *self.shapes.joins.get(&cell)?);
                let opacity = if notes.lit.is_empty() || notes.lit.contains(&cell) { 1.0 } else { DIMMED };
                Some(Appearance { opacity, ..block }.grey_if(game.phase == Phase::Over(Ending::ToppedOut)))
            }
            Role::Falling(index) => game.falling.map(|shape| Appearance::part_of(shape, index)),
            Role::Ghost(_) if !self.shows_ghost || !game.rules.has_ghost_at(game.level.0) => None,
            Role::Ghost(index) => {
                let block = Appearance::part_of(game.board.ghost(game.falling.0?), index);
                Some(Appearance { layer: Layer::Ghost, depth: depth::GHOST, ..block })
            }
            Role::Held(_) | Role::Preview { .. } if notes.hides_queue => None,
            Role::Held(index) => Some(
                self.small_block(game.hold.shape?, index, self.place.hold_slot()).grey_if(game.hold.used),
            ),
            Role::Preview { slot, index } => {
                let dealt = *self.previews.get(slot)?;
                Some(self.small_block(dealt, index, self.place.preview_slot(slot, game.rules.deal.previews)))
            }
            Role::Tagged(index) => {
                let cell = *notes.lit.get(index).filter(|_| notes.tag.is_some())?;
                let block =
                    Appearance::block(cell, Colour::T, Joins::of(cell, |other| notes.lit.contains(&other)));
                Some(Appearance { layer: Layer::Ghost, tint: Palette::Text, depth: depth::TAGGED, ..block })
            }
            Role::Mark(index) => {
                let &(cell, tint) = notes.marks.get(index)?;
                let shape = notes.marks.chunks(4).nth(index / 4)?;
                let joins = Joins::of(cell, |other| shape.contains(&(other, tint)));
                let block = Appearance::block(cell, Colour::T, joins);
                let opacity = 1.0 - notes.marks_faded;
                Some(Appearance { layer: Layer::Ghost, tint, depth: depth::MARK, opacity, ..block })
            }
            Role::MarkFill(index) => {
                let mark = self.appearance(Role::Mark(index))?;
                let opacity = MARK_FILL * mark.opacity;
                Some(Appearance { layer: Layer::Body, depth: depth::MARK_FILL, opacity, ..mark })
            }
        }
    }

    /// One block of a shape that is drawn small, in the middle of `slot`. Its edges fall on whole pixels.
    fn small_block(&self, dealt: Dealt, index: usize, slot: Rect) -> Appearance {
        let shape = self.field.game.rules.spawn(dealt);
        let cells = shape.cells();
        let bounds = cells.iter().fold(Rect::EMPTY, |bounds, &cell| bounds.union_point(centre(cell)));
        let snap = |cells: f32| (cells * self.place.cell).round() / self.place.cell;
        let side = snap(SMALL.min(((slot.size() - 0.48) / (bounds.size() + 1.0)).min_element()));
        let corner = (slot.center() - (bounds.size() + 1.0) * side / 2.0).map(snap);
        let centre = corner + (centre(cells[index]) - bounds.min + 0.5) * side;
        Appearance { cell: None, centre, side, ..Appearance::part_of(shape, index) }
    }

    /// How many rows the sprite with this role fell in this frame. A ghost rides on what it stands on.
    pub(super) fn rows_fallen(&self, role: Role) -> Option<f32> {
        let game = &self.field.game;
        match role {
            Role::Stack(cell) => self.rows_fallen_into(cell),
            Role::Ghost(_) if !self.field.journal.is_empty() => {
                let beneath =
                    game.board.ghost(game.falling.0?).cells().map(|cell| Cell::new(cell.x, cell.y - 1));
                beneath.into_iter().filter_map(|cell| self.rows_fallen_into(cell)).reduce(f32::max)
            }
            _ => None,
        }
    }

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
