//! The replay viewer.

mod page;
mod viewer;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((viewer::plugin, page::plugin));
}
