//! The screen on which a custom game is set up, played, and saved as a mode file.

mod draft;
mod page;
mod saving;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((draft::plugin, page::plugin));
}
