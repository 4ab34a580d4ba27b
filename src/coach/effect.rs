//! What a placement does to a stack, in the things that a player can see.

use crate::{
    bot::{Placement, Situation, Stack},
    rules::{Cell, Clear, ShapeKind, Spin, WIDTH},
    text::{Phrase, say},
};

/// A column this far below both of its neighbours takes only an I.
const SHAFT_DEPTH: i32 = 3;

pub(super) struct Effect {
    pub clear: Clear,
    pub after: Stack,
    heights: [i32; WIDTH],
    pub covered: Vec<Cell>,
    /// Its blocks that come to lie above a hole that was there already.
    pub burying: Vec<Cell>,
}

impl Effect {
    pub(super) fn of(situation: &Situation, placement: &Placement) -> Self {
        let before = &situation.stack;
        let mut after = situation.clone();
        let clear = after.play(placement).unwrap_or_default();
        let holes = before.holes();
        let cells = placement.cells().into_iter().filter(|_| clear.lines == 0);
        Self {
            clear,
            after: after.stack,
            heights: after.stack.heights(),
            covered: before.newly_covered(placement),
            burying: cells.filter(|cell| holes[cell.x as usize] & ((1 << cell.y) - 1) != 0).collect(),
        }
    }

    pub(super) fn height(&self) -> u32 {
        self.after.height().into()
    }

    /// The lowest empty cell of each column that only an I can fill.
    pub(super) fn shafts(&self) -> Vec<Cell> {
        let is_shaft = |&x: &usize| {
            let sides = [x.wrapping_sub(1), x + 1].map(|side| self.heights.get(side));
            sides.into_iter().flatten().all(|&side| side >= self.heights[x] + SHAFT_DEPTH)
        };
        (0..WIDTH).filter(is_shaft).map(|x| Cell::new(x as i8, self.heights[x] as i8)).collect()
    }

    /// Whether a plain drop of this shape must cover a cell, wherever it goes.
    pub(super) fn strands(&self, kind: ShapeKind) -> bool {
        let mut drops = Vec::new();
        self.after.drops(kind, &mut drops);
        drops.iter().all(|drop| !self.after.newly_covered(drop).is_empty())
    }
}

/// The cells of a T in the stack's slot for two lines or more.
pub(super) fn slot(stack: &Stack) -> Option<[Cell; 4]> {
    stack.slot(&stack.heights()).filter(|slot| slot.lines >= 2).map(|slot| slot.placement.cells())
}

/// As in "a T-spin double".
pub(super) fn clear_name(kind: ShapeKind, clear: &Clear) -> Phrase {
    match clear.spin {
        _ if clear.perfect => say!("coach-a-perfect-clear"),
        Spin::None => say!("coach-a-clear", lines = clear.lines),
        Spin::Full if kind == ShapeKind::T => say!("coach-a-t-spin", lines = clear.lines),
        _ => say!("coach-a-spin", lines = clear.lines),
    }
}
