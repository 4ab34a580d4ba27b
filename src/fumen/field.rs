//! A fumen's board, and what a page does to it before the next.

use super::{FumenError, digits::DigitReader};
use crate::rules::{Cell, Colour, Orientation, ShapeKind, WIDTH};

/// The rows of the newest version's board. One more lies beneath them, for garbage to come.
pub(super) const ROWS: usize = 23;
/// A run of cells is stored as its difference from the page before, with this added.
pub(super) const BIAS: u64 = 8;
/// What each cell value from 1 stands for.
pub(super) const COLOURS: [Colour; 8] =
    [Colour::I, Colour::L, Colour::O, Colour::Z, Colour::T, Colour::J, Colour::S, Colour::Garbage];
/// The shape of each of the first seven values.
const KINDS: [ShapeKind; 7] =
    [ShapeKind::I, ShapeKind::L, ShapeKind::O, ShapeKind::Z, ShapeKind::T, ShapeKind::J, ShapeKind::S];
const ORIENTATIONS: [Orientation; 4] =
    [Orientation::South, Orientation::East, Orientation::North, Orientation::West];

/// The flags of a page's action, as bits.
pub(super) mod flag {
    pub const RISE: u64 = 1;
    pub const MIRROR: u64 = 2;
    pub const COLOUR: u64 = 4;
    pub const COMMENT: u64 = 8;
    pub const NO_LOCK: u64 = 16;
}

/// Cell values, 0 where empty.
type Row = [u8; WIDTH];

pub(super) struct Field {
    /// The garbage row, then the board from its floor up.
    rows: [Row; ROWS + 1],
    /// How many of the board's rows this version stores.
    stored_rows: usize,
}

/// A page's shape, if it has one, and its flags.
pub(super) struct Action {
    pub shape: Option<(ShapeKind, [Cell; 4])>,
    pub flags: u64,
}

impl Field {
    pub(super) fn new(stored_rows: usize) -> Self {
        Self { rows: [[0; WIDTH]; ROWS + 1], stored_rows }
    }

    fn stored_cells(&self) -> u64 {
        ((self.stored_rows + 1) * WIDTH) as u64
    }

    /// Applies a page's changes. Gives how many further pages store none.
    pub(super) fn read_changes(&mut self, digits: &mut DigitReader) -> Result<u64, FumenError> {
        let cells = self.stored_cells();
        let mut done = 0;
        while done < cells {
            let run = digits.number(2)?;
            let biased_change = run / cells;
            let length = run % cells + 1;
            if biased_change == BIAS && length == cells && done == 0 {
                return digits.number(1);
            }
            if done + length > cells {
                return Err(FumenError::Board(digits.at));
            }
            // They are stored from the top-left.
            for index in done as usize..(done + length) as usize {
                let cell = &mut self.rows[self.stored_rows - index / WIDTH][index % WIDTH];
                let value = (u64::from(*cell) + biased_change).checked_sub(BIAS);
                *cell = value
                    .filter(|&value| value <= COLOURS.len() as u64)
                    .ok_or(FumenError::Board(digits.at))? as u8;
            }
            done += length;
        }
        Ok(0)
    }

    /// An action is one number: from its low end the shape, its orientation, its place and the flags.
    pub(super) fn read_action(&self, digits: &mut DigitReader) -> Result<Action, FumenError> {
        let number = digits.number(3)?;
        let orientation = ORIENTATIONS[(number / 8 % 4) as usize];
        let place = (number / 32 % self.stored_cells()) as usize;
        let place = Cell::new((place % WIDTH) as i8, self.stored_rows as i8 - 1 - (place / WIDTH) as i8);
        let kind = (number % 8).checked_sub(1).map(|index| KINDS[index as usize]);
        let shape = kind.map(|kind| (kind, offsets(kind, orientation).map(|offset| place + offset)));
        Ok(Action { shape, flags: number / 32 / self.stored_cells() })
    }

    /// Locks the page's shape, removes full rows, and raises and mirrors the board if the page says so.
    pub(super) fn apply(&mut self, action: &Action) {
        if action.flags & flag::NO_LOCK != 0 {
            return;
        }
        let (garbage, board) = self.rows.split_at_mut(1);
        if let Some((kind, cells)) = action.shape {
            let value = 1 + KINDS.iter().position(|&known| known == kind).unwrap_or(0) as u8;
            for cell in cells {
                if let Some(block) =
                    board.get_mut(cell.y as usize).and_then(|row| row.get_mut(cell.x as usize))
                {
                    *block = value;
                }
            }
        }
        let mut kept: Vec<Row> = board.iter().copied().filter(|row| row.contains(&0)).collect();
        if action.flags & flag::RISE != 0 {
            kept.insert(0, std::mem::take(&mut garbage[0]));
        }
        kept.resize(ROWS, [0; WIDTH]);
        board.copy_from_slice(&kept);
        if action.flags & flag::MIRROR != 0 {
            for row in board {
                row.reverse();
            }
        }
    }

    /// The board from its highest block down, as a position holds it.
    pub(super) fn picture(&self) -> Vec<String> {
        let symbol =
            |value: &u8| value.checked_sub(1).map_or('.', |index| COLOURS[usize::from(index)].symbol());
        let rows = self.rows[1..].iter().rev().skip_while(|row| **row == [0; WIDTH]);
        rows.map(|row| row.iter().map(symbol).collect()).collect()
    }
}

/// A shape's cells around the place that is stored for it. A shape that looks the same after a half
/// turn is stored the same.
fn offsets(kind: ShapeKind, orientation: Orientation) -> [Cell; 4] {
    let is_flat = matches!(orientation, Orientation::North | Orientation::South);
    let turned = |north: [(i8, i8); 4]| {
        north.map(|(x, y)| match orientation {
            Orientation::North => (x, y),
            Orientation::East => (y, -x),
            Orientation::South => (-x, -y),
            Orientation::West => (-y, x),
        })
    };
    let cells = match kind {
        ShapeKind::O => [(0, 0), (1, 0), (0, -1), (1, -1)],
        ShapeKind::I if is_flat => [(-1, 0), (0, 0), (1, 0), (2, 0)],
        ShapeKind::I => [(0, 1), (0, 0), (0, -1), (0, -2)],
        ShapeKind::S if is_flat => [(0, 0), (1, 0), (-1, -1), (0, -1)],
        ShapeKind::S => [(-1, 1), (-1, 0), (0, 0), (0, -1)],
        ShapeKind::Z if is_flat => [(-1, 0), (0, 0), (0, -1), (1, -1)],
        ShapeKind::Z => [(1, 1), (1, 0), (0, 0), (0, -1)],
        ShapeKind::T => turned([(-1, 0), (0, 0), (1, 0), (0, 1)]),
        ShapeKind::L => turned([(-1, 0), (0, 0), (1, 0), (1, 1)]),
        ShapeKind::J => turned([(-1, 0), (0, 0), (1, 0), (-1, 1)]),
    };
    cells.map(|(x, y)| Cell::new(x, y))
}
