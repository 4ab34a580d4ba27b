//! A low board in one word, column by column, so that its lowest bit is its leftmost cell.

use std::ops::BitOr;

use crate::{
    bot::{Stack, bits::ones},
    rules::{Cell, WIDTH},
};

pub(super) const ROWS: u8 = 6;
pub(super) const CELLS: usize = WIDTH * ROWS as usize;
const COLUMN: u64 = (1 << ROWS) - 1;
const FLOOR: u64 = ((1 << CELLS) - 1) / COLUMN;

/// A bit for each row.
pub(super) type RowSet = u8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Grid(u64);

impl Grid {
    /// Every cell of the lowest rows.
    pub(super) fn below(height: u8) -> Self {
        Self(FLOOR * ((1 << height) - 1))
    }

    /// Any cells that are too high are left out.
    pub(super) fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        let inside = cells.into_iter().filter(|cell| cell.y < ROWS as i8);
        Self(inside.fold(0, |bits, cell| bits | 1 << (cell.x * ROWS as i8 + cell.y)))
    }

    pub(super) fn of_stack(stack: &Stack) -> Self {
        Self(stack.0.iter().rev().fold(0, |bits, column| bits << ROWS | column & COLUMN))
    }

    pub(super) fn stack(self) -> Stack {
        Stack(std::array::from_fn(|x| self.0 >> (x * usize::from(ROWS)) & COLUMN))
    }

    pub(super) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The place of the lowest cell of the leftmost column, among all [`CELLS`].
    pub(super) fn first_cell(self) -> Option<usize> {
        ones(self.0).next()
    }

    pub(super) fn full_rows(self) -> RowSet {
        let half = self.0 & self.0 >> 30;
        (half & half >> 6 & half >> 12 & half >> 18 & half >> 24 & COLUMN) as RowSet
    }

    /// What is above these rows moves down.
    pub(super) fn without_rows(mut self, mut rows: RowSet) -> Self {
        while rows != 0 {
            let row = rows.ilog2() as u8;
            self = Self(self.0 & Self::below(row).0 | self.without(Self::below(row + 1)).0 >> 1);
            rows -= 1 << row;
        }
        self
    }

    /// Whether these cells could fall no further on a board.
    pub(super) fn rests_on(self, board: Self) -> bool {
        self.0 & FLOOR != 0 || self.0 >> 1 & board.0 != 0
    }

    /// Its cells, and all that lie beneath them.
    pub(super) fn with_shadow(mut self) -> Self {
        for rows in [1, 2, 4] {
            self.0 |= self.without(Self::below(rows)).0 >> rows;
        }
        self
    }
}

impl BitOr for Grid {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
