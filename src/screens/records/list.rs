//! The games that the records screen lists.

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};
use strum::VariantArray;

use crate::{
    replay::{Library, Loose},
    rules::Mode,
    screens::common::unfinished::{Unfinished, UnfinishedGames},
    storage::{Folders, PastGame},
};

#[derive(Resource, Default)]
pub(super) struct RecordsPage {
    /// 0 is every mode, and each mode follows.
    pub tab: usize,
    /// The row that had the focus when the screen was left.
    pub last_row: usize,
    pub rows_a_page: usize,
    /// The replay that a second press deletes.
    pub to_delete: Option<PathBuf>,
}

impl RecordsPage {
    pub(super) fn mode(&self) -> Option<Mode> {
        Mode::VARIANTS.get(self.tab.checked_sub(1)?).copied()
    }
}

#[derive(Clone, Copy)]
pub(super) enum Listed<'a> {
    Game(&'a PastGame),
    Loose(&'a Loose),
}

#[derive(SystemParam)]
pub(super) struct GameList<'w> {
    pub library: ResMut<'w, Library>,
    folders: Option<Res<'w, Folders>>,
    unfinished: UnfinishedGames<'w>,
}

impl GameList<'_> {
    /// The replays that are not in the history, then the games that are, each newest first.
    pub(super) fn rows(&self, only_mode: Option<Mode>) -> Vec<Listed<'_>> {
        let mut rows = Vec::new();
        for loose in self.library.loose().iter().rev() {
            if only_mode.is_none()
                || matches!(loose, Loose::Unfinished { mode, .. } | Loose::Guest { mode, .. } if Some(*mode) == only_mode)
            {
                rows.push(Listed::Loose(loose));
            }
        }
        for game in self.library.games().iter().rev() {
            if only_mode.is_none_or(|mode| game.mode == mode) {
                rows.push(Listed::Game(game));
            }
        }
        rows
    }

    /// Its replay, unless that has been deleted.
    pub(super) fn file(&self, listed: Listed) -> Option<PathBuf> {
        match listed {
            Listed::Game(game) if self.library.has_replay(game) => {
                Some(self.folders.as_ref()?.replays().join(&game.file))
            }
            Listed::Game(_) => None,
            Listed::Loose(
                Loose::Unfinished { path, .. } | Loose::Guest { path, .. } | Loose::Unreadable { path, .. },
            ) => Some(path.clone()),
        }
    }

    pub(super) fn unfinished(&self, listed: Listed) -> Option<Unfinished> {
        match listed {
            Listed::Loose(loose) => self.unfinished.of_replay(loose),
            Listed::Game(_) => None,
        }
    }
}
