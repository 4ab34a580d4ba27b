//! The screen on which a lesson, a puzzle or an opener is played: a field, and a card that says what to do.

mod card;
mod choosing;
mod field;
mod page;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((choosing::plugin, field::plugin, page::plugin));
}
