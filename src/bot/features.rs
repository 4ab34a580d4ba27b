//! What there is to see in a stack: T-slots, the well, holes and the surface.

use super::{Placement, Stack};
use crate::rules::{Orientation, ShapeKind, Spin, WIDTH};

type Heights = [i32; WIDTH];

/// A place that a T can be spun into, and the stack after that.
pub(crate) struct Slot {
    pub lines: u8,
    pub is_upright: bool,
    pub placement: Placement,
    pub(super) after: Stack,
}

impl Stack {
    /// The best slot that is open from above.
    #[inline(always)]
    pub(crate) fn slot(&self, heights: &Heights) -> Option<Slot> {
        // Each slot has a roof: a block with an empty cell beneath it.
        let mut roofed_columns = 0u32;
        for (x, &column) in self.0.iter().enumerate() {
            roofed_columns |= u32::from(column & (column + 1) != 0) << x;
        }
        let mut best = None;
        while roofed_columns != 0 {
            let roofed = roofed_columns.trailing_zeros() as usize;
            roofed_columns &= roofed_columns - 1;
            // A T comes down on the open side, and turns in under the roof.
            for (side, upright) in [(-1, Orientation::West), (1, Orientation::East)] {
                let [wall, middle, open] = [
                    roofed.wrapping_add_signed(-side),
                    roofed.wrapping_add_signed(side),
                    roofed.wrapping_add_signed(2 * side),
                ];
                let (Some(&shoulder), Some(&top)) = (heights.get(open), heights.get(middle)) else {
                    continue;
                };
                if (top < shoulder) & (self.0[roofed] << 1 >> shoulder & 0b111 == 0b101) {
                    self.consider(&mut best, middle, shoulder, Orientation::South);
                }
                let from_below = |column: u64| column << 3 >> top;
                if (top >= 3) & (shoulder == top) & (from_below(self.0[roofed]) & 0b11111 == 0b10000)
                    && from_below(self.0[middle]) & 0b11 == 0b01
                    && self.0.get(wall).is_none_or(|&wall| from_below(wall) & 0b1101 == 0b1101)
                {
                    self.consider(&mut best, roofed, top - 2, upright);
                }
            }
        }
        best
    }

    #[inline(always)]
    fn consider(&self, best: &mut Option<Slot>, x: usize, y: i32, orientation: Orientation) {
        let mut after = *self;
        let placement =
            Placement { kind: ShapeKind::T, orientation, x: x as i8, y: y as i8, spin: Spin::Full };
        let lines = after.place(&placement);
        if best.as_ref().is_none_or(|best| lines > best.lines) {
            *best = Some(Slot { lines, is_upright: orientation != Orientation::South, placement, after });
        }
    }

    /// The lowest column, and how many rows in a row an I dropped into it would complete.
    #[inline(always)]
    pub(crate) fn well(&self, heights: &Heights) -> (usize, i32) {
        let column =
            (0..WIDTH).fold(i32::MAX, |lowest, x| lowest.min(heights[x] << 4 | x as i32)) as usize & 15;
        let others =
            (0..WIDTH).fold(u64::MAX, |full, x| full & if x == column { u64::MAX } else { self.0[x] });
        (column, (others >> heights[column]).trailing_ones() as i32)
    }

    /// How often a row changes between filled and empty, over all rows. The walls count as filled.
    #[inline(always)]
    pub(super) fn row_changes(&self, height: i32) -> i32 {
        let walls = (1u64 << height) - 1;
        let inner: u32 = (1..WIDTH).map(|x| (self.0[x - 1] ^ self.0[x]).count_ones()).sum();
        (inner + (walls ^ self.0[0]).count_ones() + (walls ^ self.0[WIDTH - 1]).count_ones()) as i32
            - 2 * height
    }
}

/// The holes of a stack.
#[derive(Default)]
pub(super) struct Holes {
    pub cells: i32,
    /// Those that a shape could slide into from the side.
    pub open_cells: i32,
    /// Those that have a block right above them.
    pub roofs: i32,
    /// A bit for each row that has any.
    pub rows: u64,
    /// The blocks to clear before each column's top hole is open, up to a limit each.
    pub cover: i32,
}

impl Holes {
    const DEEPEST_COVER: i32 = 5;

    #[inline(always)]
    pub(super) fn of(columns: &[u64; WIDTH], heights: &Heights) -> Self {
        let mut holes = Self::default();
        let height = |x: usize| heights.get(x).copied().unwrap_or(63);
        for (x, &cells) in columns.iter().enumerate() {
            if cells != 0 {
                let way_in = height(x.wrapping_sub(1))
                    .max(height(x.wrapping_sub(2)))
                    .min(height(x + 1).max(height(x + 2)));
                holes.rows |= cells;
                holes.cells += cells.count_ones() as i32;
                holes.open_cells += (cells >> way_in).count_ones() as i32;
                holes.roofs += (cells & !(cells >> 1)).count_ones() as i32;
                holes.cover += (heights[x] - 1 - cells.ilog2() as i32).min(Self::DEEPEST_COVER);
            }
        }
        holes
    }
}
