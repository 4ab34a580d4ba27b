//! Places and directions on a board.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// Every board is this many columns wide.
pub const WIDTH: usize = 10;

/// A column from the left and a row from the floor, or an offset between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<i8>", into = "[i8; 2]")]
pub struct Cell {
    pub x: i8,
    pub y: i8,
}

impl Cell {
    pub(crate) const ZERO: Self = Self::new(0, 0);
    pub(crate) const UP: Self = Self::new(0, 1);
    pub(crate) const DOWN: Self = Self::new(0, -1);

    pub const fn new(x: i8, y: i8) -> Self {
        Self { x, y }
    }
}

impl Add for Cell {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Cell {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl TryFrom<Vec<i8>> for Cell {
    type Error = String;

    fn try_from(numbers: Vec<i8>) -> Result<Self, String> {
        match numbers[..] {
            [x, y] => Ok(Self::new(x, y)),
            _ => Err(format!("a cell is two numbers, not {}", numbers.len())),
        }
    }
}

impl From<Cell> for [i8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

/// Which way a shape faces. North is orientation 0, and the rest run clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Orientation {
    #[default]
    North,
    East,
    South,
    West,
}

impl Orientation {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub const fn turned(self, turn: Turn) -> Self {
        Self::ALL[(self as usize + turn as usize) % 4]
    }

    pub(crate) fn from_digit(digit: char) -> Option<Self> {
        Self::ALL.get(digit.to_digit(10)? as usize).copied()
    }
}

/// A turn, numbered by its clockwise quarters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    Clockwise = 1,
    Half = 2,
    Anticlockwise = 3,
}

/// The direction of a shift.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    #[default]
    Left,
    Right,
}

impl Side {
    pub(crate) const fn offset(self) -> Cell {
        match self {
            Self::Left => Cell::new(-1, 0),
            Self::Right => Cell::new(1, 0),
        }
    }

    pub(crate) const fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
