//! `history.jsonl`: a line for each finished game.

use std::{
    collections::{BTreeMap, HashMap},
    io,
    path::Path,
};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Folders, LogEntry, append_to_log, read_log};
use crate::{
    playfield::{Ending, Snapshot},
    rules::{Mode, ModeLabel, Ranking},
    text::FileError,
};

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

impl LogEntry for HistoryEntry {
    const VERSION: u32 = 1;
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
        let mut history = Self::default();
        let mut by_file = HashMap::new();
        for entry in read_log(path)? {
            match entry {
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
                Err(error) => {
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

    pub(crate) fn append(folders: &Folders, entry: &HistoryEntry) -> io::Result<()> {
        append_to_log(folders, &folders.history(), entry)
    }
}
