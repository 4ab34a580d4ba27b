//! The assets: built into the binary, overridden file by file from a folder, and reloaded as it changes.
//!
//! A saved file goes `watcher` → `folder` → `source` → Bevy's `AssetServer` → the loader of its kind
//! → `Assets<T>`, and whoever shows it hears of that by an `AssetEvent`.

mod catalogue;
mod folder;
mod mode_files;
mod names;
mod offline;
mod rule_files;
mod sounds;
mod source;
mod sprites;
mod theme;
mod watcher;

use bevy::prelude::*;

pub(crate) use folder::AssetFolder;
pub(crate) use mode_files::{ModeFiles, mode_files_changed};
pub(crate) use names::{Art, Sound};
pub(crate) use offline::{check_folder, mode_ids, read_mode, read_rules};
pub(crate) use rule_files::{RuleFiles, rule_files_changed};
pub(crate) use sounds::{Cue, Sounds};
pub(crate) use source::was_loaded;
pub(crate) use sprites::Sprites;
pub(crate) use theme::{CurrentTheme, Palette, Theme};

pub(crate) fn plugin(app: &mut App) {
    // The first two put every file's bytes in place, and the others then ask the server to load them.
    app.add_plugins((
        source::plugin,
        watcher::plugin,
        theme::plugin,
        rule_files::plugin,
        mode_files::plugin,
        sprites::plugin,
        sounds::plugin,
    ));
}
