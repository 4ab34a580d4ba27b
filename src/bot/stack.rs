//! The bot's board: a word for each column, which makes heights and holes cheap to measure.

use super::{
    Placement,
    bits::Rows,
    geometry::BOARD_HEIGHT,
    lanes::LaneWork,
    moves::{Generate, Turns},
    tables::Tables,
};
use crate::rules::{Board, Cell, RuleSet, ShapeKind, WIDTH};

/// A modern board without its colours. Bit `y` of a column is row `y`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stack(pub(super) [u64; WIDTH]);

impl From<&Board> for Stack {
    fn from(board: &Board) -> Self {
        board.blocks().map(|(cell, _)| cell).collect()
    }
}

impl FromIterator<Cell> for Stack {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut stack = Self::default();
        for cell in cells {
            if Self::holds(cell) {
                stack.0[cell.x as usize] |= 1 << cell.y;
            }
        }
        stack
    }
}

impl Stack {
    fn holds(cell: Cell) -> bool {
        (0..WIDTH as i8).contains(&cell.x) && (0..BOARD_HEIGHT as i8).contains(&cell.y)
    }

    /// Whether each cell is on the board and empty.
    pub(crate) fn has_room_for(&self, placement: &Placement) -> bool {
        placement
            .unsorted_cells()
            .into_iter()
            .all(|cell| Self::holds(cell) && self.0[cell.x as usize] >> cell.y & 1 == 0)
    }

    #[inline(always)]
    pub(crate) fn heights(&self) -> [i32; WIDTH] {
        let mut heights = [0; WIDTH];
        for (height, column) in heights.iter_mut().zip(&self.0) {
            *height = (u64::BITS - column.leading_zeros()) as i32;
        }
        heights
    }

    /// For each column, the empty cells that have a block above them.
    #[inline(always)]
    pub(crate) fn holes(&self) -> [u64; WIDTH] {
        let heights = self.heights();
        std::array::from_fn(|x| !self.0[x] & ((1 << heights[x]) - 1))
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, column| any | column) == 0
    }

    /// Whether a placement has a block above it, so that a plain drop cannot make it.
    #[inline(always)]
    pub(crate) fn covers(&self, placement: &Placement) -> bool {
        placement.unsorted_cells().iter().fold(0, |above, cell| above | self.0[cell.x as usize] >> cell.y)
            != 0
    }

    /// How many empty cells a placement leaves under a block that were open to the sky before.
    pub(crate) fn newly_covered(&self, placement: &Placement) -> u32 {
        let shape = placement.columns();
        let before = self.holes();
        let full = (0..WIDTH).fold(u64::MAX, |full, x| full & (self.0[x] | shape[x]));
        let after = Self(std::array::from_fn(|x| (self.0[x] | shape[x]) & !full)).holes();
        (0..WIDTH).map(|x| (after[x] & !before[x] & !full).count_ones()).sum()
    }

    /// Adds a shape and removes the full rows, whose number it gives.
    #[inline(always)]
    pub(crate) fn place(&mut self, placement: &Placement) -> u8 {
        for (column, cells) in self.0.iter_mut().zip(&placement.columns()) {
            *column |= cells;
        }
        let mut full = self.0.iter().fold(u64::MAX, |full, column| full & column);
        let mut lines = 0;
        while full != 0 {
            let below = (1 << full.ilog2()) - 1;
            for column in &mut self.0 {
                *column = *column & below | *column >> 1 & !below;
            }
            full &= below;
            lines += 1;
        }
        lines
    }

    /// Pushes a garbage row in from below. What passes the top is lost.
    pub(super) fn raise(&mut self, hole: usize) {
        for (x, column) in self.0.iter_mut().enumerate() {
            *column = (*column << 1 | u64::from(x != hole)) & ((1 << BOARD_HEIGHT) - 1);
        }
    }

    /// The same cells row by row, as the move generator takes them.
    pub(super) fn rows(&self) -> Rows {
        // Multiplying by this moves bit `y` of six to bit `10 * y`, among others that the mask drops.
        const SPREAD: u64 = 1 | 1 << 9 | 1 << 18 | 1 << 27 | 1 << 36 | 1 << 45;
        const LEFT_COLUMN: u64 = 1 | 1 << 10 | 1 << 20 | 1 << 30 | 1 << 40 | 1 << 50;
        let mut rows = Rows::EMPTY;
        let any = self.0.iter().fold(0, |any, column| any | column);
        for (index, word) in rows.0.iter_mut().enumerate().take_while(|(index, _)| any >> (6 * index) != 0) {
            for (x, column) in self.0.iter().enumerate() {
                *word |= (((column >> (6 * index) & 63) * SPREAD) & LEFT_COLUMN) << x;
            }
        }
        rows
    }

    /// Nothing, if the generator cannot take these rules' shapes and kicks.
    pub(crate) fn placements(
        &self,
        rules: &RuleSet,
        kind: ShapeKind,
        turns: Turns,
    ) -> Option<Vec<Placement>> {
        let tables = Tables::of(rules)?;
        let mut placements = Vec::new();
        Generate {
            board: &self.rows(),
            table: tables.get(kind),
            turns,
            may_rise: false,
            sink: &mut placements,
        }
        .run_fastest();
        Some(placements)
    }
}

/// Every placement that a shape can reach from its spawn under the modern rules.
pub fn placements(board: &Board, kind: ShapeKind, turns: Turns) -> Vec<Placement> {
    placements_under(&RuleSet::modern(), board, kind, turns).unwrap_or_default()
}

/// Like [`placements`], with the spawns, kicks and spins of any rules that have the modern board and shapes.
///
/// Neither counts time. [`reachable`](super::reachable) does, and takes any rules.
pub fn placements_under(
    rules: &RuleSet,
    board: &Board,
    kind: ShapeKind,
    turns: Turns,
) -> Option<Vec<Placement>> {
    Stack::from(board).placements(rules, kind, turns)
}
