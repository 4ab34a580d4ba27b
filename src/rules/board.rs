//! The stack of landed blocks.

use std::fmt;

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::{Cell, Colour, Shape, Side, WIDTH};

type Row = [Option<Colour>; WIDTH];
const EMPTY: Row = [None; WIDTH];

/// The landed blocks, without the falling shape.
#[derive(Resource, Clone, PartialEq, Eq)]
pub struct Board {
    /// The floor's row first.
    rows: Vec<Row>,
}

/// Why a picture is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    #[error("{rows} rows do not fit on a board {height} high")]
    TooTall { rows: usize, height: usize },
    #[error("row {row} has {cells} cells, not {WIDTH}")]
    Width { row: usize, cells: usize },
    #[error("row {row} holds `{symbol}`: write `.` for an empty cell and `#` for a filled one")]
    Symbol { row: usize, symbol: char },
}

/// What falls after rows are removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Collapse {
    Rows,
    Blocks,
}

/// What one pass of line removal did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Removal {
    /// Lowest first.
    pub rows: Vec<RemovedRow>,
    pub fallen: Vec<FallenBlock>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RemovedRow {
    pub y: i8,
    pub blocks: [Colour; WIDTH],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FallenBlock {
    pub from: Cell,
    pub to: Cell,
}

impl Board {
    pub(crate) fn empty(height: u8) -> Self {
        Self { rows: vec![EMPTY; height.into()] }
    }

    /// Reads rows from top to bottom, the last on the floor. `.` is empty; `#` or a shape's letter is a block.
    pub fn from_picture(height: u8, picture: &[impl AsRef<str>]) -> Result<Self, BoardError> {
        let mut board = Self::empty(height);
        let rows = picture.len();
        let height = board.height();
        if rows > height {
            return Err(BoardError::TooTall { rows, height });
        }
        for (index, text) in picture.iter().enumerate() {
            let row = index + 1;
            let text = text.as_ref().trim();
            let cells = text.chars().count();
            if cells != WIDTH {
                return Err(BoardError::Width { row, cells });
            }
            for (x, symbol) in text.chars().enumerate().filter(|&(_, symbol)| symbol != '.') {
                let colour = Colour::from_symbol(symbol).ok_or(BoardError::Symbol { row, symbol })?;
                board.rows[rows - row][x] = Some(colour);
            }
        }
        Ok(board)
    }

    /// The rows from the highest block down to the floor, as `.` and `#`.
    pub fn picture(&self) -> Vec<String> {
        self.draw(|_| '#')
    }

    /// Like [`Board::picture`], with each block's colour.
    pub(crate) fn coloured_picture(&self) -> Vec<String> {
        self.draw(Colour::symbol)
    }

    fn draw(&self, symbol: fn(Colour) -> char) -> Vec<String> {
        let rows = self.rows[..self.stack_height()].iter().rev();
        rows.map(|row| row.iter().map(|block| block.map_or('.', symbol)).collect()).collect()
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// The number of rows up to and including the highest block.
    pub fn stack_height(&self) -> usize {
        self.rows.iter().rposition(|row| *row != EMPTY).map_or(0, |y| y + 1)
    }

    pub fn block(&self, cell: Cell) -> Option<Colour> {
        self.slot(cell).flatten()
    }

    /// Every block, row by row from the floor.
    pub fn blocks(&self) -> impl Iterator<Item = (Cell, Colour)> + '_ {
        (0..).zip(&self.rows).flat_map(|(y, row)| {
            (0..).zip(row).filter_map(move |(x, block)| Some((Cell::new(x, y), (*block)?)))
        })
    }

    fn slot(&self, cell: Cell) -> Option<Option<Colour>> {
        let row = self.rows.get(usize::try_from(cell.y).ok()?)?;
        row.get(usize::try_from(cell.x).ok()?).copied()
    }

    /// Whether a cell is inside the board and empty.
    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.slot(cell) == Some(None)
    }

    pub fn fits(&self, shape: &Shape) -> bool {
        shape.unsorted_cells().into_iter().all(|cell| self.is_free(cell))
    }

    pub(crate) fn supports(&self, shape: &Shape) -> bool {
        !self.fits(&shape.moved(Cell::DOWN))
    }

    /// Whether a shape can move neither left, right, up nor down.
    pub(crate) fn is_stuck(&self, shape: &Shape) -> bool {
        let ways = [Side::Left.offset(), Side::Right.offset(), Cell::UP, Cell::DOWN];
        ways.into_iter().all(|way| !self.fits(&shape.moved(way)))
    }

    /// The nearest place straight above a shape, or its own, in which it fits.
    pub(crate) fn lift(&self, shape: Shape) -> Option<Shape> {
        let rows_above = self.height() as i8 - shape.lowest_row();
        (0..rows_above).map(|rows| shape.moved(Cell::new(0, rows))).find(|lifted| self.fits(lifted))
    }

    /// Whether any of a shape's cells has a block above it.
    pub(crate) fn covers(&self, shape: &Shape) -> bool {
        shape
            .unsorted_cells()
            .iter()
            .any(|cell| (cell.y..self.height() as i8).any(|y| self.block(Cell::new(cell.x, y)).is_some()))
    }

    /// Moves a shape by `step` until it is blocked or has gone `limit` steps. Also gives the steps taken.
    pub(crate) fn slide(&self, mut shape: Shape, step: Cell, limit: u8) -> (Shape, u8) {
        let mut steps = 0;
        while steps < limit && self.fits(&shape.moved(step)) {
            shape = shape.moved(step);
            steps += 1;
        }
        (shape, steps)
    }

    /// Where a shape would come to rest if it fell straight down.
    pub fn ghost(&self, shape: Shape) -> Shape {
        self.slide(shape, Cell::DOWN, u8::MAX).0
    }

    /// Fills or empties a cell. A cell outside the board is left alone.
    pub(crate) fn set(&mut self, cell: Cell, block: Option<Colour>) {
        if self.slot(cell).is_some() {
            self.rows[cell.y as usize][cell.x as usize] = block;
        }
    }

    pub(crate) fn place(&mut self, shape: &Shape) {
        for cell in shape.unsorted_cells() {
            self.set(cell, Some(shape.colour));
        }
    }

    /// Removes every full row, and lets what is above the lowest of them fall.
    pub(crate) fn remove_full_rows(&mut self, collapse: Collapse) -> Removal {
        let mut removal = Removal::default();
        for (y, row) in (0..).zip(&mut self.rows) {
            if row.iter().all(Option::is_some) {
                let blocks = std::mem::take(row).map(|block| block.unwrap_or(Colour::Garbage));
                removal.rows.push(RemovedRow { y, blocks });
            }
        }
        let Some(lowest) = removal.rows.first().map(|row| row.y) else {
            return removal;
        };
        let above: Vec<_> = self.blocks().filter(|(cell, _)| cell.y > lowest).collect();
        for (from, colour) in above {
            let mut to = from;
            match collapse {
                Collapse::Rows => to.y -= removal.rows.iter().filter(|row| row.y < from.y).count() as i8,
                Collapse::Blocks => {
                    while self.is_free(to + Cell::DOWN) {
                        to = to + Cell::DOWN;
                    }
                }
            }
            self.set(from, None);
            self.set(to, Some(colour));
            removal.fallen.push(FallenBlock { from, to });
        }
        removal
    }

    /// Pushes a garbage row in from below. Returns whether that pushed blocks off the top.
    pub(crate) fn raise(&mut self, hole: u8) -> bool {
        self.rows.rotate_right(1);
        let garbage = std::array::from_fn(|x| (x != usize::from(hole)).then_some(Colour::Garbage));
        std::mem::replace(&mut self.rows[0], garbage) != EMPTY
    }

    pub(crate) fn garbage_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.contains(&Some(Colour::Garbage))).count()
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in self.coloured_picture() {
            write!(f, "\n{row}")?;
        }
        Ok(())
    }
}
