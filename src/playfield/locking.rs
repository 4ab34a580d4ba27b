//! Decides when the falling shape lands, and writes it into the board.

use bevy::prelude::*;

use super::{
    FallingShape, HoldSlot, Motion, MoveRequested, ShapeDropped, ShapeLanded, ShapeMoved, ShapeQueue,
    keys::Keys, resources::Terms,
};
use crate::rules::{Board, Handling, LockAfter, RuleSet, Shape, Spin};

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LockTimer {
    pub rest_ms: u32,
    /// Shifts and turns since the shape reached `lowest_row`.
    pub moves: u32,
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
        if matches!(moved.motion, Motion::Shift(_) | Motion::Turn { .. }) {
            self.moves = self.moves.saturating_add(1);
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
    mut keys: ResMut<Keys>,
    mut hold: ResMut<HoldSlot>,
    mut queue: ResMut<ShapeQueue>,
    mut timer: ResMut<LockTimer>,
    mut board: ResMut<Board>,
    mut falling: ResMut<FallingShape>,
    mut landed: MessageWriter<ShapeLanded>,
) {
    let is_step = |request: &&MoveRequested| {
        matches!(request, MoveRequested::Gravity { .. } | MoveRequested::SoftDrop { .. })
    };
    let stepped = requests.read().filter(is_step).count() > 0;
    let mut has_moved = false;
    for moved in moves.read() {
        timer.note(moved);
        has_moved = true;
    }
    let dropped = drops.read().last();
    let Some(shape) = falling.0.filter(|shape| board.supports(shape)) else {
        return;
    };
    if terms.gravity && !has_moved {
        timer.rest_ms = timer.rest_ms.saturating_add(1);
    }
    let locks_by_itself = match rules.lock.after {
        LockAfter::Step => stepped,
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
    let spin = match timer.last_motion {
        Some(Motion::Turn { by_last_kick, .. }) if rules.clears.is_some() => {
            Spin::after_turn(&board, &shape, by_last_kick)
        }
        _ => Spin::None,
    };
    let tucked = board.covers(&shape);
    board.place(&shape);
    falling.0 = None;
    hold.used = false;
    queue.current = None;
    landed.write(ShapeLanded { shape, spin, tucked });
}
