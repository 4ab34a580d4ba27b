//! A few placements in a row, and what they come to.

use crate::{
    bot::{Aim, Placement, Situation},
    rules::{Cell, Clear, Spin},
};

/// A line that never pays within sight is shown this far.
const SHAPES_WITHOUT_PAY: usize = 3;

#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub placement: Placement,
    pub clear: Clear,
    pub garbage_rows: u8,
    /// Its cells on the board that the line began on, as if no row had gone since.
    pub cells_at_start: [Cell; 4],
}

impl Step {
    /// Whether it is what the aim plays for.
    pub(super) fn pays(&self, aim: Aim) -> bool {
        let Clear { lines, spin, perfect, .. } = self.clear;
        match aim {
            Aim::Attack | Aim::Score => lines >= 4 || perfect || (lines > 0 && spin == Spin::Full),
            Aim::Quads => lines >= 4,
            Aim::Lines => lines > 0,
            Aim::Dig => self.garbage_rows > 0,
        }
    }

    /// How far it brings a race towards its goal.
    fn progress(&self, aim: Aim) -> u32 {
        if aim == Aim::Dig { self.garbage_rows.into() } else { self.clear.lines.into() }
    }
}

impl Line {
    /// It stops at a shape that the player could not yet see.
    pub(crate) fn play(situation: &Situation, placements: &[Placement]) -> Self {
        let mut now = situation.clone();
        let mut rows_at_start: Vec<i8> = (0..i8::MAX).collect();
        let mut steps = Vec::new();
        for &placement in placements {
            let full = now.stack.rows_filled_by(&placement);
            let garbage_before = now.garbage_rows;
            let Ok(clear) = now.play(&placement) else { break };
            let cells_at_start =
                placement.cells().map(|cell| Cell::new(cell.x, rows_at_start[cell.y as usize]));
            steps.push(Step {
                placement,
                clear,
                garbage_rows: garbage_before - now.garbage_rows,
                cells_at_start,
            });
            for row in (0..u64::BITS as usize).rev().filter(|row| full >> row & 1 == 1) {
                rows_at_start.remove(row);
            }
        }
        Self { steps }
    }

    /// How many shapes it takes to reach a race's goal, if it does.
    pub(super) fn shapes_to_finish(&self, situation: &Situation, aim: Aim) -> Option<usize> {
        let mut left = situation.left_of_goal?;
        let last = self.steps.iter().position(|step| {
            left = left.saturating_sub(step.progress(aim));
            left == 0
        });
        last.map(|last| last + 1)
    }

    pub(super) fn up_to_where_it_pays(mut self, situation: &Situation, aim: Aim) -> Self {
        let first_pay = self.steps.iter().position(|step| step.pays(aim)).map(|step| step + 1);
        self.steps
            .truncate(self.shapes_to_finish(situation, aim).or(first_pay).unwrap_or(SHAPES_WITHOUT_PAY));
        self
    }
}
