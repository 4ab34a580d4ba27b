//! Which screen is up, the order of a frame, and notices to the player.

mod activity;
mod frame;
mod notices;
mod states;

use bevy::prelude::*;

pub(crate) use activity::Activity;
pub(crate) use frame::{Frame, SceneCut};
pub use notices::Notices;
pub use states::{PlayState, Screen};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((states::plugin, frame::plugin, activity::plugin, notices::plugin));
}
