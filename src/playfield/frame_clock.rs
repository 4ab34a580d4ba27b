//! Counts the frames of a rule set that runs by frames.

use bevy::prelude::*;

use super::Phase;
use crate::rules::{FrameRules, RuleSet};

/// Each tick adds the frames in 1000 seconds to a sum, and a frame takes this much off it.
const FRAME: u32 = 1_000_000;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FrameClock {
    sum: u32,
    /// The first shape spawns in frame 0.
    pub frame: u32,
    pub(super) spawn_frame: u32,
}

impl FrameClock {
    /// Whether the tick that is running is a frame.
    pub(super) fn is_frame(&self, frames: &FrameRules) -> bool {
        self.frame > 0 && self.sum < frames.per_1000_s
    }

    /// The ticks until the one that is this many frames on.
    pub(crate) fn ticks_until(&self, frames_on: u32, frames: &FrameRules) -> u32 {
        let needed = (u64::from(frames_on) * u64::from(FRAME)).saturating_sub(self.sum.into());
        needed.div_ceil(frames.per_1000_s.into()).try_into().unwrap_or(u32::MAX)
    }

    /// Runs `tick`, which is then no frame and brings the next one no nearer.
    pub(crate) fn hold_back(world: &mut World, tick: impl FnOnce(&mut World)) {
        let sum = std::mem::take(&mut world.resource_mut::<Self>().sum);
        tick(world);
        world.resource_mut::<Self>().sum = sum;
    }
}

/// Lets ticks of play go by, of which only the last may be a frame.
pub(super) fn advance(world: &mut World, ticks: u32) {
    let Some(per_1000_s) = world.resource::<RuleSet>().frames.as_ref().map(|frames| frames.per_1000_s) else {
        return;
    };
    let mut clock = world.resource_mut::<FrameClock>();
    clock.sum += ticks * per_1000_s;
    if clock.sum >= FRAME {
        clock.sum -= FRAME;
        clock.frame += 1;
    }
}

/// A run condition: the rules run by frames, and this tick is one.
pub(super) fn is_frame(rules: Res<RuleSet>, clock: Res<FrameClock>, phase: Res<Phase>) -> bool {
    phase.is_live() && rules.frames.as_ref().is_some_and(|frames| clock.is_frame(frames))
}
