//! Whether more frames are needed. While they are not, the window sleeps between events.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Activity>();
}

#[derive(Resource, Default)]
pub(crate) struct Activity {
    frames_wanted: u8,
}

impl Activity {
    /// Enough for a change to pass through a state transition, layout and the renderer.
    const SETTLING_FRAMES: u8 = 4;

    pub(crate) fn keep_awake(&mut self) {
        self.frames_wanted = Self::SETTLING_FRAMES;
    }

    /// Counts a frame, and says whether another is wanted.
    pub(crate) fn spend_frame(&mut self) -> bool {
        self.frames_wanted = self.frames_wanted.saturating_sub(1);
        self.frames_wanted > 0
    }
}
