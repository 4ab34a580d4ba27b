//! The timer that makes a shape fall.

use bevy::prelude::*;

use super::{FallingShape, Level, MoveRequested, keys::Keys, resources::Terms};
use crate::rules::{Handling, RuleSet};

pub(super) const TICK_US: u64 = 1000;

/// Microseconds gathered towards the next row.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct GravityTimer(pub u64);

pub(super) fn pull_shape(
    rules: Res<RuleSet>,
    terms: Res<Terms>,
    handling: Res<Handling>,
    level: Res<Level>,
    falling: Res<FallingShape>,
    keys: Res<Keys>,
    mut timer: ResMut<GravityTimer>,
    mut moves: MessageMutator<MoveRequested>,
) {
    let soft_drops = moves.read().filter(|request| matches!(request, MoveRequested::SoftDrop { .. }));
    if soft_drops.count() > 0 {
        timer.0 = 0;
        return;
    }
    if falling.is_none() || !(terms.gravity || keys.soft_drop) {
        return;
    }
    let step = u64::from(rules.step_us(level.0));
    let factor = if keys.soft_drop { handling.soft_drop_factor } else { 1 };
    // The remainder is capped, so that a step time tuned down does not drop the shape many rows.
    let gathered = timer.0.min(step) + TICK_US * u64::from(factor);
    timer.0 = gathered % step;
    let rows = match factor {
        0 => u8::MAX,
        _ => u8::try_from(gathered / step).unwrap_or(u8::MAX),
    };
    if rows > 0 {
        if keys.soft_drop {
            moves.write(MoveRequested::SoftDrop { rows });
        } else {
            moves.write(MoveRequested::Gravity { rows });
        }
        // Its own request must not look like a key's on the next tick.
        moves.clear();
    }
}
