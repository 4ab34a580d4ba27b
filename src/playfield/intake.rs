//! The start of a tick: time passes, and one input comes in.

use bevy::prelude::*;

use super::{Clock, Input, InputQueue, InputTaken, Phase, Snapshot, frame_clock, resources::Terms};
use crate::rules::RuleSet;

/// Applies the inputs that replace resources. The others are for later systems.
pub(super) fn take_input(world: &mut World) {
    let mut phase = world.resource_mut::<Phase>();
    if let Some(ms) = phase.ms_left_mut() {
        *ms = ms.saturating_sub(1);
    }
    let played = u32::from(phase.is_live());
    world.resource_mut::<Clock>().advance(1, played);
    frame_clock::advance(world, played);

    let Some(input) = world.resource_mut::<InputQueue>().0.pop_front() else {
        return;
    };
    match &input {
        Input::Rules(newer) => {
            let mut rules = world.resource_mut::<RuleSet>();
            *rules = rules.retuned(newer);
        }
        Input::Handling(handling) => world.insert_resource(*handling),
        Input::Gravity(on) => world.resource_mut::<Terms>().gravity = *on,
        Input::Position(position) => {
            let mut snapshot = Snapshot::capture(world);
            if snapshot.take_up(position).is_ok() {
                snapshot.restore(world);
            }
        }
        Input::NextRound => Snapshot::capture(world).next_round().restore(world),
        Input::Press(_) | Input::Release(_) | Input::Garbage(_) | Input::RivalOut | Input::Script(_) => {}
    }
    world.write_message(InputTaken(input));
}
