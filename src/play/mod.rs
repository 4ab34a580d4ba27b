//! A falling-block game in progress: how it starts, its clock, its pause, its recording and its undo.

mod carry_on;
mod game;
mod hint;
mod keys;
mod practice;
mod recording;
mod retune;
mod rival;
mod sandbox;
mod start;
mod stopwatch;
mod ticks;

use bevy::{prelude::*, window::ExitSystems};

pub(crate) use carry_on::CarryOn;
pub use game::{Game, Status};
pub(crate) use hint::Advice;
pub(crate) use keys::Resume;
pub(crate) use practice::Tool;
pub(crate) use sandbox::Sandbox;
pub use start::StartGame;
pub(crate) use stopwatch::Stopwatch;

use crate::{
    shell::{Frame, Screen},
    storage::FlushOnExit,
};

pub(crate) fn plugin(app: &mut App) {
    let playing = || in_state(Screen::Play).and_then(resource_exists::<Game>);
    app.add_message::<StartGame>()
        .add_message::<Resume>()
        .add_message::<Tool>()
        // A game that is asked for at launch opens without a frame of the menu.
        .add_systems(Startup, start::start_game)
        .add_systems(OnExit(Screen::Play), recording::put_aside)
        .add_systems(
            Last,
            recording::put_aside.after(ExitSystems).before(FlushOnExit).run_if(on_message::<AppExit>),
        )
        .add_systems(
            Update,
            (ticks::clear_journal, keys::obey_controls.run_if(playing())).chain().in_set(Frame::Control),
        )
        .add_systems(
            Update,
            (
                (
                    practice::use_tools,
                    keys::resume,
                    retune::follow_tuning,
                    ticks::run_game,
                    recording::record_frame,
                    hint::advise,
                )
                    .chain()
                    .run_if(playing()),
                start::start_game,
                rival::seat_players,
                carry_on::open_when_loaded.run_if(resource_exists::<CarryOn>),
            )
                .chain()
                .in_set(Frame::Advance),
        );
}
