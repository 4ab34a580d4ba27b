//! Counts the ways to place a queue of shapes, to check and to time the move generator.

use super::{
    Turns,
    bits::Rows,
    geometry::{REACH, ROW_MASKS},
    lanes::{LaneWork, Lanes},
    moves::{Generate, Sink, generate_four_os},
    places::Places,
    tables::{FOUR_OS, Tables},
};
use crate::rules::{ShapeKind, Spin};

/// The ways to place `queue` in order on an empty modern board, without hold or half turns.
pub fn perft(queue: &[ShapeKind]) -> u64 {
    count(&Rows::EMPTY, queue)
}

fn count(board: &Rows, queue: &[ShapeKind]) -> u64 {
    let Some((&kind, rest)) = queue.split_first() else { return 1 };
    let mut boards = Boards { before: board, after: Vec::with_capacity(64) };
    let table = Tables::modern().get(kind);
    Generate { board, table, turns: Turns::Quarters, may_rise: false, sink: &mut boards }.run_fastest();
    match *rest {
        [last] => CountLast(&boards.after, last).run_fastest(),
        _ => boards.after.iter().map(|board| count(board, rest)).sum(),
    }
}

/// Collects the board that each placement leaves.
struct Boards<'a> {
    before: &'a Rows,
    after: Vec<Rows>,
}

impl Sink for Boards<'_> {
    const TELLS_SPINS: bool = false;

    #[inline(always)]
    fn take<L: Lanes, const N: usize>(&mut self, kind: ShapeKind, _: Spin, places: Places<L, N>) {
        places.for_each(
            #[inline(always)]
            |orientation, x, y| {
                let mut board = *self.before;
                let bottom = (y - REACH).max(0);
                let mask = u128::from(ROW_MASKS[kind as usize][orientation as usize]) << x >> REACH;
                board.add(bottom as usize, (mask >> (10 * (bottom + REACH - y))) as u64);
                board.remove_full_rows();
                self.after.push(board);
            },
        );
    }
}

/// The last shape's placements on each of these boards, which are only counted.
struct CountLast<'a>(&'a [Rows], ShapeKind);

impl LaneWork for CountLast<'_> {
    type Output = u64;

    #[inline(always)]
    fn run<L: Lanes>(self) -> u64 {
        let mut count = 0;
        let table = Tables::modern().get(self.1);
        let mut boards = self.0;
        if let Some(four_os) = FOUR_OS.as_ref().filter(|_| self.1 == ShapeKind::O) {
            while let Some((four, rest)) = boards.split_first_chunk()
                && generate_four_os::<L>(four, four_os, &mut count)
            {
                boards = rest;
            }
        }
        for board in boards {
            Generate { board, table, turns: Turns::Quarters, may_rise: false, sink: &mut count }.run::<L>();
        }
        count
    }
}

impl Sink for u64 {
    const TELLS_SPINS: bool = false;

    #[inline(always)]
    fn take<L: Lanes, const N: usize>(&mut self, _: ShapeKind, _: Spin, places: Places<L, N>) {
        *self += u64::from(places.count());
    }
}
