//! The solver's answers about a game in progress.

use super::{
    Holding, Pattern, Problem, Queues, Solver, grid,
    pattern::{Slot, draw},
};
use crate::{
    bot::{Hold, Placement, Situation, kinds::Kinds},
    rules::Collapse,
};

/// A perfect clear that is further off is not looked for.
const MOST_SHAPES: usize = 10;
const USUAL_LINES: u8 = 4;
/// More would take minutes.
const MOST_QUEUES: u32 = 20_000;

/// Of the orders in which the shapes can still come, how many allow a perfect clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chance {
    pub solved: u32,
    pub queues: u32,
}

impl Situation {
    /// The lowest perfect clear that the count of blocks allows, and any other of up to four lines.
    pub(crate) fn perfect_clears_in_sight(&self) -> Vec<Problem> {
        let mut problems = Problem::all_within(self.stack, MOST_SHAPES);
        let highest = problems.first().map_or(0, |lowest| lowest.lines.clamp(USUAL_LINES, grid::ROWS));
        problems.retain(|problem| problem.lines <= highest);
        problems
    }

    /// A way to solve one of the problems with the shapes that are known.
    pub(crate) async fn perfect_clear(&self, problems: &[Problem]) -> Option<Vec<Placement>> {
        let mut solver = self.solver(Vec::new(), problems)?;
        for &problem in problems {
            solver.solve(problem, |_| {}).await;
        }
        let mut now = self.clone();
        let mut placements = Vec::new();
        for found in solver.solution? {
            let placement = now.placement_at(found.kind, found.cells())?;
            now.play(&placement).ok()?;
            placements.push(placement);
        }
        Some(placements)
    }

    pub(crate) async fn perfect_chance(&self, problems: &[Problem]) -> Option<Chance> {
        let mut unseen = Vec::new();
        unseen.extend(self.bag.into_iter().flat_map(|bag| draw(bag.0, bag.0.len())));
        while unseen.len() <= MOST_SHAPES {
            unseen.extend(draw(Kinds::ALL, if self.bag.is_some() { Kinds::ALL.len() } else { 1 }));
        }
        let mut solver =
            self.solver(unseen, problems).filter(|solver| solver.queues.total() <= MOST_QUEUES)?;
        for &problem in problems {
            solver.solve(problem, |_| {}).await;
        }
        Some(Chance { solved: solver.queues.solved(), queues: solver.queues.total() })
    }

    fn solver(&self, unseen: Vec<Slot>, problems: &[Problem]) -> Option<Solver> {
        let holding = match self.hold {
            Hold::Off => Holding::Off,
            Hold::Ready(_) => Holding::On,
            Hold::Used(_) => Holding::JustUsed,
        };
        let held = self.hold.shape();
        let known = held.iter().chain(&self.queue).flat_map(|&kind| draw(kind.into(), 1));
        let shapes = problems.iter().map(Problem::shapes).max()?;
        let queues =
            Queues::of(&Pattern(vec![known.chain(unseen).collect()]), holding.shapes_seen(shapes)).ok()?;
        Solver::new(&self.rules, self.turns, holding, queues)
            .filter(|_| self.rules.lines.collapse == Collapse::Rows)
    }
}
