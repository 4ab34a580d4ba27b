//! The board and the shapes of `modern.toml` as constants, which a property test holds to that file.

use crate::rules::{Cell, Orientation, Shape, ShapeKind, Spin, WIDTH};

pub(super) type Offset = (i8, i8);

pub(super) const BOARD_HEIGHT: usize = 40;
pub(super) const VISIBLE_ROWS: i8 = 20;

/// By shape and orientation, with the centre first.
pub(super) const CELLS: [[[Offset; 4]; 4]; 7] = {
    const NORTH: [[Offset; 4]; 7] = [
        [(0, 0), (-1, 0), (1, 0), (2, 0)],
        [(0, 0), (1, 0), (0, 1), (1, 1)],
        [(0, 0), (-1, 0), (1, 0), (0, 1)],
        [(0, 0), (-1, 0), (0, 1), (1, 1)],
        [(0, 0), (-1, 1), (0, 1), (1, 0)],
        [(0, 0), (-1, 1), (-1, 0), (1, 0)],
        [(0, 0), (-1, 0), (1, 0), (1, 1)],
    ];
    let mut cells = [[[(0, 0); 4]; 4]; 7];
    let mut index = 0;
    while index < 7 * 16 {
        let kind = index / 16;
        let orientation = index / 4 % 4;
        let cell = index % 4;
        cells[kind][orientation][cell] = match orientation {
            0 => NORTH[kind][cell],
            _ => (cells[kind][orientation - 1][cell].1, -cells[kind][orientation - 1][cell].0),
        };
        index += 1;
    }
    cells
};

/// How far a shape reaches from its centre.
pub(super) const REACH: i8 = 2;

/// By shape and orientation, the cells as rows of ten bits, with the centre at (`REACH`, `REACH`).
/// Adding a whole shape at once spares the processor four stores that it would then have to wait for.
pub(super) static ROW_MASKS: [[u64; 4]; 7] = masks().0;
/// The same as a word for each column, with the centre in the eleventh.
static COLUMN_MASKS: [[[u64; 20]; 4]; 7] = masks().1;

const fn masks() -> ([[u64; 4]; 7], [[[u64; 20]; 4]; 7]) {
    let mut rows = [[0; 4]; 7];
    let mut columns = [[[0; 20]; 4]; 7];
    let mut index = 0;
    while index < 7 * 16 {
        let kind = index / 16;
        let orientation = index / 4 % 4;
        let (dx, dy) = CELLS[kind][orientation][index % 4];
        rows[kind][orientation] |= 1 << ((dy + REACH) * 10 + dx + REACH);
        columns[kind][orientation][(10 + dx) as usize] |= 1 << (dy + REACH);
        index += 1;
    }
    (rows, columns)
}

/// For a shape that looks the same after a half turn: from its centre facing south to its centre
/// facing north in the same cells, and likewise from west to east.
pub(super) const fn twins(kind: ShapeKind) -> Option<[Offset; 2]> {
    match kind {
        ShapeKind::I => Some([(-1, 0), (0, 1)]),
        ShapeKind::S | ShapeKind::Z => Some([(0, -1), (-1, 0)]),
        _ => None,
    }
}

/// A shape at rest, by its centre of rotation as the Tetris Bot Protocol defines it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Placement {
    pub kind: ShapeKind,
    pub orientation: Orientation,
    pub x: i8,
    pub y: i8,
    pub spin: Spin,
}

impl Placement {
    /// Where a landed shape is, if its cells are the modern ones in any orientation.
    pub(crate) fn of(shape: &Shape, spin: Spin) -> Option<Self> {
        let cells = shape.cells();
        [shape.orientation].into_iter().chain(Orientation::ALL).find_map(|orientation| {
            let at = |Cell { x, y }| Self { kind: shape.kind, orientation, x, y, spin };
            cells.into_iter().map(at).find(|placement| placement.cells() == cells)
        })
    }

    /// Whether they fill the same cells with the same spin.
    pub(crate) fn is_same_as(&self, other: &Self) -> bool {
        self.kind == other.kind && self.spin == other.spin && self.cells() == other.cells()
    }

    #[inline(always)]
    pub(super) fn unsorted_cells(&self) -> [Cell; 4] {
        let [a, b, c, d] = CELLS[self.kind as usize][self.orientation as usize];
        let at = |(dx, dy): Offset| Cell::new(self.x + dx, self.y + dy);
        [at(a), at(b), at(c), at(d)]
    }

    /// Its cells, as a word for each column of the board.
    #[inline(always)]
    pub(super) fn columns(&self) -> [u64; WIDTH] {
        let masks =
            &COLUMN_MASKS[self.kind as usize][self.orientation as usize][(10 - self.x) as usize..][..WIDTH];
        let mut columns = [0; WIDTH];
        for x in 0..WIDTH {
            columns[x] = masks[x] << self.y >> REACH;
        }
        columns
    }

    /// The number of rows up to and including its highest cell.
    pub(crate) fn top(&self) -> u8 {
        self.unsorted_cells().iter().fold(0, |top, cell| top.max(cell.y + 1)) as u8
    }

    /// Sorted by column and then row.
    pub fn cells(&self) -> [Cell; 4] {
        let mut cells = self.unsorted_cells();
        cells.sort_unstable();
        cells
    }
}
