//! The settings screen.

mod choosing;
mod page;
mod rebinding;
mod tabs;
mod try_out;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((tabs::plugin, choosing::plugin, rebinding::plugin, try_out::plugin, page::plugin));
}
