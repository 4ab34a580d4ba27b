//! One falling-block game: its resources, its messages, and the systems of its 1 ms tick.
//!
//! Nothing changes a playfield but the [`Input`]s in its [`InputQueue`], one a tick, so a [`Setup`]
//! and the inputs with their ticks are the whole game.

mod bout;
mod collision;
mod garbage;
mod goal;
mod gravity;
mod hold;
mod input;
mod intake;
mod journal;
mod keys;
mod line_removal;
mod locking;
mod messages;
mod position;
mod private;
mod quiet;
mod resources;
mod scoring;
mod setup;
mod snapshot;
mod spawning;

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

pub use bout::Bout;
pub use input::{Action, Input, InputQueue};
pub use journal::{Entry, Happening, Journal};
pub use messages::*;
pub use position::Position;
pub use private::Playfield;
pub(crate) use resources::Terms;
pub use resources::{Clock, Ending, FallingShape, HoldSlot, Level, Phase, Score, ShapeQueue, Stats};
pub use setup::Setup;
pub use snapshot::Snapshot;

/// The schedule that advances a playfield by one millisecond.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// Adds a playfield, ready for a classic game. It moves only when [`run_ticks`] is called.
pub fn plugin(app: &mut App) {
    let mut schedule = Schedule::new(Tick);
    schedule
        .set_executor(SingleThreadedExecutor::new())
        .set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() })
        .add_systems(
            (
                intake::take_input,
                keys::request_moves,
                hold::swap_shape,
                gravity::pull_shape,
                collision::move_shape,
                locking::lock_shape,
                line_removal::remove_lines,
                scoring::add_score,
                garbage::exchange_garbage,
                goal::end_game,
                spawning::spawn_shape,
                journal::write_journal,
            )
                .chain(),
        );
    app.add_schedule(schedule)
        .add_message::<InputTaken>()
        .add_message::<MoveRequested>()
        .add_message::<HoldRequested>()
        .add_plugins(journal::plugin);
    Setup::default().begin(app.world_mut());
}

/// Advances the world's playfield by `ticks` milliseconds.
pub fn run_ticks(world: &mut World, ticks: u32) {
    world.schedule_scope(Tick, |world, schedule| {
        let mut left = ticks;
        while left > 0 {
            schedule.run(world);
            left -= 1;
            if left > 0 {
                left -= quiet::skip(world, left);
            }
        }
    });
}
