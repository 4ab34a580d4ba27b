//! The coach's screens: the review of a game, and its mistakes as puzzles.

mod comparison;
mod grades;
mod graph;
mod habit;
mod heights;
mod layout;
mod line;
mod moments;
mod page;
mod puzzles;
mod retry;
mod ring;
mod stepping;
mod swatches;
mod verdict;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((stepping::plugin, line::plugin, page::plugin, puzzles::plugin, retry::plugin));
}
