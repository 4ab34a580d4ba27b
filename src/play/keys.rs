//! Sends the player's edges to the playfield, and pauses, resumes and restarts.

use bevy::{ecs::system::SystemState, prelude::*};
use strum::VariantArray;

use super::{Game, Status, Tool, practice::use_tool, rival::OtherSide};
use crate::{
    controls::{Edge, Edges, Interrupted, Mapper, Nav, NavQueue, Seat},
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

pub(super) fn obey_controls(world: &mut World, interruptions: &mut SystemState<MessageReader<Interrupted>>) {
    let (game, now) = (world.resource::<Game>(), world.resource::<Time<Real>>().elapsed());
    let (status, is_deaf) = (game.status, game.has_just_ended(now));
    // Enter is also the second player's drop, and must rest before it can dismiss the result.
    if is_deaf
        && world.resource::<NavQueue>().contains(Nav::Confirm)
        && world.resource::<Edges>().pressed().any(|control| control == Control::HardDrop)
    {
        world.resource_mut::<Game>().ended_at = now;
    }
    if is_deaf || status == Status::Running {
        world.resource_mut::<NavQueue>().keep_only_shortcuts();
    }
    if !is_deaf {
        world.resource::<Edges>().to_vec().into_iter().for_each(|edge| obey(world, edge));
    }
    let was_interrupted = interruptions.get(world).is_ok_and(|mut messages| messages.read().count() > 0);
    let mut game = world.resource_mut::<Game>();
    if was_interrupted && game.status == Status::Running {
        game.status = Status::Paused;
    }
}

fn obey(world: &mut World, edge: Edge) {
    let mut game = world.resource_mut::<Game>();
    match (game.status, edge.control, edge.state.is_pressed()) {
        (Status::Running, Control::Pause, true) => game.status = Status::Paused,
        (Status::Paused, Control::Pause, true) => {
            // It goes on as the menu's Back, so that steps pressed before it are taken first.
            let mut steps = world.resource_mut::<NavQueue>();
            if !steps.contains(Nav::Back) {
                steps.push(Nav::Back);
            }
        }
        // One of two people must not end the match for both by a slip of the thumb.
        (Status::Running, Control::Restart, true)
            if game.other.as_ref().is_some_and(OtherSide::is_person) => {}
        (_, Control::Restart, true) => {
            let again = game.request.clone();
            world.write_message(again);
        }
        (Status::Running, Control::Undo, true) => use_tool(world, Tool::Undo),
        (Status::Running, Control::Redo, true) => use_tool(world, Tool::Redo),
        (Status::Running, ..) if edge.seat == Seat::Second => {
            game.other.iter_mut().zip(edge.input()).for_each(|(other, input)| other.playfield.push(input));
        }
        (Status::Running, ..) => world.resource_mut::<InputQueue>().0.extend(edge.input()),
        _ => {}
    }
}

pub(super) fn resume(world: &mut World) {
    let asked = world.resource_mut::<Messages<Resume>>().drain().count() > 0;
    if asked && world.resource::<Game>().status == Status::Paused {
        let releases = stale_keys(&Snapshot::capture(world), world.resource(), Seat::First);
        world.resource_mut::<InputQueue>().0.extend(releases);
        world.resource_scope(|world, mut game: Mut<Game>| {
            if let Some(other) = &mut game.other {
                stale_keys(&other.playfield.snapshot(), world.resource(), Seat::Second)
                    .into_iter()
                    .for_each(|release| other.playfield.push(release));
            }
            game.status = Status::Running;
        });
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
