//! The window's sense of time: sleeping while idle, and knowing the time on waking.

use std::time::Duration;

use bevy::{
    platform::time::Instant,
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
    winit::{UpdateMode, WinitSettings},
};

use crate::shell::Activity;

/// How long an idle window sleeps if nothing happens.
const IDLE_WAIT: Duration = Duration::from_millis(450);
/// Pads do not wake the window, so with one plugged in it must look more often.
const IDLE_WAIT_WITH_PAD: Duration = Duration::from_millis(50);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, read_clock_afresh.before(TimeSystems));
    app.add_systems(Last, sleep_when_idle);
}

/// Bevy takes a frame's time from the end of the one before, which is long past after a sleep or a stall.
pub(super) fn read_clock_afresh(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn sleep_when_idle(
    pads: Query<(), With<Gamepad>>,
    mut activity: ResMut<Activity>,
    mut winit: ResMut<WinitSettings>,
) {
    let mode = if activity.spend_frame() {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(if pads.is_empty() { IDLE_WAIT } else { IDLE_WAIT_WITH_PAD })
    };
    winit.focused_mode = mode;
    winit.unfocused_mode = mode;
}
