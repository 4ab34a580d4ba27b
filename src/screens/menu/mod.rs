//! The main menu.

mod choices;
mod choosing;
mod entries;
mod glimpse;
mod page;
mod panel;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((choices::plugin, choosing::plugin, glimpse::plugin, page::plugin));
}
