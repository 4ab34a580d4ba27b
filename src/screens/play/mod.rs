//! The play screen: the fields, and over them the pause menu or the result.

mod clipboard;
mod fields;
mod page;
mod paint;
mod pause;
mod queue;
mod result;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        fields::plugin,
        page::plugin,
        queue::plugin,
        pause::plugin,
        result::plugin,
        paint::plugin,
        clipboard::plugin,
    ));
}
