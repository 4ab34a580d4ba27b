//! The bot's board: a word for each column, which makes heights and holes cheap to measure.

use super::{
    Placement,
    bits::{COLUMN, Rows},
    geometry::{BOARD_HEIGHT, CELLS, Offset, REACH, twins},
    lanes::LaneWork,
    moves::{Generate, Turns},
    tables::Tables,
};
use crate::rules::{Board, Cell, Orientation, RuleSet, ShapeKind, Spin, WIDTH};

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

    pub(crate) fn height(&self) -> u8 {
        self.heights().into_iter().max().unwrap_or(0) as u8
    }

    /// The rows of all the steps between neighbouring columns.
    pub(crate) fn roughness(&self) -> u32 {
        self.heights().windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum()
    }

    pub(super) fn blocks(&self) -> usize {
        self.0.iter().map(|column| column.count_ones() as usize).sum()
    }

    /// For each column, the empty cells that have a block above them.
    #[inline(always)]
    pub(crate) fn holes(&self) -> [u64; WIDTH] {
        let heights = self.heights();
        std::array::from_fn(|x| !self.0[x] & ((1 << heights[x]) - 1))
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, column| any | column) == 0
    }

    /// How many rows have a covered cell.
    #[inline(always)]
    pub(crate) fn spoilt_rows(&self) -> u8 {
        self.holes().iter().fold(0, |any, column| any | column).count_ones() as u8
    }

    /// Whether the middle columns, where shapes enter, reach above this many rows.
    #[inline(always)]
    pub(super) fn blocks_spawn(&self, ceiling: i8) -> bool {
        (self.0[3] | self.0[4] | self.0[5] | self.0[6]) >> ceiling.max(0) != 0
    }

    /// Whether a placement has a block above it, so that a plain drop cannot make it.
    #[inline(always)]
    pub(crate) fn covers(&self, placement: &Placement) -> bool {
        placement.unsorted_cells().iter().fold(0, |above, cell| above | self.0[cell.x as usize] >> cell.y)
            != 0
    }

    /// A bit for each row that a placement would complete.
    pub(crate) fn rows_filled_by(&self, placement: &Placement) -> u64 {
        let shape = placement.columns();
        (0..WIDTH).fold(u64::MAX, |full, x| full & (self.0[x] | shape[x]))
    }

    /// The empty cells that a placement leaves under a block, and that were open to the sky before.
    pub(crate) fn newly_covered(&self, placement: &Placement) -> Vec<Cell> {
        let shape = placement.columns();
        let before = self.holes();
        let full = self.rows_filled_by(placement);
        let after = Self(std::array::from_fn(|x| (self.0[x] | shape[x]) & !full)).holes();
        let mut cells = Vec::new();
        for x in 0..WIDTH {
            let covered = after[x] & !before[x] & !full;
            cells.extend(
                (0..BOARD_HEIGHT as i8).filter(|y| covered >> y & 1 == 1).map(|y| Cell::new(x as i8, y)),
            );
        }
        cells
    }

    /// Adds a shape and removes the full rows, whose number it gives.
    #[inline(always)]
    pub(crate) fn place(&mut self, placement: &Placement) -> u8 {
        self.add(placement);
        self.remove_full_rows().count_ones() as u8
    }

    #[inline(always)]
    pub(super) fn add(&mut self, placement: &Placement) {
        for (column, cells) in self.0.iter_mut().zip(&placement.columns()) {
            *column |= cells;
        }
    }

    /// Gives a bit for each row that it removed.
    #[inline(always)]
    pub(super) fn remove_full_rows(&mut self) -> u64 {
        let full = self.0.iter().fold(u64::MAX, |full, column| full & column);
        let mut left = full;
        while left != 0 {
            let below = (1 << left.ilog2()) - 1;
            for column in &mut self.0 {
                *column = *column & below | *column >> 1 & !below;
            }
            left &= below;
        }
        full
    }

    /// Lets each block from row `lowest` up fall by itself, and so on after each further clear. Gives their lines.
    #[cold]
    pub(super) fn cascade(&mut self, mut lowest: u32) -> u8 {
        let mut lines = 0;
        loop {
            for column in &mut self.0 {
                let fixed = *column & ((1 << lowest) - 1);
                let loose = (*column >> lowest).count_ones();
                *column = fixed | ((1 << loose) - 1) << (u64::BITS - fixed.leading_zeros());
            }
            let full = self.remove_full_rows();
            if full == 0 {
                return lines;
            }
            lines += full.count_ones() as u8;
            lowest = full.trailing_zeros();
        }
    }

    /// Adds every place that a shape can be dropped into from straight above.
    pub(crate) fn drops(&self, kind: ShapeKind, placements: &mut Vec<Placement>) {
        let heights = self.heights();
        let orientations = match kind {
            ShapeKind::O => 1,
            _ if twins(kind).is_some() => 2,
            _ => 4,
        };
        for orientation in Orientation::ALL.into_iter().take(orientations) {
            let cells = CELLS[kind as usize][orientation as usize];
            for x in 0..WIDTH as i8 {
                let resting =
                    |y: i8, (dx, dy): Offset| Some(y.max(*heights.get((x + dx) as usize)? as i8 - dy));
                if let Some(y) =
                    cells.into_iter().try_fold(0, resting).filter(|&y| y < BOARD_HEIGHT as i8 - REACH)
                {
                    placements.push(Placement { kind, orientation, x, y, spin: Spin::None });
                }
            }
        }
    }

    pub(super) fn mirrored(mut self) -> Self {
        self.0.reverse();
        self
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
        let mut rows = Rows::EMPTY;
        let any = self.0.iter().fold(0, |any, column| any | column);
        for (index, word) in rows.0.iter_mut().enumerate().take_while(|(index, _)| any >> (6 * index) != 0) {
            for (x, column) in self.0.iter().enumerate() {
                *word |= (((column >> (6 * index) & 63) * SPREAD) & COLUMN) << x;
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
