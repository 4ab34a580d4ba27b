//! The rules of tic-tac-toe.

use bevy::prelude::*;

/// The player is X, and the computer O.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    X,
    O,
}

impl Mark {
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }
}

/// One of the nine tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile(u8);

impl Tile {
    /// Row by row from the top-left.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    /// The tile in a column and a row, counted from the top-left.
    pub fn at(column: u8, row: u8) -> Option<Self> {
        (column < 3 && row < 3).then(|| Self(row * 3 + column))
    }

    pub fn column(self) -> u8 {
        self.0 % 3
    }

    pub fn row(self) -> u8 {
        self.0 / 3
    }
}

const LINES: [[u8; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won { by: Mark, line: [Tile; 3] },
    Drawn,
}

/// The board.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid([Option<Mark>; 9]);

impl Grid {
    pub fn mark(&self, tile: Tile) -> Option<Mark> {
        self.0[usize::from(tile.0)]
    }

    /// The board with a mark added.
    pub fn with(mut self, tile: Tile, mark: Mark) -> Self {
        self.0[usize::from(tile.0)] = Some(mark);
        self
    }

    pub fn empty_tiles(self) -> impl Iterator<Item = Tile> {
        Tile::all().filter(move |&tile| self.mark(tile).is_none())
    }

    /// A win comes before a draw, also on a full board.
    pub fn outcome(&self) -> Option<Outcome> {
        for line in LINES {
            let line = line.map(Tile);
            if let Some(by) = self.mark(line[0])
                && line.iter().all(|&tile| self.mark(tile) == Some(by))
            {
                return Some(Outcome::Won { by, line });
            }
        }
        let is_full = self.empty_tiles().next().is_none();
        is_full.then_some(Outcome::Drawn)
    }
}
