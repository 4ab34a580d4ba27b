//! Brings in the next shape, or ends the game if it has no room.

use bevy::prelude::*;

use super::{
    Ending, FallingShape, GameBegan, GameEnded, Phase, Score, ShapeQueue, ShapeSpawned,
    gravity::GravityTimer, keys::Keys, locking::LockTimer,
};
use crate::rules::{Board, Handling, RuleSet};

/// A run condition: the countdown or the pause between two shapes has run out.
pub(super) fn is_due(phase: Res<Phase>) -> bool {
    matches!(*phase, Phase::Countdown { ms: 0 } | Phase::Waiting { ms: 0 })
}

pub(super) fn spawn_shape(
    rules: Res<RuleSet>,
    handling: Res<Handling>,
    board: Res<Board>,
    score: Res<Score>,
    mut gravity: ResMut<GravityTimer>,
    mut lock: ResMut<LockTimer>,
    mut keys: ResMut<Keys>,
    mut phase: ResMut<Phase>,
    mut queue: ResMut<ShapeQueue>,
    mut falling: ResMut<FallingShape>,
    mut began: MessageWriter<GameBegan>,
    mut ended: MessageWriter<GameEnded>,
    mut spawned: MessageWriter<ShapeSpawned>,
) {
    if matches!(*phase, Phase::Countdown { .. }) {
        began.write(GameBegan);
    }
    let dealt = queue.take(&rules);
    queue.current = Some(dealt);
    let Some(shape) = rules.enter(&board, dealt) else {
        let ending = Ending::ToppedOut;
        *phase = Phase::Over(ending);
        ended.write(GameEnded { ending, score: score.0 });
        return;
    };
    *phase = Phase::Falling;
    *gravity = GravityTimer::default();
    *lock = LockTimer::for_new(&shape);
    keys.cut_ms = handling.das_cut_ms;
    falling.0 = Some(shape);
    spawned.write(ShapeSpawned { shape });
}
