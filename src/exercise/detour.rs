//! Looks for a way to an exercise's goal, once the player has left its answer.

use std::cmp::Reverse;

use super::{Goal, Miss, Objective, Opening, Standing, Trial};
use crate::{
    bot::{Placement, Turns, solver::Problem},
    rules::ShapeKind,
    tasks,
};

/// Enough to try every way of placing two shapes.
const MOST_POSITIONS: usize = 1200;

impl Trial {
    /// The next shapes of some answer from here, as far as one is known, or else how the try has ended.
    pub(crate) async fn way_on(self) -> Result<Vec<Placement>, Standing> {
        let rest_of_answer = self.rest_of_answer();
        match &self.exercise.objective {
            _ if !rest_of_answer.is_empty() => Ok(rest_of_answer.into()),
            Objective::Build { .. } => self.way_through_opener().await,
            Objective::Reach(goal) if *goal == (Goal { perfect: true, ..Goal::default() }) => {
                let problems = Problem::all_within(self.now.stack, self.shapes_left().unwrap_or(0));
                self.now.perfect_clear(&problems).await.ok_or(Standing::Missed(Miss::NoPerfectClear))
            }
            Objective::Reach(_) => find(&self).await.ok_or(Standing::Missed(Miss::NoWayOn)),
            Objective::OneOf(_) => Ok(Vec::new()),
        }
    }

    async fn way_through_opener(&self) -> Result<Vec<Placement>, Standing> {
        match Opening::furthest(&self.openings, &self.now).await {
            (1.., placements) => Ok(placements),
            // It is no fault of the player's if the next bag does not allow the next board.
            _ if self.openings.iter().any(Opening::is_between_bags) => Err(Standing::Won),
            _ if self.is_at_perfect_clear() => Err(Standing::Missed(Miss::NoPerfectClear)),
            _ => Err(Standing::Missed(Miss::WrongOrder)),
        }
    }
}

/// The placements that are left to make. It is `None` only if there is surely no way, and empty if the search gave up.
async fn find(from: &Trial) -> Option<Vec<Placement>> {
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
