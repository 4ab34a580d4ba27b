//! Runs the playfield for the real time that has passed.

use bevy::prelude::*;

use super::{Game, Status};
use crate::{
    playfield::{InputQueue, Journal, Phase, run_ticks},
    shell::Activity,
};

/// Leaves this frame's happenings in the [`Journal`].
pub(super) fn run_game(world: &mut World) {
    world.resource_mut::<Journal>().clear();
    let time = *world.resource::<Time<Real>>();
    let waiting = world.resource::<InputQueue>().0.len();
    let mut game = world.resource_mut::<Game>();
    let ticks = match game.status {
        Status::Running => game.stopwatch.ticks(time.delta(), 100, waiting),
        // Keys pressed just before the pause still count.
        Status::Paused | Status::Over => {
            game.stopwatch.stop();
            waiting as u32
        }
    };
    if game.status == Status::Running || game.has_just_ended(time.elapsed()) {
        world.resource_mut::<Activity>().keep_awake();
    }
    run_ticks(world, ticks);

    let is_over = world.resource::<Phase>().is_over();
    let mut game = world.resource_mut::<Game>();
    if is_over && game.status != Status::Over {
        game.status = Status::Over;
        game.ended_at = time.elapsed();
    }
}
