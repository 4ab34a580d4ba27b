//! Reads the history and looks through the replays' folder.

use std::{
    collections::{HashMap, HashSet},
    path::{Path, PathBuf},
    sync::Arc,
};

use jiff::Timestamp;

use super::{EXTENSION, Import, Playback, Replay, is_import};
use crate::{
    platform::{FileLock, files},
    rules::ModeLabel,
    storage::{Folders, History, HistoryEntry, PastGame, PlayerId},
    tasks,
    text::{FileError, Phrase, say},
};

/// A replay that has no line in the history.
#[derive(Clone, Debug)]
pub(crate) enum Loose {
    Unfinished {
        path: PathBuf,
        started: Timestamp,
        mode: ModeLabel,
        ticks: u32,
        can_go_on: bool,
    },
    /// Somebody else's game, which can be watched and reviewed, and sets no record.
    Guest {
        path: PathBuf,
        started: Timestamp,
        mode: ModeLabel,
        ticks: u32,
    },
    /// A round of a TETR.IO file. It sets no record either.
    Imported {
        path: PathBuf,
        started: Timestamp,
        round: usize,
        rounds: usize,
        names: Vec<Option<String>>,
        ticks: u32,
    },
    Unreadable {
        path: PathBuf,
        error: FileError,
    },
}

#[derive(Default)]
pub(super) struct Scan {
    /// Oldest first.
    pub games: Vec<PastGame>,
    /// The names of the files in the replays' folder.
    pub files: HashSet<String>,
    /// The last one played comes last.
    pub loose: Vec<Loose>,
    pub warning: Option<Phrase>,
    /// The locks of the unfinished replays that a copy of the game has open.
    pub taken_locks: Vec<PathBuf>,
    pub imports: HashMap<PathBuf, ListedImport>,
}

/// What a TETR.IO file held. Such a file is slow to parse, so this stands until its stamp changes.
pub(super) struct ListedImport {
    stamp: Option<files::Stamp>,
    rounds: Vec<Loose>,
}

pub(super) async fn scan(
    folders: &Folders,
    player: PlayerId,
    mut last_imports: HashMap<PathBuf, ListedImport>,
) -> Scan {
    let was_history_missing = !files::exists(&folders.history());
    let (history, warning) = read_history(folders);
    let is_history_lost = was_history_missing || history.has_gaps;
    let is_newly_damaged = warning.is_some();
    let mut scan =
        Scan { games: history.games, files: replay_names(&folders.replays()), warning, ..Scan::default() };

    let mut recovered = Vec::new();
    for path in strays(&scan, folders) {
        tasks::end_slice().await;
        if is_import(&path) {
            let stamp = files::stamp(&path);
            let listed = match last_imports.remove(&path) {
                Some(listed) if listed.stamp == stamp => listed,
                _ => ListedImport { stamp, rounds: imported_rounds(path.clone()) },
            };
            scan.loose.extend_from_slice(&listed.rounds);
            scan.imports.insert(path, listed);
            continue;
        }
        let replay = match Replay::open(&path) {
            Ok(replay) => Arc::new(replay),
            Err(error) => {
                scan.loose.push(Loose::Unreadable { path, error });
                continue;
            }
        };
        let is_own = match replay.header.player {
            Some(its_player) => its_player == player,
            // The first release did not mark its games. It would have put a finished one in the history, though.
            None => {
                replay.result.is_none() || (is_history_lost && has_given_name(&replay)) || is_newly_damaged
            }
        };
        let started = replay.header.started;
        let mode = replay.setup().label();
        let ticks = replay.ticks();
        if !is_own {
            scan.loose.push(Loose::Guest { path, started, mode, ticks });
        } else if let Some(game) = replay.past_game() {
            match play_through(replay).await {
                Ok(()) => recovered.push(game),
                Err(error) => scan.loose.push(Loose::Unreadable { path, error }),
            }
        } else {
            let lock = folders.lock_of(&path);
            let is_being_played = FileLock::is_taken(&lock);
            if is_being_played {
                scan.taken_locks.push(lock);
            }
            scan.loose.push(Loose::Unfinished {
                path,
                started,
                mode,
                ticks,
                can_go_on: replay.can_go_on() && !is_being_played,
            });
        }
    }
    add_to_history(&recovered, folders).await;
    scan.games.extend(recovered);
    scan.games.sort_by_key(|game| game.started);
    scan
}

/// Writes the lines of finished games that the history lacked when the scan began.
///
/// One that has ended since then gets its line from whoever played it, who holds its lock until that is
/// written. So the locks are tried first, and the history is read again after them.
async fn add_to_history(games: &[PastGame], folders: &Folders) {
    let is_let_go = |game: &&PastGame| !FileLock::is_taken(&folders.lock_of(Path::new(&game.file)));
    let let_go: Vec<&PastGame> = games.iter().filter(is_let_go).collect();
    if let_go.is_empty() {
        return;
    }
    let history = History::read(&folders.history()).unwrap_or_default();
    let known: HashSet<String> = history.games.into_iter().map(|game| game.file).collect();
    for game in let_go {
        if !known.contains(&game.file) {
            // If this fails, the game is found in the same way next time.
            History::append(folders, &HistoryEntry::Game(Box::new(game.clone()))).ok();
            tasks::end_slice().await;
        }
    }
}

/// The last round comes first, since the list is shown from its end.
fn imported_rounds(path: PathBuf) -> Vec<Loose> {
    let import = match Import::open(&path) {
        Ok(import) => import,
        Err(error) => return vec![Loose::Unreadable { path, error }],
    };
    let rounds = import.rounds();
    let listed = |round| {
        let (names, ticks) = import.outline(round);
        Loose::Imported { path: path.clone(), started: import.played_at, round, rounds, names, ticks }
    };
    (0..rounds).rev().map(listed).collect()
}

/// The replays that are not in the history, the last one written last.
fn strays(scan: &Scan, folders: &Folders) -> Vec<PathBuf> {
    let known: HashSet<_> = scan.games.iter().map(|game| &game.file).collect();
    let mut strays: Vec<_> = scan
        .files
        .iter()
        .filter(|name| !known.contains(name))
        .map(|name| folders.replays().join(name))
        .collect();
    strays.sort_by_cached_key(|path| (files::stamp(path).and_then(|stamp| stamp.modified), path.clone()));
    strays
}

/// Whether its file is still called as the game names them: the date and the time, then the mode.
fn has_given_name(replay: &Replay) -> bool {
    let name = replay.file_name();
    name.starts_with(|first: char| first.is_ascii_digit())
        && name.contains(&format!("_{}_", replay.setup().mode.id()))
}

async fn play_through(replay: Arc<Replay>) -> Result<(), FileError> {
    let mut playback = Playback::new(replay);
    playback.finish_in_slices(|_, _| {}).await;
    playback.check()
}

/// The history, and what to tell the player if it is damaged.
fn read_history(folders: &Folders) -> (History, Option<Phrase>) {
    let mut history = match History::read(&folders.history()) {
        Ok(history) => history,
        Err(error) => return (History { has_gaps: true, ..History::default() }, Some(error.into())),
    };
    let Some((error, lines)) = history.damage.take() else { return (history, None) };
    History::append(folders, &HistoryEntry::DamageNoted(lines)).ok();
    let warning = say!("notice-history-damaged", cause = error, lines = lines);
    (history, Some(warning))
}

fn replay_names(folder: &Path) -> HashSet<String> {
    files::list(folder)
        .iter()
        .filter_map(|path| Some(path.file_name()?.to_str()?.to_owned()))
        .filter(|name| {
            is_import(Path::new(name))
                || Path::new(name).extension().is_some_and(|extension| extension == EXTENSION)
        })
        .collect()
}
