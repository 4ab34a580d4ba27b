//! The training screen: the course as a trail up a mountain, and the pages of puzzles and of openers.

mod bubble;
mod cards;
mod map;
mod openers;
mod page;
mod pointing;
mod puzzles;
mod state;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        state::plugin,
        page::plugin,
        bubble::plugin,
        pointing::plugin,
        puzzles::plugin,
        openers::plugin,
    ));
}
