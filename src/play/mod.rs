//! A falling-block game in progress: how it starts, its clock, its pause, and what tuning does to it.

mod game;
mod keys;
mod retune;
mod start;
mod stopwatch;
mod ticks;

use bevy::prelude::*;

pub use game::{Game, Status};
pub(crate) use keys::Resume;
pub use start::StartGame;
pub(crate) use stopwatch::Stopwatch;

use crate::shell::{Frame, Screen};

pub(crate) fn plugin(app: &mut App) {
    let playing = || in_state(Screen::Play).and_then(resource_exists::<Game>);
    app.add_message::<StartGame>()
        .add_message::<Resume>()
        .add_systems(Update, keys::obey_controls.in_set(Frame::Control).run_if(playing()))
        .add_systems(
            Update,
            (
                start::start_game,
                (keys::resume, retune::follow_tuning, ticks::run_game).chain().run_if(playing()),
            )
                .chain()
                .in_set(Frame::Advance),
        );
}
