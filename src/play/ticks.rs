//! Runs the playfield for the real time that has passed.

use bevy::prelude::*;

use super::{Game, Status, rival::OtherSide};
use crate::{
    playfield::{Bout, InputQueue, Journal, Phase, run_ticks},
    shell::Activity,
};

/// The [`Journal`] holds one frame's happenings.
pub(super) fn clear_journal(mut journal: ResMut<Journal>, game: Option<ResMut<Game>>) {
    journal.clear();
    if let Some(other) = game.and_then(|game| game.into_inner().other.as_mut()) {
        other.playfield.take_journal();
    }
}

pub(super) fn run_game(world: &mut World) {
    let time = *world.resource::<Time<Real>>();
    let waiting = world.resource::<InputQueue>().0.len();
    let mut game = world.resource_mut::<Game>();
    let waiting = waiting.max(game.other.as_ref().map_or(0, OtherSide::keys_waiting));
    let ticks = match game.status {
        Status::Running => game.stopwatch.ticks(time.delta(), 100, waiting),
        // Keys pressed just before the pause still count.
        Status::Paused => {
            game.stopwatch.stop();
            waiting as u32
        }
        Status::Over => 0,
    };
    if game.status == Status::Running || game.has_just_ended(time.elapsed()) {
        world.resource_mut::<Activity>().keep_awake();
    }
    advance(world, ticks);

    let other = world.resource::<Game>().other.as_ref();
    let is_over = world.resource::<Phase>().is_over()
        && other.is_none_or(|other| Bout::is_decided([world, other.playfield.world()]));
    let mut game = world.resource_mut::<Game>();
    // Practice never ends: a top-out there can be undone.
    if is_over && game.status != Status::Over && !game.is_practice() {
        game.status = Status::Over;
        game.ended_at = time.elapsed();
    }
}

/// Runs a tick for each input that is waiting.
pub(super) fn catch_up(world: &mut World) {
    advance(world, world.resource::<InputQueue>().0.len() as u32);
}

fn advance(world: &mut World, ticks: u32) {
    world.resource_scope(|world, mut game: Mut<Game>| {
        if let Some(other) = &mut game.other {
            return other.run_beside(world, ticks);
        }
        if !game.is_practice() {
            return run_ticks(world, ticks);
        }
        game.steps.follow(&[], world);
        for _ in 0..ticks {
            let seen = world.resource::<Journal>().len();
            run_ticks(world, 1);
            game.steps.follow(&world.resource::<Journal>()[seen..], world);
        }
    });
}
