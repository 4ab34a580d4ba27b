//! Pauses and resumes.

use bevy::prelude::*;

use super::ticks::{ControlPressed, GameClock};
use crate::{input::Interrupted, shell::PlayState, storage::Control};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pause_on_its_key);
    app.add_observer(pause_when_interrupted.run_if(in_state(PlayState::Running)));
    app.add_observer(resume);
}

/// Asks for a paused game to go on.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct Resume;

fn pause_on_its_key(
    pressed: On<ControlPressed>,
    mut clock: ResMut<GameClock>,
    mut next: ResMut<NextState<PlayState>>,
) {
    if pressed.control == Control::Pause {
        // The rest of this frame is not the game's.
        clock.stop();
        next.set(PlayState::Paused);
    }
}

fn pause_when_interrupted(
    _: On<Interrupted>,
    mut clock: ResMut<GameClock>,
    mut next: ResMut<NextState<PlayState>>,
) {
    clock.stop();
    next.set(PlayState::Paused);
}

fn resume(
    _: On<Resume>,
    time: Res<Time<Real>>,
    mut clock: ResMut<GameClock>,
    mut next: ResMut<NextState<PlayState>>,
) {
    clock.start(time.elapsed());
    next.set(PlayState::Running);
}
