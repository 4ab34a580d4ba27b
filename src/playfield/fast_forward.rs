//! Passes over ticks in which only timers would change, so that replays check and seek quickly.

use bevy::prelude::*;

use super::{
    Clock, FallingShape, FrameClock, InputQueue, Level, Phase, frame_clock,
    garbage::Garbage,
    goal,
    gravity::{GravityTimer, Pull},
    keys::Keys,
    locking::LockTimer,
    resources::Terms,
};
use crate::rules::{Board, Goal, Handling, Levels, LockAfter, RuleSet, Shape};

/// Skips up to `most` idle ticks, and gives how many. A game's first tick is never idle.
///
/// A property test holds this to the same result as running every tick.
pub(super) fn skip(world: &mut World, most: u32) -> u32 {
    if !world.resource::<InputQueue>().is_empty() || world.resource::<Clock>().tick == 0 {
        return 0;
    }
    let phase = *world.resource::<Phase>();
    let most = if phase.is_over() { most } else { most.min(ticks_before_clock_acts(world)) };
    let ticks = match (phase, world.resource::<FallingShape>().0) {
        (Phase::Falling, Some(_)) if world.resource::<RuleSet>().frames.is_some() => most,
        (Phase::Falling, Some(shape)) => skip_falling(world, shape, most),
        (Phase::Falling, None) => 0,
        _ => skip_without_shape(world, most),
    };
    let played = if phase.is_live() { ticks } else { 0 };
    world.resource_mut::<Clock>().advance(ticks, played);
    frame_clock::advance(world, played);
    ticks
}

/// The idle ticks before the time of play makes something happen, whatever the shape is doing.
fn ticks_before_clock_acts(world: &World) -> u32 {
    let rules = world.resource::<RuleSet>();
    let mode = &world.resource::<Terms>().mode;
    let clock = world.resource::<Clock>();
    let goal = mode.goal_under(rules);

    let mut acts_in = match goal {
        Goal::Milliseconds(goal) => goal.saturating_sub(clock.ms),
        // A spawn can raise the level after its tick has looked at the goal.
        Goal::Level(_) if goal::is_reached(goal, world.resource(), clock, *world.resource()) => 0,
        _ => u32::MAX,
    };
    if mode.levels == Levels::Timed {
        acts_in = acts_in.min(rules.modes.versus_level_ms - clock.round_ms % rules.modes.versus_level_ms);
    }
    if let Some(due) = world.resource::<Garbage>().next_rise_ms {
        acts_in = acts_in.min(due.saturating_sub(clock.round_ms));
    }
    if let Some(rise) = rules.gravity.rise {
        acts_in = acts_in.min(rise.grows_in(clock.round_ms));
    }
    if let Some(frames) = &rules.frames {
        acts_in = acts_in.min(world.resource::<FrameClock>().ticks_until(1, frames));
    }
    acts_in.saturating_sub(1)
}

fn skip_without_shape(world: &mut World, most: u32) -> u32 {
    let mut ticks = most;
    if let Some(ms) = world.resource_mut::<Phase>().ms_left_mut() {
        ticks = most.min(ms.saturating_sub(1).into());
        *ms -= ticks as u16;
    }
    world.resource_mut::<Keys>().pass_time(ticks);
    ticks
}

fn skip_falling(world: &mut World, shape: Shape, most: u32) -> u32 {
    let rules = world.resource::<RuleSet>();
    let terms = world.resource::<Terms>();
    let handling = *world.resource::<Handling>();
    let board = world.resource::<Board>();
    let keys = world.resource::<Keys>();
    let lock = world.resource::<LockTimer>();
    if !keys.taps.is_empty() {
        return 0;
    }
    let pull = Pull::of(rules, terms, &handling, *world.resource::<Level>(), world.resource(), keys);
    let is_at_rest = board.supports(&shape);
    let is_locking = is_at_rest && terms.gravity;

    // Each limit is the number of ticks until the one in which something happens.
    let mut until = most.saturating_add(1);
    if let Some((side, wait)) = keys.next_shift()
        && board.fits(&shape.moved(side.offset()))
    {
        until = until.min(wait);
    }
    if let Some(pull) = pull
        && (!is_at_rest || rules.lock.after == LockAfter::Step)
    {
        until = until.min(pull.next_row_in(*world.resource::<GravityTimer>()));
    }
    if is_locking && rules.lock.after == LockAfter::Delay {
        // Rising garbage can bring a shape to rest that has no moves left.
        let has_moves = lock.moves < rules.lock.move_limit;
        until = until.min(if has_moves { rules.lock.delay_ms.saturating_sub(lock.rest_ms) } else { 0 });
    }
    let ticks = until.saturating_sub(1);
    if ticks == 0 {
        return 0;
    }
    if let Some(pull) = pull {
        pull.run(&mut world.resource_mut::<GravityTimer>(), ticks);
    }
    if is_locking {
        let mut lock = world.resource_mut::<LockTimer>();
        lock.rest_ms = lock.rest_ms.saturating_add(ticks);
    }
    world.resource_mut::<Keys>().pass_blocked_time(ticks, handling.arr_ms);
    ticks
}
