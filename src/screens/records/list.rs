//! The games that the records screen lists.

use std::{cmp::Reverse, collections::BTreeMap, path::PathBuf};

use bevy::{ecs::system::SystemParam, prelude::*};
use jiff::Timestamp;

use crate::{
    assets::ModeFiles,
    replay::{Library, Loose, Part},
    rules::ModeLabel,
    screens::common::unfinished::{Unfinished, UnfinishedGames},
    storage::{Folders, PastGame},
    training::Progress,
};

/// A longer list is shown a page at a time.
pub(super) const ROWS_A_PAGE: usize = 50;

#[derive(Resource, Default)]
pub(super) struct RecordsPage {
    /// The id of the mode whose games are listed. Without one, all are.
    pub mode: Option<String>,
    /// The row that had the focus last, which the buttons act on.
    pub row: usize,
    /// The replay that a second press deletes.
    pub to_delete: Option<PathBuf>,
}

/// A row, by its place in the whole list.
#[derive(Component)]
pub(super) struct GameRow(pub usize);

/// A tab, by the id of its mode.
#[derive(Component)]
pub(super) struct ModeTab(pub Option<String>);

#[derive(Clone, Copy)]
pub(super) enum Listed<'a> {
    Game(&'a PastGame),
    Loose(&'a Loose),
}

impl<'a> Listed<'a> {
    /// What waits for the player comes before any date.
    fn sorting_date(self) -> Timestamp {
        match self {
            Self::Game(game) => game.started,
            Self::Loose(Loose::Guest { started, .. } | Loose::Imported { started, .. }) => *started,
            Self::Loose(Loose::Unfinished { .. } | Loose::Unreadable { .. }) => Timestamp::MAX,
        }
    }

    fn mode(self) -> Option<&'a ModeLabel> {
        match self {
            Self::Game(game) => Some(game.label()),
            Self::Loose(Loose::Unfinished { mode, .. } | Loose::Guest { mode, .. }) => Some(mode),
            Self::Loose(Loose::Unreadable { .. } | Loose::Imported { .. }) => None,
        }
    }
}

#[derive(SystemParam)]
pub(super) struct GameList<'w> {
    pub library: ResMut<'w, Library>,
    mode_files: ModeFiles<'w>,
    folders: Option<Res<'w, Folders>>,
    unfinished: UnfinishedGames<'w>,
    progress: Res<'w, Progress>,
}

impl GameList<'_> {
    /// Unfinished and unreadable replays, and then all the others, the newest first.
    pub(super) fn rows(&self, only_mode: Option<&str>) -> Vec<Listed<'_>> {
        let loose = self.library.loose().iter().rev().map(Listed::Loose);
        let all = loose.chain(self.library.games().iter().rev().map(Listed::Game));
        let is_wanted =
            |listed: &Listed| only_mode.is_none() || listed.mode().map(|mode| mode.id.as_str()) == only_mode;
        let mut rows: Vec<_> = all.filter(is_wanted).collect();
        rows.sort_by_key(|listed| Reverse(listed.sorting_date()));
        rows
    }

    /// Of an imported round, the side that the player has claimed, or else the first.
    pub(super) fn part(&self, listed: Listed) -> Part {
        let Listed::Loose(Loose::Imported { round, names, .. }) = listed else { return default() };
        let is_own = |name: &Option<String>| name.as_ref().is_some_and(|name| self.progress.goes_by(name));
        Part { round: *round, side: names.iter().position(is_own).unwrap_or(0) }
    }

    /// The modes that have been played, each as it was last, in the menu's order.
    pub(super) fn modes(&self) -> Vec<&ModeLabel> {
        let mut modes = BTreeMap::new();
        // An unfinished game may be of an edition that has since been changed.
        let finished = self.library.games().iter().rev().map(Listed::Game);
        for mode in finished.chain(self.rows(None)).filter_map(Listed::mode) {
            modes.entry(&mode.id).or_insert(mode);
        }
        let mut modes: Vec<_> = modes.into_values().collect();
        modes.sort_by_key(|mode| {
            self.mode_files.get(&mode.id).and_then(|file| file.order).unwrap_or(u16::MAX)
        });
        modes
    }

    /// Its replay, unless that has been deleted.
    pub(super) fn file(&self, listed: Listed) -> Option<PathBuf> {
        match listed {
            Listed::Game(game) if self.library.has_replay(game) => {
                Some(self.folders.as_ref()?.replays().join(&game.file))
            }
            Listed::Game(_) => None,
            Listed::Loose(
                Loose::Unfinished { path, .. }
                | Loose::Guest { path, .. }
                | Loose::Imported { path, .. }
                | Loose::Unreadable { path, .. },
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
