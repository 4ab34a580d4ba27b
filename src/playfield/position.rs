//! The small, stored description of a game at the start of a shape.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{HoldSlot, Level, Phase, Score, Snapshot};
use crate::{
    rules::{Board, Dealt, RuleSet, Streak},
    text::BadValue,
};

/// A position to take up: for undo, painting, fumen and playing on from a replay.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Position {
    /// Rows from top to bottom, as [`Board::from_picture`] reads them.
    pub board: Vec<String>,
    /// The first shapes to spawn. The seed's follow them.
    pub queue: Vec<Dealt>,
    /// How many of the seed's shapes are gone.
    pub dealt: u32,
    pub hold: Option<Dealt>,
    pub hold_used: bool,
    pub streak: Streak,
    pub score: u64,
    /// Without one, the level stays as it is.
    pub level: Option<u32>,
    pub lines: u32,
    pub shapes: u32,
}

impl Position {
    pub(crate) const LONGEST_QUEUE: usize = 1000;

    /// Checks the position against a rule set, and gives its board.
    pub(crate) fn check(&self, rules: &RuleSet) -> Result<Board, BadValue> {
        let too_long = format_args!("holds more than the limit of {} shapes", Self::LONGEST_QUEUE);
        BadValue::unless(self.queue.len() <= Self::LONGEST_QUEUE, "queue", too_long)?;
        BadValue::unless(self.level != Some(0), "level", "must be 1 or more")?;
        Board::from_picture(rules.board.height, &self.board)
            .map_err(|error| BadValue { key: "board".into(), cause: format!("is wrong: {error}") })
    }
}

impl Snapshot {
    /// The game as it stands, with the falling shape back at the front of the queue.
    pub fn position(&self) -> Position {
        Position {
            board: self.board.coloured_picture(),
            queue: self
                .queue
                .current
                .into_iter()
                .chain(self.queue.set.iter().copied())
                .take(Position::LONGEST_QUEUE)
                .collect(),
            dealt: self.queue.dealt,
            hold: self.hold.shape,
            hold_used: self.hold.used,
            streak: self.streak,
            score: self.score.0,
            level: Some(self.level.0),
            lines: self.stats.lines,
            shapes: self.stats.shapes,
        }
    }

    /// Takes up a position. Its first shape spawns with the next run of the spawning system.
    pub(crate) fn take_up(&mut self, position: &Position) -> Result<(), BadValue> {
        self.board = position.check(&self.rules)?;
        self.falling = default();
        self.phase = Phase::Waiting { ms: 0 };
        self.queue.set = position.queue.clone().into();
        self.queue.current = None;
        self.queue.dealt = position.dealt;
        self.hold = HoldSlot { shape: position.hold, used: position.hold_used };
        self.streak = position.streak;
        self.score = Score(position.score);
        self.level = position.level.map_or(self.level, Level);
        self.stats.lines = position.lines;
        self.stats.shapes = position.shapes;
        self.keys.taps.clear();
        Ok(())
    }
}
