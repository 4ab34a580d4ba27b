//! Brings in the next shape, or ends the game if it has no room.

use bevy::prelude::*;

use super::{
    Clock, Ending, FallingShape, FrameClock, GameBegan, GameEnded, Level, Phase, Score, ShapeQueue,
    ShapeSpawned, gravity::GravityTimer, keys::Keys, locking::LockTimer, resources::Terms,
};
use crate::rules::{Board, Cell, Dealt, FrameFall, Handling, Levels, RuleSet, Streak, Turn};

/// A run condition: the countdown or the pause between two shapes has run out.
pub(super) fn is_due(phase: Res<Phase>) -> bool {
    matches!(*phase, Phase::Countdown { ms: 0 } | Phase::Waiting { ms: 0 })
}

/// What comes just before a spawn.
pub(super) fn prepare_spawn(
    rules: Res<RuleSet>,
    terms: Res<Terms>,
    phase: Res<Phase>,
    lock: Res<LockTimer>,
    frame_clock: Res<FrameClock>,
    mut keys: ResMut<Keys>,
    mut level: ResMut<Level>,
    mut began: MessageWriter<GameBegan>,
) {
    if matches!(*phase, Phase::Countdown { .. }) {
        began.write(GameBegan);
    }
    if lock.has_landed && terms.mode.levels == Levels::Earned {
        level.0 = rules.level.after_spawn(level.0);
    }
    // The first shape comes before any frame has read the keys, and so does one after an undo.
    if rules.frames.as_ref().is_some_and(|frames| !frame_clock.is_frame(frames)) {
        keys.by_frames.read();
    }
}

pub(super) fn spawn_shape(
    rules: Res<RuleSet>,
    terms: Res<Terms>,
    handling: Res<Handling>,
    board: Res<Board>,
    score: Res<Score>,
    level: Res<Level>,
    streak: Res<Streak>,
    clock: Res<Clock>,
    mut gravity: ResMut<GravityTimer>,
    mut lock: ResMut<LockTimer>,
    mut keys: ResMut<Keys>,
    mut phase: ResMut<Phase>,
    mut queue: ResMut<ShapeQueue>,
    mut falling: ResMut<FallingShape>,
    mut ended: MessageWriter<GameEnded>,
    mut spawned: MessageWriter<ShapeSpawned>,
) {
    let mut dealt = queue.take(&rules);
    queue.current = Some(dealt);
    if let Some(frames) = rules.frames.as_ref().filter(|frames| frames.initial_turn) {
        dealt = turned_if_it_fits(dealt, keys.by_frames.held_turn(frames), &rules, &board);
    }
    let Some(mut shape) = rules.enter(&board, dealt, *streak) else {
        let ending = Ending::ToppedOut;
        *phase = Phase::Over(ending);
        ended.write(GameEnded { ending, score: score.0 });
        return;
    };
    if rules.frames.is_some() {
        gravity.by_frames = gravity.by_frames.for_next_shape();
        // Gravity that goes by parts of a row already acts in the frame of the spawn.
        if let FrameFall::Parts(parts) = rules.frame_fall(level.0)
            && terms.gravity
        {
            (shape, _) = board.slide(shape, Cell::DOWN, gravity.by_frames.gather(parts));
        }
    } else {
        let step_us = u64::from(rules.step_us(level.0, clock.round_ms));
        gravity.us = step_us * u64::from(rules.gravity.head_start_percent) / 100;
        keys.cut_ms = handling.das_cut_ms;
    }
    *phase = Phase::Falling;
    *lock = LockTimer::for_new(&shape);
    falling.0 = Some(shape);
    spawned.write(ShapeSpawned { shape });
}

fn turned_if_it_fits(dealt: Dealt, turn: Option<Turn>, rules: &RuleSet, board: &Board) -> Dealt {
    let Some(turn) = turn.filter(|&turn| turn != Turn::Half || rules.moves.half_turn) else { return dealt };
    let mut turned = dealt;
    turned.orientation = dealt.orientation.turned(turn);
    if board.fits(&rules.spawn(turned)) { turned } else { dealt }
}
