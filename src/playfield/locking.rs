//! Decides when the falling shape lands, and writes it into the board.

use bevy::prelude::*;

use super::{
    FallingShape, FrameClock, HoldSlot, Motion, MoveRequested, ShapeDropped, ShapeJammed, ShapeLanded,
    ShapeMoved, ShapeQueue, gravity::GravityTimer, keys::Keys, resources::Terms,
};
use crate::rules::{Board, Handling, LockAfter, RuleSet, Shape, Spin};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LockTimer {
    pub rest_ms: u32,
    /// Shifts and turns since the shape reached `lowest_row`.
    pub moves: u32,
    /// Frames at rest since the shape last fell.
    rest_frames: u32,
    /// Whether the last shape left play by landing, and not by a hold or an undo.
    pub(super) has_landed: bool,
    lowest_row: i8,
    last_motion: Option<Motion>,
}

impl LockTimer {
    pub(super) fn for_new(shape: &Shape) -> Self {
        Self { lowest_row: shape.lowest_row(), ..default() }
    }

    fn note(&mut self, moved: &ShapeMoved) {
        self.rest_ms = 0;
        self.last_motion = Some(moved.motion);
        match moved.motion {
            Motion::Shift(_) | Motion::Turn { .. } => self.moves = self.moves.saturating_add(1),
            Motion::Gravity | Motion::SoftDrop => self.rest_frames = 0,
        }
        if moved.shape.lowest_row() < self.lowest_row {
            self.lowest_row = moved.shape.lowest_row();
            self.moves = 0;
        }
    }
}

pub(super) fn lock_shape(
    mut requests: MessageReader<MoveRequested>,
    mut moves: MessageReader<ShapeMoved>,
    mut drops: MessageReader<ShapeDropped>,
    rules: Res<RuleSet>,
    terms: Res<Terms>,
    handling: Res<Handling>,
    frame_clock: Res<FrameClock>,
    mut keys: ResMut<Keys>,
    mut gravity: ResMut<GravityTimer>,
    mut hold: ResMut<HoldSlot>,
    mut queue: ResMut<ShapeQueue>,
    mut timer: ResMut<LockTimer>,
    mut board: ResMut<Board>,
    mut falling: ResMut<FallingShape>,
    mut landed: MessageWriter<ShapeLanded>,
    mut jammed: MessageWriter<ShapeJammed>,
) {
    let mut was_pulled = false;
    let mut was_pushed = false;
    for request in requests.read() {
        was_pulled |= matches!(request, MoveRequested::Gravity { .. });
        was_pushed |= matches!(request, MoveRequested::SoftDrop { .. });
    }
    let mut has_moved = false;
    let mut has_fallen = false;
    for moved in moves.read() {
        timer.note(moved);
        has_moved = true;
        has_fallen |= matches!(moved.motion, Motion::Gravity | Motion::SoftDrop);
    }
    let dropped = drops.read().last();
    let Some(shape) = falling.0.filter(|shape| board.supports(shape)) else {
        return;
    };
    if terms.gravity && !has_moved && rules.frames.is_none() {
        timer.rest_ms = timer.rest_ms.saturating_add(1);
    }
    let locks_by_itself = match rules.lock.after {
        LockAfter::Step => was_pulled || was_pushed,
        LockAfter::Blocked => (was_pulled || was_pushed) && !has_fallen,
        LockAfter::Rest if rules.frames.as_ref().is_some_and(|frames| frame_clock.is_frame(frames)) => {
            gravity.by_frames.come_to_rest();
            timer.rest_frames += u32::from(terms.gravity);
            was_pushed || timer.rest_frames >= rules.lock.rest_frames
        }
        LockAfter::Rest => false,
        LockAfter::Delay => {
            terms.gravity && (timer.rest_ms >= rules.lock.delay_ms || timer.moves >= rules.lock.move_limit)
        }
    };
    if let Some(dropped) = dropped {
        // A shape that has fallen since its last turn is no spin.
        if dropped.rows > 0 {
            timer.last_motion = None;
        }
    } else if !locks_by_itself {
        return;
    } else if rules.lock.after == LockAfter::Delay {
        keys.guard_ms = handling.drop_guard_ms;
    }
    falling.0 = None;
    if !board.fits(&shape) {
        jammed.write(ShapeJammed);
        return;
    }
    let spin = match timer.last_motion {
        Some(Motion::Turn { by_last_kick, .. }) if rules.clears.is_some() => {
            rules.spins.after_turn(&board, &shape, by_last_kick)
        }
        _ => Spin::None,
    };
    let tucked = board.covers(&shape);
    board.place(&shape);
    timer.has_landed = true;
    hold.used = false;
    queue.current = None;
    landed.write(ShapeLanded { shape, spin, tucked, pushes: gravity.by_frames.pushes });
}
