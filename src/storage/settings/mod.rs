//! The player's settings and bindings, and `settings.toml`.

mod bindings;
mod buttons;
mod editing;
mod loading;
mod reader;
mod values;
mod writer;

use bevy::prelude::*;

pub(crate) use bindings::{BindingSet, Bindings, Control};
pub(crate) use buttons::Button;
pub use values::Settings;
pub(crate) use values::{Scale, Section, Setting};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((loading::plugin, writer::plugin));
}
