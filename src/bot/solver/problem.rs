//! What the solver is asked: a board, the lines to clear, and how hold may be used.

use crate::{bot::Stack, rules::WIDTH};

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

    pub(super) fn may_swap(self, placed: usize) -> bool {
        self != Self::JustUsed || placed > 0
    }
}

/// A board, and the lines that are to leave it empty.
#[derive(Clone, Copy)]
pub(crate) struct Problem {
    pub(super) stack: Stack,
    pub(super) lines: u8,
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
