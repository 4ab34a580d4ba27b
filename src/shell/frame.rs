//! The order of a frame.

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<SceneCut>();
    app.configure_sets(
        Update,
        (
            Frame::Read,
            Frame::Route,
            Frame::Choose,
            Frame::Advance,
            Frame::ChangeStates,
            Frame::Draw,
            Frame::Sync,
            Frame::Style,
        )
            .chain(),
    );
    app.add_systems(Update, change_states.in_set(Frame::ChangeStates));

    // The game's systems are small and mostly in a chain: handing them to threads costs more than running them.
    app.edit_schedule(Update, run_on_one_thread);
    app.edit_schedule(StateTransition, run_on_one_thread);
}

/// The steps of `Update`, in order. A key read in the first is on screen after the last.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Frame {
    /// Devices, files and the results of background work come in.
    Read,
    /// The input context hands out the keys.
    Route,
    /// Screens act on what was chosen.
    Choose,
    /// Ticks run, and games start and end.
    Advance,
    /// The states that were asked for so far take effect.
    ChangeStates,
    /// Screens bring their pages up to date, and hand snapshots to their fields.
    Draw,
    /// Sprites and sounds follow the fields.
    Sync,
    /// Whatever is on screen gets its words, its font and its colours.
    Style,
}

/// What is on screen has been replaced rather than played on, so its effects and sounds must go.
#[derive(Message, Clone, Copy, Debug, Default)]
pub(crate) struct SceneCut;

/// Bevy changes states before `Update`, which would show a pause or a new screen a frame after its key.
fn change_states(world: &mut World) {
    world.run_schedule(StateTransition);
}

/// The engine's systems have as little to do here as the game's. An app that embeds the game is left to choose.
pub(crate) fn run_all_on_one_thread(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        run_on_one_thread(schedule);
    }
}

pub(crate) fn run_on_one_thread(schedule: &mut Schedule) {
    schedule.set_executor(SingleThreadedExecutor::new());
}
