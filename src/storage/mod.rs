//! What lasts from one run to the next, and the safe writing of it.

pub(crate) mod backup;
mod disk;
mod folders;
mod history;
mod last_used;
mod log;
mod player;
mod settings;

use bevy::prelude::*;

pub(crate) use disk::{Disk, FlushOnExit};
pub(crate) use folders::Folders;
pub use history::Rival;
pub(crate) use history::{History, HistoryEntry, PastGame, Summary, Totals};
pub(crate) use last_used::LastUsedAppExt;
pub(crate) use log::{LogEntry, append_to_log, read_log};
pub(crate) use player::PlayerId;
pub use settings::Settings;
pub(crate) use settings::{BindingSet, Button, Control, Scale, Section, Setting};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((disk::plugin, settings::plugin, last_used::plugin, player::plugin));
}
