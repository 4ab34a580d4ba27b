//! Which faults are worth playing again, and which answers to them are good.

use super::{Basis, Cost, Decision, Review, cost::INACCURACY};
use crate::bot::{Aim, Budget, Placement, Search};

/// With a higher stack, and the garbage on its way, the harm was done long before.
const HIGHEST_STACK: u8 = 12;
const LOOK: Budget = Budget { nodes: 24_000, depth: 6 };
/// Of the bot's choices, how many get a search of their own.
const CHOICES_COMPARED: usize = 6;

impl Review {
    /// The places of the faults that came early enough to matter, the worst first.
    pub(crate) fn faults_that_teach(&self) -> Vec<usize> {
        let mut faults: Vec<_> =
            self.faults().filter(|(_, verdict)| verdict.basis == Basis::Compared).collect();
        faults.retain(|&(shape, _)| {
            let situation = &self.decisions[shape].situation;
            situation.stack.height() + situation.pending <= HIGHEST_STACK
        });
        faults.sort_by_key(|(_, verdict)| std::cmp::Reverse(verdict.loss));
        faults.into_iter().map(|(shape, _)| shape).collect()
    }
}

/// The placements that would have been no fault, beside the coach's own, which comes first.
pub(crate) async fn good_placements(decision: &Decision, best: Placement, aim: Aim) -> Vec<Placement> {
    let situation = &decision.situation;
    let search = Search::new(situation, aim, LOOK);
    let mut good = vec![best];
    let Some(standard) = search.best_after(&[best]).await else { return good };
    let covered = |placement: &Placement| situation.stack.newly_covered(placement).len();
    for choice in search.run().await.into_iter().take(CHOICES_COMPARED) {
        let placement = choice.placement;
        if good.iter().chain([&decision.played]).all(|known| known.cells() != placement.cells())
            && let Some(line) = search.best_after(&[placement]).await
            && line.line.len() == standard.line.len()
        {
            let gap = (standard.value - line.value).max(0);
            if Cost::of_gap(aim, gap, standard.value, covered(&placement) > covered(&best)).loss()
                < INACCURACY
            {
                good.push(placement);
            }
        }
    }
    good
}
