//! The result of a game: its figure, how that compares, its pace and its moments.

mod advising;
mod head;
mod outcome;
mod page;
mod story;

use bevy::prelude::*;

pub(super) use page::ResultPage;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((page::plugin, advising::plugin));
}
