//! Runs the playfield for the real time that has passed, with each key at its moment.

use std::time::Duration;

use bevy::prelude::*;

use super::{game::GameStarting, order::PlayStep, rival::RivalSide, stopwatch::Stopwatch};
use crate::{
    input::{Edges, Seat},
    playfield::{Input, InputQueue, Journal, run_ticks},
    shell::{Activity, Frame, PlayState},
    storage::Control,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GameClock>();
    app.add_systems(OnExit(PlayState::Running), stop_clock);
    app.add_systems(
        Update,
        (
            clear_journal.in_set(Frame::Read),
            play_frame.in_set(PlayStep::Tick).run_if(in_state(PlayState::Running)),
            // Practice's tools work from the pause menu.
            run_waiting_inputs.in_set(PlayStep::Tick).run_if(in_state(PlayState::Paused)),
            reset_clock.in_set(PlayStep::Open).run_if(on_message::<GameStarting>),
        ),
    );
}

#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct GameClock(Stopwatch);

/// A control that is not about the falling shape, such as pause or undo. The keys before it have acted.
#[derive(Event, Clone, Copy, Debug)]
pub(super) struct ControlPressed {
    pub control: Control,
}

/// The [`Journal`] holds one frame's happenings.
fn clear_journal(mut journal: ResMut<Journal>) {
    journal.clear();
}

fn stop_clock(mut clock: ResMut<GameClock>) {
    clock.stop();
}

fn reset_clock(mut clock: ResMut<GameClock>) {
    *clock = GameClock::default();
}

/// It is exclusive because it runs the `Tick` schedule.
fn play_frame(world: &mut World) {
    world.resource_mut::<Activity>().keep_awake();
    let edges = world.resource::<Edges>().to_vec();
    for edge in edges {
        run_until(world, edge.time());
        if let Some(input) = edge.input() {
            push_input(world, edge.seat, input);
        } else if edge.state.is_pressed() {
            run_waiting_inputs(world);
            world.trigger(ControlPressed { control: edge.control });
            world.flush();
        }
    }
    let now = world.resource::<Time<Real>>().elapsed();
    run_until(world, now);
    run_waiting_inputs(world);
}

fn push_input(world: &mut World, seat: Seat, input: Input) {
    match seat {
        Seat::First => world.resource_mut::<InputQueue>().push(input),
        Seat::Second => {
            if let Some(mut rival) = world.get_resource_mut::<RivalSide>() {
                rival.playfield.push(input);
            }
        }
    }
}

fn run_until(world: &mut World, time: Duration) {
    let ticks = world.resource_mut::<GameClock>().ticks_until(time);
    run_both_sides(world, ticks);
}

/// A tick takes one input. Running ahead for those that wait shows every key in the frame that read it.
fn run_waiting_inputs(world: &mut World) {
    let rivals_keys = world.get_resource::<RivalSide>().map_or(0, RivalSide::keys_waiting);
    let ticks = world.resource::<InputQueue>().len().max(rivals_keys) as u32;
    world.resource_mut::<GameClock>().borrow(ticks);
    run_both_sides(world, ticks);
}

fn run_both_sides(world: &mut World, ticks: u32) {
    if ticks == 0 {
        return;
    }
    if world.contains_resource::<RivalSide>() {
        world.resource_scope(|world, mut rival: Mut<RivalSide>| rival.run_beside(world, ticks));
    } else {
        run_ticks(world, ticks);
    }
}
