//! What lasts from one run to the next, and the safe writing of it.

mod bindings;
mod buttons;
mod disk;
mod folders;
mod fumen;
mod history;
mod settings;
mod settings_reader;
mod settings_writer;

use bevy::prelude::*;

pub(crate) use bindings::{BindingSet, Bindings, Control};
pub(crate) use buttons::Button;
pub(crate) use disk::{Disk, FlushOnExit};
pub(crate) use folders::Folders;
pub use fumen::FumenError;
pub use history::Rival;
pub(crate) use history::{History, HistoryEntry, PastGame, Summary, Totals};
pub use settings::Settings;
pub(crate) use settings::{Scale, Section, Setting};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((disk::plugin, settings_reader::plugin, settings_writer::plugin));
}
