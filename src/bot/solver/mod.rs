//! The exact perfect-clear solver: which of some queues can clear a board, and one way to do it.
//!
//! A low board is tiled first (`tilings`), and only then is an order looked for (`orders`). A tall one has too many
//! tilings, and is searched shape by shape (`tall`).

mod chance;
mod grid;
mod orders;
mod pattern;
mod problem;
mod queues;
mod state;
mod tall;
mod tilings;

pub(crate) use chance::Chance;
pub(crate) use pattern::Pattern;
pub(crate) use problem::{Holding, MOST_LINES, Problem};
pub(crate) use queues::Queues;
pub(crate) use state::Solver;

impl Solver {
    /// Marks the queues that solve a problem. `report` is told the share of the search that is done.
    pub(crate) async fn solve(&mut self, problem: Problem, report: impl FnMut(f64)) {
        if problem.lines == 0 {
            self.queues.mark_solved(Queues::ROOT);
        } else if problem.lines <= grid::ROWS {
            tilings::search(self, problem, report).await;
        } else {
            tall::search(self, problem, report).await;
        }
    }
}
