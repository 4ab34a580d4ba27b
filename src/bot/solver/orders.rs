//! Marks the queues that can place the pieces of a tiling.

use rustc_hash::FxHashMap;

use super::{
    Holding, Queues, Solver,
    grid::{Grid, RowSet},
    queues::Beginning,
};
use crate::{
    bot::{Placement, bits::ones},
    rules::ShapeKind,
};

/// The answers that are kept take up to 35 MB.
const MOST_KEPT: usize = 1 << 19;

/// A shape's cells on the board as it is at the start. Rows that clear before it is placed may run through it.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub cells: Grid,
    pub rows: RowSet,
    pub skipped: RowSet,
    /// The same shape in one part, in the same columns.
    pub on_floor: Placement,
}

impl Piece {
    fn placement(&self, cleared: RowSet) -> Placement {
        let rows_beneath = (1 << self.rows.trailing_zeros()) - 1;
        Placement { y: self.on_floor.y + (rows_beneath & !cleared).count_ones() as i8, ..self.on_floor }
    }
}

/// A bit for each piece of a tiling.
type PieceSet = u16;

/// What is known of having placed some of the pieces.
#[derive(Clone, Copy, Default)]
struct Stage {
    placeable: Option<PieceSet>,
    can_be_finished: Option<bool>,
}

/// One way to have used the beginning of a queue.
#[derive(Clone, Copy)]
struct Hand {
    placed: PieceSet,
    held: Option<ShapeKind>,
    /// Four bits for each piece that has been placed, the last lowest.
    order: u64,
}

impl Hand {
    fn after(self, piece: usize) -> Self {
        Self { placed: self.placed | 1 << piece, order: self.order << 4 | piece as u64, ..self }
    }
}

/// What lasts from one tiling to the next.
pub(super) struct Orders {
    board: Grid,
    /// By the pieces that have been placed.
    stages: Vec<Stage>,
    /// Those of each beginning that the walk has come through, one after the other.
    hands: Vec<Hand>,
    /// By a board and some covered cells, whether their shape can get there.
    tucks: FxHashMap<(Grid, Grid), bool>,
    placements: Vec<Placement>,
}

impl Orders {
    pub(super) fn new(board: Grid, shapes: usize) -> Self {
        let stages = vec![Stage::default(); 1 << shapes];
        Self { board, stages, hands: Vec::new(), tucks: FxHashMap::default(), placements: Vec::new() }
    }

    pub(super) fn try_tiling(&mut self, solver: &mut Solver, tiling: &[Piece]) {
        self.stages.fill(Stage::default());
        if self.tucks.len() > MOST_KEPT {
            self.tucks.clear();
        }
        let mut of_kind = [0; 7];
        for (index, piece) in tiling.iter().enumerate() {
            of_kind[piece.on_floor.kind as usize] |= 1 << index;
        }
        let all = (self.stages.len() - 1) as PieceSet;
        let mut walk = Walk { orders: self, solver, tiling, of_kind, all };
        let empty_hand = Hand { placed: 0, held: None, order: 0 };
        if walk.solver.holding == Holding::Off {
            return walk.start(Queues::ROOT, empty_hand);
        }
        for (first, beginning) in walk.solver.queues.open_after(Queues::ROOT) {
            walk.start(beginning, Hand { held: Some(first), ..empty_hand });
        }
    }
}

/// Goes through the tree of queues with one tiling.
struct Walk<'a> {
    orders: &'a mut Orders,
    solver: &'a mut Solver,
    tiling: &'a [Piece],
    of_kind: [PieceSet; 7],
    all: PieceSet,
}

impl Walk<'_> {
    fn start(&mut self, beginning: Beginning, hand: Hand) {
        self.orders.hands.clear();
        self.orders.hands.push(hand);
        self.visit(beginning, 0);
    }

    /// The beginning's hands are those from `first` on.
    fn visit(&mut self, beginning: Beginning, first: usize) {
        let end = self.orders.hands.len();
        let placed = self.orders.hands[first].placed.count_ones() as usize;
        let may_swap = self.solver.holding.may_swap(placed);
        if placed + 1 >= self.tiling.len() {
            for index in first..end {
                if let Some(hand) = self.finished(self.orders.hands[index], may_swap) {
                    return self.note_solution(beginning, hand);
                }
            }
        }
        for (next, longer) in self.solver.queues.open_after(beginning) {
            for index in first..end {
                let hand = self.orders.hands[index];
                self.place(next, hand, end);
                if let Some(held) = hand.held.filter(|&held| may_swap && held != next) {
                    self.place(held, Hand { held: Some(next), ..hand }, end);
                }
            }
            if self.orders.hands.len() > end {
                self.visit(longer, end);
                self.orders.hands.truncate(end);
            }
        }
    }

    /// The hand with every piece placed, if that needs no more of the queue.
    fn finished(&mut self, hand: Hand, may_swap: bool) -> Option<Hand> {
        let Some(last) = ones((self.all - hand.placed).into()).next() else { return Some(hand) };
        let is_held = may_swap && hand.held == Some(self.tiling[last].on_floor.kind);
        (is_held && self.placeable(hand.placed) != 0).then(|| hand.after(last))
    }

    /// Adds the hands that follow from placing a shape, unless they are among those from `first` on.
    fn place(&mut self, kind: ShapeKind, hand: Hand, first: usize) {
        let wanted = self.of_kind[kind as usize] & !hand.placed;
        if wanted == 0 {
            return;
        }
        for piece in ones((wanted & self.placeable(hand.placed)).into()) {
            let after = hand.after(piece);
            let is_known = self.orders.hands[first..].iter().any(|known| known.placed == after.placed);
            if !is_known && self.can_be_finished(after.placed) {
                self.orders.hands.push(after);
            }
        }
    }

    /// In any order.
    fn can_be_finished(&mut self, placed: PieceSet) -> bool {
        if let Some(known) = self.orders.stages[usize::from(placed)].can_be_finished {
            return known;
        }
        let answer = placed == self.all
            || ones(self.placeable(placed).into()).any(|piece| self.can_be_finished(placed | 1 << piece));
        *self.orders.stages[usize::from(placed)].can_be_finished.insert(answer)
    }

    fn placeable(&mut self, placed: PieceSet) -> PieceSet {
        if let Some(known) = self.orders.stages[usize::from(placed)].placeable {
            return known;
        }
        let filled =
            ones(placed.into()).fold(self.orders.board, |grid, piece| grid | self.tiling[piece].cells);
        let cleared = filled.full_rows();
        let board = filled.without_rows(cleared);
        let shadow = board.with_shadow();
        let mut placeable = 0;
        for index in ones((self.all - placed).into()) {
            let piece = &self.tiling[index];
            if piece.skipped & !cleared != 0 {
                continue;
            }
            let cells = piece.cells.without_rows(cleared);
            if cells.rests_on(board)
                && (!cells.meets(shadow) || self.can_tuck(board, cells, piece.on_floor.kind))
            {
                placeable |= 1 << index;
            }
        }
        *self.orders.stages[usize::from(placed)].placeable.insert(placeable)
    }

    fn can_tuck(&mut self, board: Grid, cells: Grid, kind: ShapeKind) -> bool {
        let Orders { tucks, placements, .. } = self.orders;
        *tucks.entry((board, cells)).or_insert_with(|| {
            self.solver.list_placements(&board.stack(), kind, placements);
            placements.iter().any(|placement| Grid::of(placement.unsorted_cells()) == cells)
        })
    }

    fn note_solution(&mut self, beginning: Beginning, hand: Hand) {
        self.solver.queues.mark_solved(beginning);
        self.solver.solution.get_or_insert_with(|| {
            let mut filled = self.orders.board;
            let mut placements = Vec::new();
            for step in (0..self.tiling.len()).rev() {
                let piece = &self.tiling[(hand.order >> (4 * step) & 15) as usize];
                placements.push(piece.placement(filled.full_rows()));
                filled = filled | piece.cells;
            }
            placements
        });
    }
}
