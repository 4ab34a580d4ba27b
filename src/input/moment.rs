//! When an input happened, as nearly as that is known.

use std::time::Duration;

use bevy::prelude::*;

/// A span of the app's real time. Bevy's messages carry no time, so it is usually a whole frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub earliest: Duration,
    pub latest: Duration,
}

impl Moment {
    pub(crate) fn exactly(time: Duration) -> Self {
        Self { earliest: time, latest: time }
    }

    pub(crate) fn since_last_frame(time: &Time<Real>) -> Self {
        Self { earliest: time.elapsed().saturating_sub(time.delta()), latest: time.elapsed() }
    }
}
