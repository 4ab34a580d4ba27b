//! Where a player's files live.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::platform::{self, Places};

/// Without this resource, nothing is stored.
#[derive(Resource, Clone, Debug)]
pub(crate) struct Folders {
    config: PathBuf,
    data: PathBuf,
    /// Where files are imported from, and exported to.
    pub downloads: PathBuf,
}

impl Folders {
    /// The platform's usual folders, if the user has a home.
    pub(crate) fn usual() -> Option<Self> {
        let Places { config, data, downloads } = platform::usual_places()?;
        Some(Self { config, data, downloads })
    }

    pub(crate) fn all_in(folder: PathBuf) -> Self {
        Self { config: folder.clone(), downloads: folder.join("downloads"), data: folder }
    }

    pub(crate) fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub(crate) fn history(&self) -> PathBuf {
        self.data.join("history.jsonl")
    }

    pub(crate) fn training(&self) -> PathBuf {
        self.data.join("training.jsonl")
    }

    pub(super) fn last_used(&self) -> PathBuf {
        self.data.join("last-used.json")
    }

    pub(super) fn player(&self) -> PathBuf {
        self.data.join("player.json")
    }

    /// The file whose lock stands for a log or a replay.
    pub(crate) fn lock_of(&self, file: &Path) -> PathBuf {
        self.data.join("locks").join(file.file_name().unwrap_or_default()).with_added_extension("lock")
    }

    pub(crate) fn modes(&self) -> PathBuf {
        self.data.join("modes")
    }

    pub(crate) fn replays(&self) -> PathBuf {
        self.data.join("replays")
    }
}
