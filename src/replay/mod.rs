//! Games as files: recording, reading, playing back and seeking, and the library of them.

mod checking;
mod format;
mod import;
mod library;
mod opening;
mod part;
mod playback;
mod reader;
mod recorder;
mod replay_file;
mod scan;
mod timeline;

use bevy::prelude::*;

pub(crate) use format::{EXTENSION, Header};
pub(crate) use import::{Import, Kept, is_import, keep, keep_all_in};
pub(crate) use library::{Library, Records};
pub(crate) use part::{Origin, Part};
pub use playback::Playback;
pub use reader::Replay;
pub(crate) use recorder::Recorder;
pub(crate) use scan::Loose;
pub use timeline::Timeline;
pub(crate) use timeline::shape_start;

pub use crate::fumen::FumenError;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(library::plugin);
}
