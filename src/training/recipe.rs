//! The presses that place a shape, for a hint to name and for a demonstration to play.

use crate::{
    bot::{Placement, keys_onward, keys_without_hovering},
    coach::{Stroke, fewest_strokes},
    exercise::Exercise,
    playfield::{Action, Snapshot},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Press {
    pub action: Action,
    /// Whether the key stays down until the shape can go no further.
    pub is_long: bool,
}

/// From where the shape is, or for finesse from its spawn. There are none if it would have to stop in mid-air.
pub(crate) fn recipe(exercise: &Exercise, game: &Snapshot, placement: &Placement) -> Vec<Press> {
    let tap = |action| Press { action, is_long: action == Action::Soft };
    let mut presses = Vec::new();
    if game.falling.is_some_and(|shape| shape.kind != placement.kind) {
        presses.push(tap(Action::Hold));
    }
    if exercise.counts_presses() {
        for stroke in fewest_strokes(&game.rules, placement.kind, placement.cells()).unwrap_or_default() {
            presses.push(match stroke {
                Stroke::TapLeft => tap(Action::Left),
                Stroke::TapRight => tap(Action::Right),
                Stroke::HoldLeft => Press { action: Action::Left, is_long: true },
                Stroke::HoldRight => Press { action: Action::Right, is_long: true },
                Stroke::TurnClockwise => tap(Action::Cw),
                Stroke::TurnAnticlockwise => tap(Action::Ccw),
            });
        }
        presses.push(tap(Action::Drop));
        return presses;
    }
    let keys = match game.falling.0 {
        Some(shape) if shape.kind == placement.kind => keys_onward(&game.board, shape, placement),
        _ => keys_without_hovering(&game.board, placement),
    };
    let Some(keys) = keys else { return Vec::new() };
    for key in keys {
        // Two quarter turns do as well as a half turn in the open, and need no key that is new.
        let is_in_the_open = !presses.contains(&tap(Action::Soft));
        if key == Action::Flip && is_in_the_open {
            presses.extend([tap(Action::Cw); 2]);
        } else {
            presses.push(tap(key));
        }
    }
    presses
}
