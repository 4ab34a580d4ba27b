//! The settings screen, and the offer of a handling at the first launch.

mod binding_rows;
mod choosing;
mod layout;
mod live_field;
mod page;
mod presets;
mod rebinding;
mod tabs;
mod value_rows;

use bevy::prelude::*;

use crate::shell::{Frame, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((tabs::plugin, choosing::plugin, rebinding::plugin, live_field::plugin, page::plugin));
    app.add_systems(
        Update,
        (
            page::fill_list,
            (value_rows::show_values, binding_rows::show_bindings, page::show_help, page::show_hints),
        )
            .chain()
            .in_set(Frame::Draw)
            .run_if(in_state(Screen::Settings)),
    );
}
