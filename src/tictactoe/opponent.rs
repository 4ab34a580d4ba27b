//! Who plays O, and how.

use std::{cmp::Ordering, collections::HashMap, sync::LazyLock};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Grid, Mark, Outcome, Tile};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Opponent {
    /// Plays anywhere.
    Easy,
    /// Wins if it can, else blocks, else plays anywhere.
    #[default]
    Standard,
    /// Never loses, and wins as soon as it can.
    Perfect,
    /// A second person.
    Person,
}

impl Opponent {
    /// The tiles that it draws its move from, as `mark`. A person has none.
    pub fn candidates(self, grid: Grid, mark: Mark) -> Vec<Tile> {
        match self {
            Self::Easy => grid.empty_tiles().collect(),
            Self::Standard => {
                let wins = winning_tiles(grid, mark);
                let blocks = winning_tiles(grid, mark.other());
                if !wins.is_empty() {
                    wins
                } else if !blocks.is_empty() {
                    blocks
                } else {
                    grid.empty_tiles().collect()
                }
            }
            Self::Perfect => {
                let best = grid.empty_tiles().map(|tile| worth(grid, tile, mark)).max();
                grid.empty_tiles().filter(|&tile| Some(worth(grid, tile, mark)) == best).collect()
            }
            Self::Person => Vec::new(),
        }
    }
}

fn winning_tiles(grid: Grid, mark: Mark) -> Vec<Tile> {
    let wins = |tile: &Tile| matches!(grid.with(*tile, mark).outcome(), Some(Outcome::Won { .. }));
    grid.empty_tiles().filter(wins).collect()
}

/// What a move leads to if both sides then play perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Win,
    Draw,
    Loss,
}

impl Prospect {
    pub fn of(grid: Grid, tile: Tile, mark: Mark) -> Self {
        match worth(grid, tile, mark).cmp(&0) {
            Ordering::Greater => Self::Win,
            Ordering::Equal => Self::Draw,
            Ordering::Less => Self::Loss,
        }
    }
}

/// Each position that play can reach, with who has just moved, and its worth to that side.
type Solved = HashMap<(Grid, Mark), i8>;

/// Above 0 for a win and below for a loss, and the further from 0 the sooner it comes.
fn worth(grid: Grid, tile: Tile, mark: Mark) -> i8 {
    static SOLVED: LazyLock<Solved> = LazyLock::new(|| {
        let mut solved = Solved::new();
        for mark in [Mark::X, Mark::O] {
            solve(Grid::default(), mark, &mut solved);
        }
        solved
    });
    let after = grid.with(tile, mark);
    SOLVED.get(&(after, mark)).copied().unwrap_or_else(|| solve(after, mark, &mut Solved::new()))
}

fn solve(grid: Grid, mover: Mark, solved: &mut Solved) -> i8 {
    if let Some(&known) = solved.get(&(grid, mover)) {
        return known;
    }
    let next = mover.other();
    let worth = match grid.outcome() {
        Some(Outcome::Won { .. }) => 1 + grid.empty_tiles().count() as i8,
        Some(Outcome::Drawn) => 0,
        None => -grid.empty_tiles().map(|tile| solve(grid.with(tile, next), next, solved)).max().unwrap_or(0),
    };
    solved.insert((grid, mover), worth);
    worth
}
