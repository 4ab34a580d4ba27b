//! Swaps the falling shape with the hold slot.

use bevy::prelude::*;

use super::{FallingShape, HoldSlot, Phase, ShapeHeld, ShapeQueue};
use crate::rules::RuleSet;

/// The shape that comes out goes to the front of the queue, and spawns later in this tick.
pub(super) fn swap_shape(
    rules: Res<RuleSet>,
    mut slot: ResMut<HoldSlot>,
    mut falling: ResMut<FallingShape>,
    mut queue: ResMut<ShapeQueue>,
    mut phase: ResMut<Phase>,
    mut held: MessageWriter<ShapeHeld>,
) {
    if !rules.deal.hold || slot.used {
        return;
    }
    let Some(shape) = falling.0.take() else {
        return;
    };
    if let Some(earlier) = std::mem::replace(&mut slot.shape, queue.current.take()) {
        queue.set.push_front(earlier);
    }
    slot.used = true;
    *phase = Phase::Waiting { ms: 0 };
    held.write(ShapeHeld { shape });
}
