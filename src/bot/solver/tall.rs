//! Searches a tall board depth first, a shape at a time.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::{Holding, Problem, Queues, Solver, queues::Beginning};
use crate::{
    bot::{Placement, Stack},
    rules::{ShapeKind, WIDTH},
    tasks,
};

/// About half a millisecond of work.
const POSITIONS_A_SLICE: u32 = 200;
/// The positions that are remembered take up to 200 MB.
const MOST_REMEMBERED: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Position {
    stack: Stack,
    lines: u8,
    held: Option<ShapeKind>,
    /// The shapes that have been placed or held.
    used: Beginning,
}

struct Visit {
    position: Position,
    /// How many placements came before its last one, and that one.
    last: Option<(usize, Placement)>,
    /// Of the whole search.
    share: f64,
}

pub(super) async fn search(solver: &mut Solver, problem: Problem, mut report: impl FnMut(f64)) {
    let start = Position { stack: problem.stack, lines: problem.lines, held: None, used: Queues::ROOT };
    let starts: Vec<_> = match solver.holding {
        Holding::Off => vec![start],
        _ => solver
            .queues
            .open_after(start.used)
            .map(|(first, used)| Position { held: Some(first), used, ..start })
            .collect(),
    };
    let share = 1.0 / starts.len() as f64;
    let mut open: Vec<_> = starts.into_iter().map(|position| Visit { position, last: None, share }).collect();
    let mut seen = FxHashSet::default();
    let mut path = Vec::new();
    let mut done = 0.0;
    let mut visited = 0u32;
    while let Some(Visit { position, last, share }) = open.pop() {
        path.truncate(last.map_or(0, |(earlier, _)| earlier));
        path.extend(last.map(|(_, placement)| placement));
        let mut next = Vec::new();
        if position.lines == 0 {
            solver.queues.mark_solved(position.used);
            solver.solution.get_or_insert_with(|| path.clone());
        } else if !solver.queues.is_solved(position.used) && seen.insert(position) {
            next = position.next(solver, solver.holding.may_swap(path.len()));
        }
        if next.is_empty() {
            done += share;
        }
        let share = share / next.len() as f64;
        for (placement, position) in next {
            open.push(Visit { position, last: Some((path.len(), placement)), share });
        }

        visited = visited.wrapping_add(1);
        if visited.is_multiple_of(POSITIONS_A_SLICE) {
            if seen.len() > MOST_REMEMBERED {
                seen.clear();
            }
            report(done);
            tasks::end_slice().await;
        }
    }
}

impl Position {
    /// Those that one placement leads to, the likeliest last.
    fn next(self, solver: &Solver, may_swap: bool) -> Vec<(Placement, Self)> {
        let swappable = self.held.filter(|_| may_swap);
        let mut choices = Vec::new();
        for (next, used) in solver.queues.open_after(self.used) {
            choices.push((next, Self { used, ..self }));
            choices.extend(
                swappable
                    .filter(|&held| held != next)
                    .map(|held| (held, Self { used, held: Some(next), ..self })),
            );
        }
        // The last shape may come out of hold, whatever follows it.
        if (Problem { stack: self.stack, lines: self.lines }).shapes() == 1 {
            choices.extend(swappable.map(|held| (held, self)));
        }

        let mut next = Vec::new();
        let mut placements = Vec::new();
        for (kind, before) in choices {
            solver.list_placements(&self.stack, kind, &mut placements);
            for placement in placements.iter().filter(|placement| placement.top() <= self.lines) {
                let mut after = before;
                after.lines -= after.stack.place(placement);
                if !after.has_odd_part() {
                    next.push((*placement, after));
                }
            }
        }
        next.sort_by_cached_key(|(placement, after)| Reverse((after.stack.spoilt_rows(), placement.top())));
        next
    }

    /// Whether a wall cuts off some empty cells that shapes cannot fill. Two neighbouring columns are a wall if
    /// every row has a block in one of them. No cleared line can open that.
    fn has_odd_part(&self) -> bool {
        let rows = (1 << self.lines) - 1;
        let mut empty_cells = 0;
        for x in 0..WIDTH - 1 {
            empty_cells += (rows & !self.stack.0[x]).count_ones();
            if self.stack.0[x] | self.stack.0[x + 1] == rows && empty_cells % 4 != 0 {
                return true;
            }
        }
        false
    }
}
