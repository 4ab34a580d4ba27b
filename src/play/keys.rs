//! Sends the player's edges to the playfield, and pauses, resumes and restarts.

use bevy::prelude::*;
use strum::VariantArray;

use super::{Game, StartGame, Status};
use crate::{
    controls::{Edge, Edges, Interrupted, Mapper, NavQueue, Seat},
    playfield::{Input, InputQueue, Phase, Snapshot},
    storage::Control,
};

/// Asks for a paused game to go on.
#[derive(Message, Clone, Copy, Debug, Default)]
pub(crate) struct Resume;

impl Edge {
    pub(crate) fn input(self) -> Option<Input> {
        let action = self.control.action()?;
        Some(if self.state.is_pressed() { Input::Press(action) } else { Input::Release(action) })
    }
}

pub(super) fn obey_controls(
    (edges, time): (Res<Edges>, Res<Time<Real>>),
    mut interruptions: MessageReader<Interrupted>,
    mut game: ResMut<Game>,
    mut queue: ResMut<InputQueue>,
    mut steps: ResMut<NavQueue>,
    mut starts: MessageWriter<StartGame>,
    mut resumes: MessageWriter<Resume>,
) {
    let deaf = game.has_just_ended(time.elapsed());
    if deaf || game.status == Status::Running {
        steps.clear();
    }
    for edge in edges.iter().filter(|_| !deaf) {
        match (game.status, edge.control, edge.state.is_pressed()) {
            (Status::Running, Control::Pause, true) => game.status = Status::Paused,
            (Status::Paused, Control::Pause, true) => {
                resumes.write(Resume);
                steps.clear();
            }
            (_, Control::Restart, true) => {
                starts.write(game.request.clone());
            }
            (Status::Running, ..) => queue.0.extend(edge.input()),
            _ => {}
        }
    }
    if interruptions.read().count() > 0 && game.status == Status::Running {
        game.status = Status::Paused;
    }
}

pub(super) fn resume(world: &mut World) {
    let asked = world.resource_mut::<Messages<Resume>>().drain().count() > 0;
    if asked && world.resource::<Game>().status == Status::Paused {
        let releases = stale_keys(&Snapshot::capture(world), world.resource(), Seat::First);
        world.resource_mut::<InputQueue>().0.extend(releases);
        world.resource_mut::<Game>().status = Status::Running;
    }
}

/// A release for each key that a playfield holds and its player no longer does.
fn stale_keys(playfield: &Snapshot, mapper: &Mapper, seat: Seat) -> Vec<Input> {
    let is_down = |action| {
        Control::VARIANTS
            .iter()
            .any(|&control| control.action() == Some(action) && mapper.is_down(seat, control))
    };
    playfield.keys.held().filter(|&action| !is_down(action)).map(Input::Release).collect()
}

/// Lets a direction that is held through a restart charge during the countdown.
pub(super) fn carry_over_shifts(world: &mut World) {
    if matches!(world.resource::<Phase>(), Phase::Countdown { ms: 2.. }) {
        let mapper = world.resource::<Mapper>();
        let held = [Control::Left, Control::Right]
            .into_iter()
            .filter(|&control| mapper.is_down(Seat::First, control));
        let presses: Vec<_> = held.filter_map(Control::action).map(Input::Press).collect();
        world.resource_mut::<InputQueue>().0.extend(presses);
    }
}
