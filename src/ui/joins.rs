//! Which of a block's neighbours belong to the same shape.

use std::collections::BTreeMap;

use crate::rules::{Board, Cell, Colour, ShapeKind};

/// A bit for each neighbour, in the order of [`Joins::SIDES`], and one for a block of a 2 x 2 square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Joins(u8);

impl Joins {
    /// Up, right, down and left.
    const SIDES: [Cell; 4] = [Cell::new(0, 1), Cell::new(1, 0), Cell::new(0, -1), Cell::new(-1, 0)];
    const IN_SQUARE: u8 = 16;

    /// `is_same_shape` says it of any other cell.
    pub(crate) fn of(cell: Cell, is_same_shape: impl Fn(Cell) -> bool) -> Self {
        let has = |side: Cell| is_same_shape(cell + side);
        let mut bits = 0;
        for (index, side) in Self::SIDES.into_iter().enumerate() {
            let next = Self::SIDES[(index + 1) % 4];
            if has(side) {
                bits |= 1 << index;
                if has(next) && has(side + next) {
                    bits |= Self::IN_SQUARE;
                }
            }
        }
        Self(bits)
    }

    pub(crate) fn within(shape: &[Cell], cell: Cell) -> Self {
        Self::of(cell, |other| shape.contains(&other))
    }

    /// For a landed block. Garbage joins all garbage, and any other block those with its value in `shapes`.
    pub(crate) fn on_board<T: PartialEq>(board: &Board, shapes: &BTreeMap<Cell, T>, cell: Cell) -> Self {
        if board.block(cell) == Some(Colour::Garbage) {
            Self::of(cell, |other| board.block(other) == Some(Colour::Garbage))
        } else {
            Self::of(cell, |other| shapes.get(&other) == shapes.get(&cell))
        }
    }

    /// Its tile in each sheet of a skin's atlas. `docs/looks.md` has the layout.
    pub(super) fn tile(self, colour: Colour) -> u32 {
        let [up, right, _, left] = [1, 2, 4, 8].map(|bit| u32::from(self.0 & bit != 0));
        if colour == Colour::Garbage {
            20 + right + 2 * left
        } else if self.0 & Self::IN_SQUARE != 0 {
            16 + left + 2 * up
        } else {
            self.0.into()
        }
    }
}

/// Numbers the shapes of a board whose past is not known: whole shapes first, then what is left of cut ones.
pub(crate) fn guess_joins(board: &Board) -> BTreeMap<Cell, u32> {
    let mut shapes = BTreeMap::new();
    let mut number = 0;
    for wants_whole in [true, false] {
        for (cell, colour) in board.blocks() {
            if shapes.contains_key(&cell) {
                continue;
            }
            let is_free = |other: Cell| board.block(other) == Some(colour) && !shapes.contains_key(&other);
            let cells =
                if wants_whole { whole_shape_at(cell, colour, is_free) } else { remnant_at(cell, is_free) };
            number += 1;
            shapes.extend(cells.into_iter().map(|cell| (cell, number)));
        }
    }
    shapes
}

fn whole_shape_at(cell: Cell, colour: Colour, is_free: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let Some(kind) = ShapeKind::ALL.into_iter().find(|&kind| Colour::from(kind) == colour) else {
        return Vec::new();
    };
    let mut outline = match kind {
        ShapeKind::I => [(0, 0), (1, 0), (2, 0), (3, 0)],
        ShapeKind::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
        ShapeKind::T => [(0, 0), (1, 0), (2, 0), (1, 1)],
        ShapeKind::S => [(0, 0), (1, 0), (1, 1), (2, 1)],
        ShapeKind::Z => [(1, 0), (2, 0), (0, 1), (1, 1)],
        ShapeKind::J => [(0, 0), (1, 0), (2, 0), (0, 1)],
        ShapeKind::L => [(0, 0), (1, 0), (2, 0), (2, 1)],
    };
    for _ in 0..4 {
        outline = outline.map(|(x, y): (i8, i8)| (y, -x));
        for (own_x, own_y) in outline {
            let cells = outline.map(|(x, y)| Cell::new(cell.x + x - own_x, cell.y + y - own_y));
            if cells.into_iter().all(&is_free) {
                return cells.into();
            }
        }
    }
    Vec::new()
}

fn remnant_at(cell: Cell, is_free: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let mut cells = vec![cell];
    let mut index = 0;
    while let Some(&from) = cells.get(index) {
        for side in Joins::SIDES {
            let next = from + side;
            if cells.len() < 4 && is_free(next) && !cells.contains(&next) {
                cells.push(next);
            }
        }
        index += 1;
    }
    cells
}
