//! A mistake from one of the player's games, kept as a puzzle that needs no replay.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    bot::{Aim, Hold},
    coach::{Decision, Verdict, good_placements},
    exercise::{Drawn, Exercise, Habit, Objective},
    rules::{Board, Cell, Collapse, RuleSet, ShapeKind, Streak, WIDTH},
};

/// With more good answers than this, there is no one move to learn.
const MOST_ANSWERS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct MistakeId {
    pub game: String,
    pub shape: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mistake {
    /// Its place in its game, from 0.
    pub shape: usize,
    board: Vec<String>,
    queue: Vec<ShapeKind>,
    has_hold: bool,
    held: Option<ShapeKind>,
    streak: Streak,
    incoming: u8,
    pub habit: Habit,
    pub played: [Cell; 4],
    /// Where a shape may go.
    good: Vec<[Cell; 4]>,
    /// The coach's better line.
    line: Vec<Drawn>,
}

impl Mistake {
    /// There is none unless it has a few good answers, which the modern rules allow.
    pub(super) async fn of(shape: usize, decision: &Decision, verdict: &Verdict, aim: Aim) -> Option<Self> {
        let situation = &decision.situation;
        let good = good_placements(decision, verdict.best, aim).await;
        let mistake = Self {
            shape,
            board: decision.before.board.coloured_picture(),
            queue: situation.queue.clone(),
            has_hold: situation.hold != Hold::Off,
            held: decision.before.hold.shape.map(|held| held.kind),
            streak: situation.streak,
            incoming: situation.pending,
            habit: verdict.reason.as_ref()?.habit(),
            played: decision.played.cells(),
            good: good.iter().map(|placement| placement.cells()).collect(),
            line: verdict.line.steps.iter().map(|step| Drawn::from(&step.placement)).collect(),
        };
        let is_clear = good.len() <= MOST_ANSWERS && !mistake.good.contains(&mistake.played);
        (is_clear && situation.rules.lines.collapse == Collapse::Rows && mistake.exercise().is_some())
            .then_some(mistake)
    }

    /// There is none if its line cannot be played under the modern rules.
    pub(crate) fn exercise(&self) -> Option<Arc<Exercise>> {
        let board = Board::from_picture(RuleSet::modern().board.height, &self.board).ok()?;
        let exercise = Exercise {
            hold: if self.has_hold { Hold::Ready(self.held) } else { Hold::Off },
            streak: self.streak,
            incoming: self.incoming,
            ..Exercise::new(board, self.queue.clone(), Objective::OneOf(self.good.clone()))
        };
        let is_on_board = self.played.iter().all(|cell| (0..WIDTH as i8).contains(&cell.x) && cell.y >= 0);
        exercise.answered_by(&self.line).ok().filter(|it| is_on_board && !it.answer.is_empty()).map(Arc::new)
    }
}
