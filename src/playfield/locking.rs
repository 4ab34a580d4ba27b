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
    (mut requests, mut moves, mut drops): (
        MessageReader<MoveRequested>,
        MessageReader<ShapeMoved>,
        MessageReader<ShapeDropped>,
    ),
    (rules, terms, handling): (Res<RuleSet>, Res<Terms>, Res<Handling>),
    (mut keys, mut hold, mut queue): (ResMut<Keys>, ResMut<HoldSlot>, ResMut<ShapeQueue>),
    mut timer: ResMut<LockTimer>,
    mut board: ResMut<Board>,
    mut falling: ResMut<FallingShape>,
    mut landed: MessageWriter<ShapeLanded>,
) {
    let is_step = |request: &&MoveRequested| {
        matches!(request, MoveRequested::Gravity { .. } | MoveRequested::SoftDrop { .. })
    };
    let stepped = requests.read().filter(is_step).count() > 0;
    let moved = moves.read().inspect(|moved| timer.note(moved)).count() > 0;
    let dropped = drops.read().last();
    let Some(shape) = falling.0.filter(|shape| board.supports(shape)) else {
        return;
    };
    timer.rest_ms = timer.rest_ms.saturating_add(u32::from(!moved && terms.gravity));
    match (dropped, rules.lock.after) {
        (Some(drop), _) if drop.rows > 0 => timer.last_motion = None,
        (Some(_), _) => {}
        (None, LockAfter::Step) if stepped => {}
        (None, LockAfter::Delay)
            if terms.gravity
                && (timer.rest_ms >= rules.lock.delay_ms || timer.moves >= rules.lock.move_limit) =>
        {
            keys.guard_ms = handling.drop_guard_ms;
        }
        (None, _) => return,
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
