//! Fits the gestures to the field that they steer.

use std::time::Duration;

use bevy::prelude::*;

use super::{field::Field, place::Place};
use crate::input::TouchFeel;

/// In logical pixels. A finger is not steady enough for less, and runs out of screen with more.
const LEAST_CELL: f32 = 24.0;
const MOST_CELL: f32 = 40.0;
/// Rules that run by frames must see a key up between two taps of it.
const TWO_FRAMES: Duration = Duration::from_millis(34);

pub(super) fn fit_gestures(fields: Query<(&Field, &Place)>, mut feel: ResMut<TouchFeel>) {
    for (field, place) in &fields {
        if !place.is_mirrored {
            let spacing = if field.game.rules.frames.is_some() { TWO_FRAMES } else { Duration::ZERO };
            feel.set_if_neq(TouchFeel { cell: place.cell.clamp(LEAST_CELL, MOST_CELL), spacing });
        }
    }
}
