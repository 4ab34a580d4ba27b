//! Time as transitions see it. It keeps the window awake for them, and stands still under Reduce motion.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{shell::Activity, storage::Settings};

/// The frame after a sleep is long, and must not skip a whole transition.
const LONGEST_STEP_MS: f32 = 50.0;

#[derive(SystemParam)]
pub(crate) struct Animator<'w> {
    time: Res<'w, Time<Real>>,
    settings: Res<'w, Settings>,
    activity: ResMut<'w, Activity>,
}

impl Animator<'_> {
    pub(crate) fn is_still(&self) -> bool {
        self.settings.reduce_motion
    }

    /// Moves `progress` towards 1, which takes `ms` in all, and gives it eased so as to end softly.
    pub(crate) fn advance(&mut self, progress: &mut f32, ms: u16) -> f32 {
        if *progress < 1.0 {
            self.activity.keep_awake();
            let step = (self.time.delta_secs() * 1000.0).min(LONGEST_STEP_MS) / f32::from(ms);
            *progress = if self.is_still() || ms == 0 { 1.0 } else { (*progress + step).min(1.0) };
        }
        EaseFunction::CubicOut.sample_clamped(*progress)
    }
}
