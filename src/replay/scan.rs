//! Reads the history and looks through the replays' folder.

use std::{
    collections::HashSet,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use jiff::Timestamp;

use super::{EXTENSION, Replay};
use crate::{
    rules::Mode,
    storage::{Folders, History, HistoryEntry, PastGame},
    tasks,
    text::FileError,
};

/// A replay that has no line in the history.
#[derive(Clone, Debug)]
pub(crate) enum Loose {
    Unfinished { path: PathBuf, started: Timestamp, mode: Mode, ticks: u32, can_go_on: bool },
    Unreadable { path: PathBuf, error: FileError },
}

#[derive(Default)]
pub(super) struct Scan {
    /// Oldest first.
    pub games: Vec<PastGame>,
    /// The names of the files in the replays' folder.
    pub files: HashSet<String>,
    /// The last one played comes last.
    pub loose: Vec<Loose>,
    pub warning: Option<String>,
    /// The unfinished replays that a copy of the game has open.
    pub in_use: Vec<PathBuf>,
}

pub(super) async fn scan(folders: &Folders) -> Scan {
    let path = folders.history();
    let (mut games, warning) = read_history(&path);
    let files = replay_names(&folders.replays());
    let known: HashSet<_> = games.iter().map(|game| &game.file).collect();
    let mut strays: Vec<_> =
        files.iter().filter(|name| !known.contains(name)).map(|name| folders.replays().join(name)).collect();
    strays.sort_by_cached_key(|path| (path.metadata().and_then(|about| about.modified()).ok(), path.clone()));

    let in_use: Vec<_> = strays.iter().filter(|stray| is_being_played(stray)).cloned().collect();
    let mut loose = Vec::new();
    for stray in strays {
        tasks::end_slice().await;
        let replay = match Replay::open(&stray) {
            Ok(replay) => replay,
            Err(error) => {
                loose.push(Loose::Unreadable { path: stray, error });
                continue;
            }
        };
        if let Some(game) = replay.past_game() {
            // If this fails, the game is found in the same way next time.
            History::append(&path, HistoryEntry::Game(game.clone())).ok();
            games.push(game);
        } else {
            loose.push(Loose::Unfinished {
                started: replay.header.started,
                mode: replay.setup().mode,
                ticks: replay.ticks(),
                can_go_on: replay.can_go_on() && !in_use.contains(&stray),
                path: stray,
            });
        }
    }
    games.sort_by_key(|game| game.started);
    Scan { games, files, loose, warning, in_use }
}

/// The history's games, and what to tell the player if it is damaged.
fn read_history(path: &Path) -> (Vec<PastGame>, Option<String>) {
    let history = match History::read(path) {
        Ok(history) => history,
        Err(error) => return (Vec::new(), Some(error.to_string())),
    };
    let Some((error, lines)) = history.damage else { return (history.games, None) };
    History::append(path, HistoryEntry::DamageNoted(lines)).ok();
    let warning = format!(
        "{error}. Unreadable lines ({lines}) are skipped, and their games come back from the replays."
    );
    (history.games, Some(warning))
}

fn replay_names(folder: &Path) -> HashSet<String> {
    let Ok(entries) = fs::read_dir(folder) else { return HashSet::new() };
    entries
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
        .filter(|name| Path::new(name).extension().is_some_and(|extension| extension == EXTENSION))
        .collect()
}

pub(super) fn is_being_played(path: &Path) -> bool {
    File::open(path).is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}
