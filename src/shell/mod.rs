//! Which screen is up, the order of a frame, and notices to the player.

mod activity;
mod frame;
mod notices;
mod states;

use bevy::prelude::*;

pub(crate) use activity::Activity;
pub(crate) use frame::{Frame, SceneCut, run_all_on_one_thread, run_on_one_thread};
pub use notices::Notices;
pub use states::{PlayState, Screen};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((states::plugin, frame::plugin, activity::plugin, notices::plugin));
}
