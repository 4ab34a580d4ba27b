//! Replays and records: each mode's figures, and its games to watch or delete.

mod charts;
mod choosing;
mod columns;
mod list;
mod page;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<list::RecordsPage>();
    app.add_plugins((choosing::plugin, page::plugin));
}
