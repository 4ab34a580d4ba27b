//! When keys really moved, on a platform that says so. Bevy's key messages carry no time.

use std::{collections::VecDeque, time::Duration};

use bevy::{
    input::{ButtonState, keyboard::KeyboardInput},
    platform::time::Instant,
    prelude::*,
};

use super::moment::Moment;

/// A time from this long before the frame belongs to a key that never reached the game.
const LONGEST_WAIT_FOR_MESSAGE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug)]
pub(crate) struct KeyTime {
    pub key: KeyCode,
    pub state: ButtonState,
    pub at: Instant,
}

/// The times that are waiting for their key messages, oldest first.
#[derive(Resource, Default)]
pub(crate) struct KeyTimes(VecDeque<KeyTime>);

impl KeyTimes {
    #[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only X11 gives times"))]
    pub(crate) fn push(&mut self, key_time: KeyTime) {
        self.0.push_back(key_time);
    }

    /// The moment of a key message: exact if its time is here, and otherwise the whole frame.
    pub(super) fn moment_of(&mut self, message: &KeyboardInput, time: &Time<Real>) -> Moment {
        let frame = Moment::since_last_frame(time);
        let Some(now) = time.last_update() else { return frame };
        let age = |key_time: &KeyTime| now.saturating_duration_since(key_time.at);
        self.0.retain(|key_time| age(key_time) < time.delta() + LONGEST_WAIT_FOR_MESSAGE);

        let is_its_time =
            |key_time: &KeyTime| key_time.key == message.key_code && key_time.state == message.state;
        let Some(index) = self.0.iter().position(is_its_time) else { return frame };
        let age = age(&self.0[index]).min(time.delta());
        self.0.drain(..=index);
        Moment::exactly(frame.latest.saturating_sub(age))
    }
}
