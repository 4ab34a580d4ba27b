//! The exact perfect-clear solver: which of some queues can clear a board, and one way to do it.
//!
//! A low board is tiled first (`tilings`), and only then is an order looked for (`orders`). A tall one has too many
//! tilings, and is searched shape by shape (`tall`).

mod chance;
mod grid;
mod orders;
mod pattern;
mod queues;
mod tall;
mod tilings;

pub(crate) use chance::Chance;
pub(crate) use pattern::Pattern;
pub(crate) use queues::Queues;

use super::{Placement, Stack, Turns, lanes::LaneWork, moves::Generate, tables::Tables};
use crate::rules::{RuleSet, ShapeKind, WIDTH};

pub(crate) const MOST_LINES: u8 = 20;

/// With hold, each move places either of the first two shapes that are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Holding {
    Off,
    On,
    /// The first shape has just been put in hold, so the second must be placed before it.
    JustUsed,
}

impl Holding {
    /// How many shapes of a queue matter, if this many are placed.
    pub(crate) fn shapes_seen(self, placed: usize) -> usize {
        placed + usize::from(self != Self::Off)
    }

    fn may_swap(self, placed: usize) -> bool {
        self != Self::JustUsed || placed > 0
    }
}

/// A board, and the lines that are to leave it empty.
#[derive(Clone, Copy)]
pub(crate) struct Problem {
    stack: Stack,
    lines: u8,
}

impl Problem {
    pub(crate) fn new(mut stack: Stack, lines: u8) -> Result<Self, String> {
        if stack.height() > lines {
            return Err(format!(
                "the board has a block in row {}, above the {lines} to be cleared",
                stack.height()
            ));
        }
        let lines = lines - stack.remove_full_rows().count_ones() as u8;
        let problem = Self { stack, lines };
        match problem.empty_cells() {
            cells if cells % 4 == 0 => Ok(problem),
            cells => Err(format!("those rows have {cells} empty cells, which is not a multiple of 4")),
        }
    }

    /// Each that this many shapes or fewer could solve, the lowest first.
    pub(crate) fn all_within(stack: Stack, shapes: usize) -> Vec<Self> {
        let problems = (1..=MOST_LINES).filter_map(|lines| Self::new(stack, lines).ok());
        problems.take_while(|problem| problem.shapes() <= shapes).collect()
    }

    fn empty_cells(&self) -> usize {
        WIDTH * usize::from(self.lines) - self.stack.blocks()
    }

    /// How many it takes.
    pub(crate) fn shapes(&self) -> usize {
        self.empty_cells() / 4
    }
}

pub(crate) struct Solver {
    tables: Tables,
    turns: Turns,
    holding: Holding,
    pub queues: Queues,
    /// The first that was found. Its spins are not filled in.
    solution: Option<Vec<Placement>>,
}

impl Solver {
    /// There is none for rules that the move generator cannot take.
    pub(crate) fn new(rules: &RuleSet, turns: Turns, holding: Holding, queues: Queues) -> Option<Self> {
        Some(Self { tables: Tables::of(rules)?, turns, holding, queues, solution: None })
    }

    /// Marks the queues that solve a problem. `report` is told the share of the search that is done.
    pub(crate) async fn solve(&mut self, problem: Problem, report: impl FnMut(f64)) {
        if problem.lines == 0 {
            self.queues.mark_solved(Queues::ROOT);
        } else if problem.lines <= grid::ROWS {
            tilings::search(self, problem, report).await;
        } else {
            tall::search(self, problem, report).await;
        }
    }

    fn list_placements(&self, stack: &Stack, kind: ShapeKind, placements: &mut Vec<Placement>) {
        placements.clear();
        let table = self.tables.get(kind);
        Generate { board: &stack.rows(), table, turns: self.turns, may_rise: false, sink: placements }
            .run_fastest();
    }
}
