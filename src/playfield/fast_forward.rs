//! Passes over ticks in which only timers would change, so that replays check and seek quickly.

use bevy::prelude::*;

use super::{
    Clock, FallingShape, InputQueue, Level, Phase,
    gravity::{GravityTimer, TICK_US},
    keys::Keys,
    locking::LockTimer,
    resources::Terms,
};
use crate::rules::{Board, Goal, LockAfter, Mode, RuleSet};

/// Skips up to `most` idle ticks, and gives how many. It must follow a tick that was really run.
///
/// A property test holds this to the same result as running every tick.
pub(super) fn skip(world: &mut World, most: u32) -> u32 {
    let keys = world.resource::<Keys>();
    if !world.resource::<InputQueue>().is_empty() || !keys.taps.is_empty() || keys.soft_drop {
        return 0;
    }
    let ticks = match *world.resource::<Phase>() {
        Phase::Over(_) => most,
        Phase::Falling => skip_falling(world, most),
        Phase::Countdown { .. } | Phase::Clearing { .. } | Phase::Waiting { .. } => return 0,
    };
    let played = if world.resource::<Phase>().is_live() { ticks } else { 0 };
    world.resource_mut::<Clock>().advance(ticks, played);
    world.resource_mut::<Keys>().pass_time(ticks.try_into().unwrap_or(u16::MAX));
    ticks
}

fn skip_falling(world: &mut World, most: u32) -> u32 {
    let rules = world.resource::<RuleSet>();
    let terms = world.resource::<Terms>();
    let clock = world.resource::<Clock>();
    // Each limit is the number of ticks until the one in which something happens.
    let mut until = most.saturating_add(1);
    if let Some(wait) = world.resource::<Keys>().next_shift_in() {
        until = until.min(wait.into());
    }
    if let Goal::Milliseconds(goal) = terms.mode.goal(&rules.modes) {
        until = until.min(goal.saturating_sub(clock.ms));
    }
    if terms.mode == Mode::Versus {
        until = until.min(rules.modes.versus_level_ms - clock.round_ms % rules.modes.versus_level_ms);
    }
    if !terms.gravity {
        return until.saturating_sub(1);
    }
    let step = u64::from(rules.step_us(world.resource::<Level>().0));
    until = until.min(step.saturating_sub(world.resource::<GravityTimer>().0).div_ceil(TICK_US) as u32);
    let rests =
        world.resource::<FallingShape>().is_some_and(|shape| world.resource::<Board>().supports(&shape));
    if rests && rules.lock.after == LockAfter::Delay {
        until = until.min(rules.lock.delay_ms.saturating_sub(world.resource::<LockTimer>().rest_ms));
    }
    let ticks = until.saturating_sub(1);
    world.resource_mut::<GravityTimer>().0 += u64::from(ticks) * TICK_US;
    if rests {
        let mut lock = world.resource_mut::<LockTimer>();
        lock.rest_ms = lock.rest_ms.saturating_add(ticks);
    }
    ticks
}
