//! Puts a value on a position, and on the move that led to it.

use super::{Placement, Stack, Weights, features::Holes, geometry::VISIBLE_ROWS, weights::Term::*};
use crate::rules::{Clear, ShapeKind, Spin, Streak, WIDTH};

/// The value of a position that the game is unlikely to survive.
pub(super) const DOOM: i32 = -100_000;
/// A deeper well is worth no more than one quad and the start of another.
const DEEPEST_WELL: i32 = 6;

/// What matters about a position beside its stack.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub streak: Streak,
    pub reserve: Option<ShapeKind>,
    /// The attack that the back-to-back run has stored.
    pub stored: u8,
    /// Garbage rows that have come, or will, beneath the stack.
    pub garbage: i32,
}

impl Weights {
    #[inline(always)]
    pub(super) fn position(&self, stack: &Stack, outlook: Outlook) -> i32 {
        let mut stack = *stack;
        let mut heights = stack.heights();
        let tallest = |heights: &[i32]| heights.iter().copied().fold(0, i32::max);
        let centre = tallest(&heights[3..7]) + outlook.garbage;
        // The sides can stand a little higher than the middle, where shapes enter.
        let danger = centre.max(tallest(&heights) + outlook.garbage - 2);
        let mut value =
            self[AboveHalf] * (danger - 10).max(0) + self[AboveThreeQuarters] * (danger - 15).max(0);
        value += if centre > VISIBLE_ROWS.into() { DOOM } else { 0 };
        value += self[BackToBackReady] * i32::from(outlook.streak.difficult > 0);
        value += self[Attack] * i32::from(outlook.stored);
        value += match outlook.reserve {
            Some(ShapeKind::T) => self[HeldT],
            Some(ShapeKind::I) => self[HeldI],
            _ => 0,
        };

        // A slot's roof is no fault, so the rest is judged as it will be after the spin.
        for _ in 0..if self[SlotOfTwo] > 0 { 2 } else { 0 } {
            let Some(slot) = stack.slot(&heights) else { break };
            value += self[match slot.lines {
                0 => SlotOfNone,
                1 => SlotOfOne,
                2 if slot.is_upright => UprightSlotOfTwo,
                2 => SlotOfTwo,
                _ => SlotOfThree,
            }];
            if slot.lines < 2 {
                break;
            }
            stack = slot.after;
            heights = stack.heights();
        }

        let holes = Holes::of(&stack, &heights);
        value += self[Hole] * holes.cells
            + self[OpenHole] * holes.open_cells
            + self[HoleRow] * holes.rows
            + self[Cover] * holes.cover;
        let height = tallest(&heights);
        value += self[Height] * height + self[MeanHeight] * heights.iter().sum::<i32>() / WIDTH as i32;
        value += self[RowChange] * stack.row_changes(height);

        let (well, depth) = stack.well(&heights);
        value += self[WellDepth] * depth.min(DEEPEST_WELL);
        value += match well.min(WIDTH - 1 - well) {
            0 if depth > 0 => self[WellAtWall],
            1 if depth > 0 => self[WellBesideWall],
            _ => 0,
        };
        // The surface is judged as if the well were not there.
        let step = |a: usize, b: usize| {
            let rows = (heights[a] - heights[b]).abs();
            (self[Step] + self[StepSquared] * rows.min(8)) * rows
        };
        let left = well.saturating_sub(1);
        let right = (well + 1).min(WIDTH - 1);
        let bridge = if left < well && well < right { step(left, right) } else { 0 };
        value + (1..WIDTH).map(|x| step(x - 1, x)).sum::<i32>() - step(left, well) - step(well, right)
            + bridge
    }

    #[inline(always)]
    pub(super) fn reward(&self, placement: &Placement, clear: &Clear, is_tucked: bool) -> i32 {
        let is_wasted = placement.kind == ShapeKind::T && (placement.spin != Spin::Full || clear.lines == 0);
        let costs = self[WastedT] * i32::from(is_wasted) + self[Tuck] * i32::from(is_tucked);
        let term = match (placement.spin, clear.lines) {
            (_, 0) => return costs,
            _ if clear.perfect => PerfectClear,
            (Spin::None, 1) => Single,
            (Spin::None, 2) => Double,
            (Spin::None, 3) => Triple,
            (Spin::None, _) => Quad,
            (Spin::Mini, _) => Mini,
            (Spin::Full, 1) => SpinSingle,
            (Spin::Full, 2) => SpinDouble,
            (Spin::Full, _) => SpinTriple,
        };
        costs
            + self[term]
            + self[Attack] * i32::from(clear.attack)
            + self[Combo] * i32::from(clear.combo.min(8))
    }
}
