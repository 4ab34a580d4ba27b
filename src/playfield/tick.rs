//! The schedule of one millisecond of play, and the loop that runs it.

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

use super::{
    HoldRequested, InputTaken, MoveRequested, Setup, ShapeJammed, collision, fast_forward, frame_clock,
    garbage, goal, gravity, hold, intake, journal, keys, line_removal, locking, scoring, scripted, spawning,
};

/// The schedule that advances a playfield by one millisecond.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tick;

/// All of the playfield's own systems in [`Tick`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct TickSystems;

/// The systems that only rules which run by frames have. They read no messages, so they can sit out a tick.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct InFrames;

/// Adds a playfield, ready for a classic game. It moves only when [`run_ticks`] is called.
pub fn plugin(app: &mut App) {
    let mut schedule = Schedule::new(Tick);
    schedule
        .set_executor(SingleThreadedExecutor::new())
        .set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() })
        .configure_sets(InFrames.run_if(frame_clock::is_frame))
        .add_systems(
            (
                intake::take_input,
                keys::request_moves,
                keys::request_moves_for_frame.in_set(InFrames),
                hold::swap_shape.run_if(on_message::<HoldRequested>),
                gravity::pull_shape_for_frame.in_set(InFrames),
                gravity::pull_shape,
                collision::move_shape.run_if(on_message::<MoveRequested>),
                locking::lock_shape,
                line_removal::remove_lines,
                scoring::add_score,
                garbage::exchange_garbage,
                goal::end_game,
                (spawning::prepare_spawn, spawning::spawn_shape).chain().run_if(spawning::is_due),
                journal::write_journal,
            )
                .chain()
                .in_set(TickSystems),
        );
    app.add_schedule(schedule)
        .add_message::<InputTaken>()
        .add_message::<MoveRequested>()
        .add_message::<HoldRequested>()
        .add_message::<ShapeJammed>()
        .add_plugins(journal::plugin);
    Setup::default().begin(app.world_mut());
}

/// Adds the two systems that only an imported game needs.
pub(super) fn script_plugin(app: &mut App) {
    app.add_systems(
        Tick,
        (
            scripted::move_as_told.after(keys::request_moves_for_frame).before(hold::swap_shape),
            scripted::exchange_as_told.after(garbage::exchange_garbage).before(goal::end_game),
        ),
    );
}

/// Advances the world's playfield by `ticks` milliseconds.
pub fn run_ticks(world: &mut World, ticks: u32) {
    world.schedule_scope(Tick, |world, schedule| {
        let mut left = ticks;
        while left > 0 {
            schedule.run(world);
            left -= 1;
            if left > 0 {
                left -= fast_forward::skip(world, left);
            }
        }
    });
}
