//! `history.jsonl`: a line for each finished game. It is only ever added to, so two copies of the game can share it.

use std::{
    collections::{BTreeMap, HashMap},
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::Path,
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{FileLock, Folders, disk};
use crate::{
    playfield::{Ending, Snapshot},
    rules::{Mode, ModeLabel, Ranking},
    text::{self, FileError},
};

const VERSION: u32 = 1;
const LIMIT: u64 = 512 << 20;

/// Who is on the other side of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rival {
    /// By its level, from 1.
    Bot(u8),
    Person,
}

/// What a game came to. Playing its replay must give the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Totals {
    /// Without one, the game was given up.
    pub ending: Option<Ending>,
    pub score: u64,
    pub level: u32,
    pub lines: u32,
    pub shapes: u32,
    pub presses: u32,
    pub attack: u32,
    pub ms: u32,
    pub rounds_won: u8,
    pub rounds_lost: u8,
}

impl Totals {
    pub(crate) fn of(game: &Snapshot, rival: Option<&Snapshot>) -> Self {
        let rounds_lost = rival.map_or(0, |rival| rival.stats.rounds_won);
        let is_decided = rival.is_none() || game.stats.rounds_won.max(rounds_lost) >= game.rounds_to_win();
        Self {
            ending: game.phase.ending().filter(|_| is_decided),
            score: game.score.0,
            level: game.level.0,
            lines: game.stats.lines,
            shapes: game.stats.shapes,
            presses: game.stats.presses,
            attack: game.stats.attack,
            ms: game.clock.ms,
            rounds_won: game.stats.rounds_won,
            rounds_lost,
        }
    }

    /// The score or the time that a ranking goes by, if the game has one.
    pub(crate) fn mark(&self, ranking: Ranking) -> Option<u64> {
        match (ranking, self.ending?) {
            (Ranking::Score, _) => Some(self.score),
            (Ranking::Time, Ending::Completed) | (Ranking::Survival, _) => Some(self.ms.into()),
            _ => None,
        }
    }
}

/// A game's totals, and what was noted on the way to them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Summary {
    #[serde(flatten)]
    pub totals: Totals,
    /// In a sprint, the tick at which each line was cleared.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub splits: Vec<u32>,
    /// The share of shapes placed without a finesse fault, in percent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finesse: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grade: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PastGame {
    /// The name of its replay, which may since have been deleted.
    pub file: String,
    pub started: Timestamp,
    pub mode: Mode,
    /// Which mode a custom one is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub custom: Option<ModeLabel>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rival: Option<Rival>,
    /// Whether it was played from the start, under the built-in rules and without undo.
    pub ranked: bool,
    pub result: Summary,
    /// From its review, in percent.
    #[serde(skip)]
    pub accuracy: Option<u32>,
    /// From its review: by each habit's name, its loss in 100 shapes.
    #[serde(skip)]
    pub habits: Option<BTreeMap<String, u32>>,
}

impl PastGame {
    pub(crate) fn label(&self) -> &ModeLabel {
        self.custom.as_ref().unwrap_or_else(|| ModeLabel::of(self.mode))
    }

    /// The score or the time that it stands in the records with, if it does.
    pub(crate) fn mark(&self) -> Option<u64> {
        self.result.totals.mark(self.label().ranking).filter(|_| self.ranked)
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum HistoryEntry {
    Game(Box<PastGame>),
    Reviewed {
        file: String,
        accuracy: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        habits: Option<BTreeMap<String, u32>>,
    },
    /// The player has been told of the unreadable lines before this one.
    DamageNoted(usize),
}

#[derive(Serialize, Deserialize)]
struct Line {
    version: u32,
    #[serde(flatten)]
    entry: HistoryEntry,
}

#[derive(Default)]
pub(crate) struct History {
    /// Oldest first.
    pub games: Vec<PastGame>,
    /// The first unreadable line that the player has not been told of, and how many there are.
    pub damage: Option<(FileError, usize)>,
    /// Whether any line is unreadable, told of or not.
    pub has_gaps: bool,
}

impl History {
    pub(crate) fn read(path: &Path) -> Result<Self, FileError> {
        let bytes = text::read_file_if_any(path, LIMIT)?.unwrap_or_default();
        let text = text::plain_spacing(&text::decode(&bytes));
        let mut history = Self::default();
        let mut by_file = HashMap::new();
        for (line, number) in text.lines().zip(1..) {
            if line.trim().is_empty() {
                continue;
            }
            match read_entry(line) {
                Ok(HistoryEntry::Game(game)) => {
                    by_file.entry(game.file.clone()).or_insert(*game);
                }
                Ok(HistoryEntry::Reviewed { file, accuracy, habits }) => {
                    if let Some(game) = by_file.get_mut(&file) {
                        game.accuracy = Some(accuracy);
                        game.habits = habits;
                    }
                }
                Ok(HistoryEntry::DamageNoted(_)) => history.damage = None,
                Err(cause) => {
                    let error = FileError::new(path, cause).at_line(number);
                    let (_, bad_lines) = history.damage.get_or_insert((error, 0));
                    *bad_lines += 1;
                    history.has_gaps = true;
                }
            }
        }
        history.games.extend(by_file.into_values());
        history.games.sort_by(|a, b| (a.started, &a.file).cmp(&(b.started, &b.file)));
        Ok(history)
    }

    /// Adds a line, whole or not at all.
    pub(crate) fn append(folders: &Folders, entry: &HistoryEntry) -> io::Result<()> {
        let path = folders.history();
        let _lock = FileLock::wait_for(&folders.lock_of(&path))?;
        let mut start = [0; 2];
        if File::open(&path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && text::is_utf16(&start)
        {
            disk::replace(&path, text::decode(&text::read_file(&path, LIMIT)?).as_bytes())?;
        }
        let mut file = File::options().create(true).read(true).write(true).truncate(false).open(&path)?;
        let mut last = [b'\n'];
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last)?;
        }
        let size = file.stream_position()?;
        // A line that a crash cut off must not swallow this one.
        let line_end = if last == [b'\n'] { "" } else { "\n" };
        let line = serde_json::to_string(&Line { version: VERSION, entry: entry.clone() })?;
        let written =
            file.write_all(format!("{line_end}{line}\n").as_bytes()).and_then(|()| file.sync_data());
        if written.is_err() {
            file.set_len(size).ok();
        }
        written
    }
}

fn read_entry(line: &str) -> Result<HistoryEntry, String> {
    let Line { version, entry } = text::parse_json_object(line)?;
    if version != VERSION {
        return Err(format!("it is of version {version}, and this release reads version {VERSION}"));
    }
    Ok(entry)
}
