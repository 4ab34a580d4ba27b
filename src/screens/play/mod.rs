//! The play screen: the fields, and with them the page of a running game, the pause menu or the result.

mod clipboard;
mod dialog;
mod fields;
mod layout;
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
        dialog::plugin,
        queue::plugin,
        pause::plugin,
        result::plugin,
        paint::plugin,
        clipboard::plugin,
    ));
}
