//! Whenever play starts or goes on, makes each playfield hold just the keys that its player holds.

use bevy::prelude::*;

use super::rival::{RivalSide, seat_players};
use crate::{
    input::{HeldControls, Seat},
    playfield::{Action, CurrentPlayfield, Input, InputQueue, Snapshot},
    shell::PlayState,
    storage::Control,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PlayState::Running), match_held_keys.after(seat_players));
}

fn match_held_keys(
    playfield: CurrentPlayfield,
    held: HeldControls,
    mut queue: ResMut<InputQueue>,
    rival: Option<ResMut<RivalSide>>,
) {
    for input in missed_edges(&playfield.snapshot(), &held.of(Seat::First)) {
        queue.push(input);
    }
    if let Some(mut rival) = rival.filter(|rival| rival.is_person()) {
        for input in missed_edges(&rival.playfield.snapshot(), &held.of(Seat::Second)) {
            rival.playfield.push(input);
        }
    }
}

/// The releases and presses that a playfield missed while the keys were elsewhere.
///
/// A turn or a drop acts once, when it is pressed, so holding one of those is nothing to catch up on.
pub(super) fn missed_edges(playfield: &Snapshot, held_by_player: &[Control]) -> Vec<Input> {
    let mut wanted: Vec<Action> = held_by_player.iter().filter_map(|control| control.action()).collect();
    wanted.retain(|action| matches!(action, Action::Left | Action::Right | Action::Soft));
    let mut known: Vec<Action> = playfield.keys.held();

    let mut edges: Vec<Input> = known
        .iter()
        .filter(|action| !wanted.contains(action))
        .map(|&action| Input::Release(action))
        .collect();
    for action in wanted {
        if !known.contains(&action) {
            known.push(action);
            edges.push(Input::Press(action));
        }
    }
    edges
}
