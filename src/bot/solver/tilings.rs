//! Lists the ways to fill a low board's empty cells, in whatever order, with shapes that the queues hold.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    Problem, Queues, Solver,
    grid::{self, Grid, RowSet},
    orders::{Orders, Piece},
    queues::Beginning,
};
use crate::{
    bot::{Stack, bits::ones, kinds::Kinds},
    rules::{Cell, ShapeKind},
    tasks,
};

/// About half a millisecond of work.
const STEPS_A_SLICE: u32 = 4000;
/// How many of those a finished tiling counts for.
const STEPS_A_TILING: u32 = 50;

/// How many there are of each shape.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Counts(u64);

impl Counts {
    fn with(self, kind: ShapeKind) -> Self {
        Self(self.0 + (1 << (8 * kind as u8)))
    }

    fn without(self, kind: ShapeKind) -> Option<Self> {
        (self.0.to_le_bytes()[kind as usize] > 0).then(|| Self(self.0 - (1 << (8 * kind as u8))))
    }
}

/// For each row, those that must have been cleared before it.
#[derive(Clone, Copy, Default)]
struct RowOrder([RowSet; grid::ROWS as usize]);

impl RowOrder {
    /// There is none if the piece makes rows wait on each other in a circle.
    fn with(mut self, piece: &Piece) -> Option<Self> {
        if piece.skipped == 0 {
            return Some(self);
        }
        let earlier = ones(piece.skipped.into()).fold(piece.skipped, |rows, row| rows | self.0[row]);
        for (row, before) in self.0.iter_mut().enumerate() {
            if (*before | 1 << row) & piece.rows != 0 {
                *before |= earlier;
            }
        }
        (earlier & piece.rows == 0).then_some(self)
    }
}

/// A tiling that has been begun.
#[derive(Clone, Copy)]
struct Partial<'a> {
    empty: Grid,
    counts: Counts,
    row_order: RowOrder,
    /// How many pieces came before its last one, and that one.
    last: Option<(usize, &'a Piece)>,
    /// Of the whole search.
    share: f64,
}

pub(super) async fn search(solver: &mut Solver, problem: Problem, mut report: impl FnMut(f64)) {
    let board = Grid::of_stack(&problem.stack);
    let pieces = all_pieces(board, problem.lines);
    let length = solver.holding.shapes_seen(problem.shapes());
    let mut addable = addable_shapes(&solver.queues, length);
    let mut unsolved_then = solver.queues.total() - solver.queues.solved();
    let mut orders = Orders::new(board, problem.shapes());

    let empty = Grid::below(problem.lines).without(board);
    let mut open = vec![Partial {
        empty,
        counts: Counts::default(),
        row_order: RowOrder::default(),
        last: None,
        share: 1.0,
    }];
    let mut tiling = Vec::new();
    let mut done = 0.0;
    let mut steps = 0;
    while let Some(partial) = open.pop() {
        if let Some((earlier, piece)) = partial.last {
            tiling.truncate(earlier);
            tiling.push(*piece);
        }
        let waiting = open.len();
        if let Some(cell) = partial.empty.first_cell() {
            for kind in addable.get(&partial.counts).copied().unwrap_or_default().iter() {
                partial.extend(&pieces[cell][kind as usize], tiling.len(), &mut open);
            }
        } else {
            orders.try_tiling(solver, &tiling);
            steps += STEPS_A_TILING;
            let unsolved = solver.queues.total() - solver.queues.solved();
            if unsolved == 0 {
                return;
            } else if unsolved < unsolved_then / 2 {
                addable = addable_shapes(&solver.queues, length);
                unsolved_then = unsolved;
            }
        }

        let new = &mut open[waiting..];
        let share = partial.share / new.len() as f64;
        if new.is_empty() {
            done += partial.share;
        }
        for longer in new {
            longer.share = share;
        }
        steps += 1;
        if steps >= STEPS_A_SLICE {
            steps = 0;
            report(done);
            tasks::end_slice().await;
        }
    }
}

impl<'a> Partial<'a> {
    fn extend(&self, pieces: &'a [Piece], length: usize, open: &mut Vec<Self>) {
        for piece in pieces {
            if piece.cells.without(self.empty) == Grid::default()
                && let Some(row_order) = self.row_order.with(piece)
            {
                open.push(Self {
                    empty: self.empty.without(piece.cells),
                    counts: self.counts.with(piece.on_floor.kind),
                    row_order,
                    last: Some((length, piece)),
                    share: 0.0,
                });
            }
        }
    }
}

/// Every piece that fits, by its first cell and its shape. Those in one part come last, and so are tried first.
fn all_pieces(board: Grid, lines: u8) -> Vec<[Vec<Piece>; 7]> {
    let mut pieces = vec![<[Vec<Piece>; 7]>::default(); grid::CELLS];
    let mut on_floor = Vec::new();
    for kind in ShapeKind::ALL {
        Stack::default().drops(kind, &mut on_floor);
    }
    let skipped_by = |rows: RowSet| ((1 << rows.ilog2()) - (1 << rows.trailing_zeros())) & !rows;
    let mut row_sets: Vec<RowSet> = (1..1 << lines).collect();
    row_sets.sort_by_key(|&rows| std::cmp::Reverse(skipped_by(rows).count_ones()));
    for rows in row_sets {
        let heights: Vec<i8> = ones(rows.into()).map(|row| row as i8).collect();
        for &placement in on_floor.iter().filter(|placement| usize::from(placement.top()) == heights.len()) {
            let cells =
                Grid::of(placement.unsorted_cells().map(|cell| Cell::new(cell.x, heights[cell.y as usize])));
            if let Some(first) = cells.first_cell().filter(|_| !cells.meets(board)) {
                let piece = Piece { cells, rows, skipped: skipped_by(rows), on_floor: placement };
                pieces[first][placement.kind as usize].push(piece);
            }
        }
    }
    pieces
}

/// For each handful of shapes that some open queue holds among its first `length`, the shapes that can join it.
fn addable_shapes(queues: &Queues, length: usize) -> FxHashMap<Counts, Kinds> {
    let mut whole = FxHashSet::default();
    let mut open: Vec<(Beginning, Counts, usize)> = vec![(Queues::ROOT, Counts::default(), 0)];
    while let Some((beginning, counts, shapes)) = open.pop() {
        let waiting = open.len();
        if shapes < length {
            open.extend(
                queues.open_after(beginning).map(|(kind, longer)| (longer, counts.with(kind), shapes + 1)),
            );
        }
        if open.len() == waiting {
            whole.insert(counts);
        }
    }

    let mut addable = FxHashMap::<Counts, Kinds>::default();
    let mut unvisited: Vec<_> = whole.into_iter().collect();
    while let Some(counts) = unvisited.pop() {
        for kind in ShapeKind::ALL {
            let Some(fewer) = counts.without(kind) else { continue };
            let kinds = addable.entry(fewer).or_default();
            if kinds.is_empty() {
                unvisited.push(fewer);
            }
            *kinds = kinds.with(kind);
        }
    }
    addable
}
