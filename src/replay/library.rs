//! The player's past games, as the menus see them. No frame waits for it to load.

use std::{
    collections::BTreeMap,
    mem,
    path::{Path, PathBuf},
};

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use super::{
    Loose,
    scan::{Scan, scan},
};
use crate::{
    platform::{FileLock, files},
    rules::{ModeLabel, Ranking},
    shell::{Activity, Frame, Notices, Screen},
    storage::{Disk, Folders, History, HistoryEntry, PastGame, PlayerId},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Library>();
    app.add_systems(Startup, want_scan);
    app.add_systems(OnEnter(Screen::Menu), want_scan);
    app.add_systems(OnEnter(Screen::Records), want_scan);
    app.add_systems(
        Update,
        (want_scan.run_if(in_state(Screen::Menu).and_then(a_game_was_let_go)), start_scan, finish_scan)
            .chain()
            .in_set(Frame::Read)
            .run_if(resource_exists::<Folders>),
    );
}

#[derive(Resource, Default)]
pub(crate) struct Library {
    found: Scan,
    scanning: Option<Task<Scan>>,
    is_stale: bool,
    /// The games of this run, which stay on show even if they could not be saved.
    recent: Vec<PastGame>,
    /// The replays that were finished after the last scan began, which it may have missed.
    unscanned: Vec<String>,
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

    pub(crate) fn records(&self, mode: &ModeLabel) -> Records<'_> {
        let games = self
            .games()
            .iter()
            .filter(|game| game.label().shares_records_with(mode))
            .filter_map(|game| Some((game, game.mark()?)));
        Records { ranking: mode.ranking, games: games.collect() }
    }

    /// The best game of a mode, leaving out the one with this replay.
    pub(crate) fn best_besides(&self, mode: &ModeLabel, replay: &Path) -> Option<(&PastGame, u64)> {
        let name = replay.file_name().unwrap_or_default().to_string_lossy();
        let mut records = self.records(mode);
        records.games.retain(|(game, _)| game.file != name);
        records.best()
    }

    pub(crate) fn add(&mut self, game: PastGame, disk: &Disk, folders: Option<&Folders>) {
        self.note(HistoryEntry::Game(game.clone().into()), disk, folders);
        if folders.is_some() {
            self.found.files.insert(game.file.clone());
            self.unscanned.push(game.file.clone());
        }
        self.found.games.push(game.clone());
        self.recent.push(game);
    }

    /// Notes a review's accuracy and habits, if it is of a game in the history.
    pub(crate) fn note_review(
        &mut self,
        file: &str,
        accuracy: u32,
        habits: BTreeMap<String, u32>,
        disk: &Disk,
        folders: Option<&Folders>,
    ) {
        let Some(game) = self.found.games.iter_mut().find(|game| game.file == file) else { return };
        let habits = Some(habits);
        if game.accuracy != Some(accuracy) || game.habits != habits {
            game.accuracy = Some(accuracy);
            game.habits.clone_from(&habits);
            self.note(HistoryEntry::Reviewed { file: file.into(), accuracy, habits }, disk, folders);
        }
    }

    fn note(&self, entry: HistoryEntry, disk: &Disk, folders: Option<&Folders>) {
        if let Some(folders) = folders.cloned() {
            disk.write(folders.history(), move |_| History::append(&folders, &entry));
        }
    }

    /// Looks through the replays' folder again.
    pub(crate) fn refresh(&mut self) {
        self.is_stale = true;
    }

    /// Deletes a replay. Its game stays in the history and the records.
    pub(crate) fn delete(&mut self, replay: PathBuf, disk: &Disk) {
        disk.write(replay, files::remove);
        self.is_stale = true;
    }
}

fn want_scan(mut library: ResMut<Library>) {
    library.is_stale = true;
}

/// A copy of the game that was killed can hold its replay for a moment longer.
fn a_game_was_let_go(library: Res<Library>) -> bool {
    library.scanning.is_none() && !library.found.taken_locks.iter().all(|lock| FileLock::is_taken(lock))
}

fn start_scan(folders: Res<Folders>, player: Res<PlayerId>, disk: Res<Disk>, mut library: ResMut<Library>) {
    if library.is_stale && library.scanning.is_none() {
        let folders = folders.clone();
        let player = *player;
        let last_imports = mem::take(&mut library.found.imports);
        library.scanning = Some(disk.after_writes(async move { scan(&folders, player, last_imports).await }));
        library.is_stale = false;
        library.unscanned.clear();
    }
}

fn finish_scan(mut library: ResMut<Library>, mut notices: ResMut<Notices>, mut activity: ResMut<Activity>) {
    // Waiting is no change to what the menus show.
    let Some(task) = &mut library.bypass_change_detection().scanning else { return };
    activity.keep_awake();
    let Some(mut found) = check_ready(task) else { return };
    if let Some(warning) = found.warning.take() {
        notices.warn(warning);
    }
    library.recent.retain(|game| !found.games.iter().rev().any(|saved| saved.file == game.file));
    found.games.extend(library.recent.iter().cloned());
    found.files.extend(library.unscanned.iter().cloned());
    library.found = found;
    library.scanning = None;
}
