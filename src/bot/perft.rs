//! Counts the ways to place a queue of shapes, to check and to time the move generator.

use super::{
    Placement,
    bits::{Bits, Rows},
    geometry::{REACH, ROW_MASKS},
    moves::{Options, Sink, generate, list},
    processor::accelerated,
};
use crate::rules::{ShapeKind, Spin};

const CELLS_ONLY: Options = Options { half_turns: false, spins: false };

/// The ways to place `queue` in order on an empty modern board, without hold or half turns.
pub fn perft(queue: &[ShapeKind]) -> u64 {
    count(&Rows::EMPTY, queue)
}

fn count(board: &Rows, queue: &[ShapeKind]) -> u64 {
    let Some((&first, rest)) = queue.split_first() else { return 1 };
    let mut placements = Vec::with_capacity(64);
    list(board, first, CELLS_ONLY, &mut placements);
    let &[last] = rest else {
        return placements.iter().map(|placement| count(&after(board, placement), rest)).sum();
    };
    accelerated(
        #[inline(always)]
        || {
            let mut leaves = Leaves(0);
            for placement in &placements {
                generate(&after(board, placement), last, CELLS_ONLY, &mut leaves);
            }
            leaves.0.into()
        },
    )
}

#[inline(always)]
fn after(board: &Rows, placement: &Placement) -> Rows {
    let mut board = *board;
    let mask = u128::from(ROW_MASKS[placement.kind as usize][placement.orientation as usize]) << placement.x
        >> REACH;
    let bottom = (placement.y - REACH).max(0);
    board.add(bottom as usize, (mask >> (10 * (bottom + REACH - placement.y))) as u64);
    board.remove_full_rows();
    board
}

/// The last shape's placements are only counted.
struct Leaves(u32);

impl Sink for Leaves {
    #[inline(always)]
    fn take<const N: usize>(&mut self, _: ShapeKind, _: Spin, [a, b, c, d]: &[Bits<N>; 4]) {
        self.0 += a.count() + b.count() + c.count() + d.count();
    }
}
