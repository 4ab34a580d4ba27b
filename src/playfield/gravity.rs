//! The timer that makes a shape fall.

use bevy::prelude::*;

use super::{
    Clock, FallingShape, FrameClock, Level, Motion, MoveRequested, frame_fall::FallTimer, keys::Keys,
    resources::Terms,
};
use crate::rules::{Handling, RuleSet};

const TICK_US: u64 = 1000;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct GravityTimer {
    /// Microseconds gathered towards the next row.
    pub(super) us: u64,
    /// Rules that run by frames use this instead.
    pub(super) by_frames: FallTimer,
}

/// How fast the shape is being pulled down.
#[derive(Clone, Copy)]
pub(super) struct Pull {
    step_us: u64,
    /// What each tick gathers. Without it, the shape falls all the way at once.
    us_a_tick: Option<u64>,
}

impl Pull {
    /// There is none while gravity is off and soft drop is not held.
    pub(super) fn of(
        rules: &RuleSet,
        terms: &Terms,
        handling: &Handling,
        level: Level,
        clock: &Clock,
        keys: &Keys,
    ) -> Option<Self> {
        let factor = if keys.soft_drop { handling.soft_drop_factor } else { 1 };
        let us_a_tick = (factor > 0).then_some(TICK_US * u64::from(factor));
        (terms.gravity || keys.soft_drop)
            .then(|| Self { step_us: rules.step_us(level.0, clock.round_ms).into(), us_a_tick })
    }

    /// Runs the timer, and gives the rows that fall due.
    pub(super) fn run(self, timer: &mut GravityTimer, ticks: u32) -> u8 {
        // The remainder is capped, so that a step time tuned down does not drop the shape many rows.
        let gathered = timer.us.min(self.step_us) + self.us_a_tick.unwrap_or(0) * u64::from(ticks);
        timer.us = gathered % self.step_us;
        match self.us_a_tick {
            Some(_) => u8::try_from(gathered / self.step_us).unwrap_or(u8::MAX),
            None => u8::MAX,
        }
    }

    /// The ticks until the one in which a row next falls due.
    pub(super) fn next_row_in(self, timer: GravityTimer) -> u32 {
        self.us_a_tick.map_or(0, |us_a_tick| self.step_us.saturating_sub(timer.us).div_ceil(us_a_tick) as u32)
    }
}

pub(super) fn pull_shape(
    rules: Res<RuleSet>,
    terms: Res<Terms>,
    handling: Res<Handling>,
    level: Res<Level>,
    clock: Res<Clock>,
    falling: Res<FallingShape>,
    keys: Res<Keys>,
    mut timer: ResMut<GravityTimer>,
    mut moves: MessageMutator<MoveRequested>,
) {
    if rules.frames.is_some() {
        moves.clear();
        return;
    }
    let pull = Pull::of(&rules, &terms, &handling, *level, &clock, &keys);
    let mut was_soft_dropped = false;
    for request in moves.read() {
        match *request {
            MoveRequested::SoftDrop { .. } => was_soft_dropped = true,
            MoveRequested::Shift { side, columns: u8::MAX } if handling.fall_at_each_column => {
                // Each column is given a tick's fall, as it would have with a repeat time of 1.
                let rows = pull.map_or(0, |pull| pull.run(&mut GravityTimer::default(), 1));
                let fall = if keys.soft_drop { Motion::SoftDrop } else { Motion::Gravity };
                *request = MoveRequested::FallingSlide { side, rows, fall };
            }
            _ => {}
        }
    }
    if was_soft_dropped {
        timer.us = 0;
        return;
    }
    let Some(pull) = pull.filter(|_| falling.is_some()) else { return };
    let rows = pull.run(&mut timer, 1);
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

/// Gravity's part of a frame, under rules that run by frames.
pub(super) fn pull_shape_for_frame(
    rules: Res<RuleSet>,
    terms: Res<Terms>,
    level: Res<Level>,
    clock: Res<FrameClock>,
    falling: Res<FallingShape>,
    keys: Res<Keys>,
    mut timer: ResMut<GravityTimer>,
    mut moves: MessageWriter<MoveRequested>,
) {
    if let Some(frames) = &rules.frames
        && falling.is_some()
    {
        let fall = rules.frame_fall(level.0);
        moves.write_batch(timer.by_frames.run(frames, fall, terms.gravity, &keys.by_frames, clock.frame));
    }
}
