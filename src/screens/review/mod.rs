//! The coach's screens: the review of a game, and its mistakes as puzzles.

mod comparison;
mod grades;
mod overview;
mod page;
mod puzzles;
mod retry;
mod stepping;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((stepping::plugin, page::plugin, puzzles::plugin, retry::plugin));
}
