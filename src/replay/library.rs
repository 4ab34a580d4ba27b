//! The player's past games, as the menus see them. No frame waits for it to load.

use std::{
    fs,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::{
    Loose,
    scan::{Scan, is_being_played, scan},
};
use crate::{
    background::Background,
    rules::{Mode, Ranking},
    shell::{Activity, Frame, Notices, Screen},
    storage::{Disk, Folders, History, HistoryEntry, PastGame},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .add_systems(Startup, want_scan)
        .add_systems(OnEnter(Screen::Menu), want_scan)
        .add_systems(OnEnter(Screen::Records), want_scan)
        .add_systems(
            Update,
            (want_scan.run_if(in_state(Screen::Menu).and_then(a_game_was_let_go)), run_scans)
                .chain()
                .in_set(Frame::Read)
                .run_if(resource_exists::<Folders>),
        );
}

#[derive(Resource, Default)]
pub(crate) struct Library {
    found: Scan,
    coming: Option<Background<Scan>>,
    is_stale: bool,
    /// The games of this run, which stay on show even if they could not be saved.
    recent: Vec<PastGame>,
}

/// The games of one mode that stand in its records, oldest first.
pub(crate) struct Records<'a> {
    pub ranking: Ranking,
    pub games: Vec<(&'a PastGame, u64)>,
}

impl<'a> Records<'a> {
    /// Of equal games, the first.
    pub(crate) fn best(&self) -> Option<(&'a PastGame, u64)> {
        self.games
            .iter()
            .copied()
            .reduce(|best, game| if self.ranking.better(best.1, game.1) == best.1 { best } else { game })
    }
}

impl Library {
    /// Oldest first.
    pub(crate) fn games(&self) -> &[PastGame] {
        &self.found.games
    }

    pub(crate) fn loose(&self) -> &[Loose] {
        &self.found.loose
    }

    pub(crate) fn has_replay(&self, game: &PastGame) -> bool {
        self.found.files.contains(&game.file)
    }

    pub(crate) fn records(&self, mode: Mode) -> Records<'_> {
        let games = self
            .games()
            .iter()
            .filter(|game| game.mode == mode)
            .filter_map(|game| Some((game, game.mark()?)));
        Records { ranking: mode.ranking(), games: games.collect() }
    }

    /// The best game of a mode, leaving out the one with this replay.
    pub(crate) fn best_besides(&self, mode: Mode, replay: &Path) -> Option<(&PastGame, u64)> {
        let (mut records, name) =
            (self.records(mode), replay.file_name().unwrap_or_default().to_string_lossy());
        records.games.retain(|(game, _)| game.file != name);
        records.best()
    }

    pub(crate) fn add(&mut self, game: PastGame, disk: &Disk, folders: Option<&Folders>) {
        self.note(HistoryEntry::Game(game.clone()), disk, folders);
        self.found.games.push(game.clone());
        self.recent.push(game);
    }

    /// Notes a review's accuracy, if it is of a game in the history.
    pub(crate) fn set_accuracy(&mut self, file: &str, accuracy: u32, disk: &Disk, folders: Option<&Folders>) {
        let Some(game) = self.found.games.iter_mut().find(|game| game.file == file) else { return };
        if game.accuracy.replace(accuracy) != Some(accuracy) {
            self.note(HistoryEntry::Reviewed { file: file.into(), accuracy }, disk, folders);
        }
    }

    fn note(&self, entry: HistoryEntry, disk: &Disk, folders: Option<&Folders>) {
        if let Some(folders) = folders {
            disk.write(folders.history(), |path| History::append(path, entry));
        }
    }

    /// Deletes a replay. Its game stays in the history and the records.
    pub(crate) fn delete(&mut self, replay: PathBuf, disk: &Disk) {
        disk.write(replay, |path| fs::remove_file(path));
        self.is_stale = true;
    }
}

fn want_scan(mut library: ResMut<Library>) {
    library.is_stale = true;
}

/// A copy of the game that was killed can hold its replay for a moment longer.
fn a_game_was_let_go(library: Res<Library>) -> bool {
    library.coming.is_none() && !library.found.in_use.iter().all(|path| is_being_played(path))
}

fn run_scans(
    mut library: ResMut<Library>,
    folders: Res<Folders>,
    disk: Res<Disk>,
    mut notices: ResMut<Notices>,
    mut activity: ResMut<Activity>,
) {
    match library.coming.as_ref().map(Background::poll) {
        None if library.is_stale => {
            let folders = folders.clone();
            (library.coming, library.is_stale) =
                (Some(disk.after_writes(move || bevy::tasks::block_on(scan(&folders)))), false);
        }
        None => return,
        Some(None) => {}
        Some(Some(mut found)) => {
            found.warning.take().into_iter().for_each(|warning| notices.warn(warning));
            library.recent.retain(|game| !found.games.iter().rev().any(|saved| saved.file == game.file));
            found.games.extend(library.recent.iter().cloned());
            (library.found, library.coming) = (found, None);
        }
    }
    activity.keep_awake();
}
