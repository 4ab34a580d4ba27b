//! Takes from a review the mistakes that teach, and keeps them as puzzles that need no replay.

use std::sync::Arc;

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};
use serde::{Deserialize, Serialize};

use super::{Feat, Progress};
use crate::{
    bot::{Aim, Hold},
    coach::{Decision, Grade, Review, Verdict, good_placements},
    exercise::{Drawn, Exercise, Habit, Objective},
    replay::Replay,
    rules::{Board, Cell, Collapse, RuleSet, ShapeKind, Streak, WIDTH},
    shell::{Activity, Frame},
    tasks,
};

const MOST_A_GAME: usize = 3;
/// Of a game's worst faults, how many are looked at for them.
const FAULTS_LOOKED_AT: usize = 10;
/// With more good answers than this, there is no one move to learn.
const MOST_ANSWERS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, record_studies.in_set(Frame::Advance));
}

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
    async fn of(shape: usize, decision: &Decision, verdict: &Verdict, aim: Aim) -> Option<Self> {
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

/// The name on an imported side, unless the player has said that it is theirs.
pub(crate) fn owner_in_doubt(replay: &Replay, progress: &Progress) -> Option<String> {
    let name = replay.origin.as_ref()?.names.first().cloned().flatten().unwrap_or_default();
    (!progress.names.contains(&name)).then_some(name)
}

/// Spawn one to have it recorded when it is done.
#[derive(Component)]
pub(crate) struct Study(Task<Feat>);

impl Study {
    /// Of a review that is done. There is none for someone else's game, or for one that has been studied.
    pub(crate) fn of(review: &Review, progress: &Progress) -> Option<Self> {
        let replay = &review.replay;
        let is_own = if replay.origin.is_some() {
            owner_in_doubt(replay, progress).is_none()
        } else {
            replay.part.side == 0
        };
        let game = format!("{}, seed {}, {}", replay.header.started, replay.setup().seed, replay.part);
        let shapes = review.decisions.len();
        if !is_own || shapes <= progress.reviewed.get(&game).copied().unwrap_or(0) {
            return None;
        }
        let verdicts = review
            .faults_that_teach()
            .into_iter()
            .filter_map(|shape| Some((shape, review.verdict(shape)?.clone())));
        let faults: Vec<_> =
            verdicts.filter(|(_, verdict)| verdict.grade >= Grade::Mistake).take(FAULTS_LOOKED_AT).collect();
        let decisions = review.decisions.clone();
        let aim = review.aim();
        let habit = review.habit();
        Some(Self(tasks::spawn(async move {
            let mut mistakes = Vec::new();
            for (shape, verdict) in faults {
                if mistakes.len() < MOST_A_GAME {
                    mistakes.extend(Mistake::of(shape, &decisions[shape], &verdict, aim).await);
                }
            }
            Feat::Review { game, shapes, habit, mistakes }
        })))
    }
}

fn record_studies(
    mut studies: Query<(Entity, &mut Study)>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    for (entity, mut study) in &mut studies {
        activity.keep_awake();
        if let Some(feat) = check_ready(&mut study.0) {
            commands.entity(entity).despawn();
            commands.trigger(feat);
        }
    }
}
