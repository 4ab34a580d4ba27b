//! Looks for a way to a task's goal, once the player has left its answer.

use std::cmp::Reverse;

use super::{Standing, Trial};
use crate::{
    bot::{Placement, Turns},
    rules::ShapeKind,
    tasks,
};

/// Enough to try every way of placing two shapes.
const MOST_POSITIONS: usize = 1200;

/// The placements that are left to make. It is `None` only if there is surely no way, and empty if the search gave up.
pub(super) async fn find(from: &Trial) -> Option<Vec<Placement>> {
    let mut open = vec![from.clone()];
    for _ in 0..MOST_POSITIONS {
        let trial = open.pop()?;
        let waiting = open.len();
        for placement in choices(&trial) {
            let mut after = trial.clone();
            match after.land(placement) {
                Standing::Won => return Some(after.placed.split_off(from.placed.len())),
                Standing::Open => open.push(after),
                Standing::Missed(_) => {}
            }
        }
        // The tidiest stack is tried first.
        open[waiting..]
            .sort_by_key(|after| Reverse((after.now.stack.spoilt_rows(), after.now.stack.height())));
        tasks::end_slice().await;
    }
    Some(Vec::new())
}

fn choices(trial: &Trial) -> Vec<Placement> {
    let now = &trial.now;
    let mut placements = Vec::new();
    for kind in ShapeKind::ALL.into_iter().filter(|&kind| now.can_have(kind)) {
        placements.extend(now.stack.placements(&now.rules, kind, Turns::WithHalves).unwrap_or_default());
    }
    placements
}
