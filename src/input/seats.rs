//! Who is playing: one person, or two who share the devices.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Seating>();
}

/// One side of a match. Alone, the player is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Seat {
    First,
    Second,
}

/// How many people share the devices.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Seating {
    #[default]
    One,
    /// Each has a hand of the keyboard, and each pad has a seat.
    Two,
}
