//! How a game starts.

use std::ops::Not;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Clock, InputQueue, Journal, Level, Phase, Position, ShapeQueue, Snapshot, garbage::Garbage,
    resources::Terms,
};
use crate::{
    rules::{Board, Handling, Mode, RuleSet},
    text::BadValue,
};

/// Everything that decides a game, but its inputs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    pub mode: Mode,
    pub seed: u64,
    pub level: u32,
    pub handling: Handling,
    /// Where play starts, if not from an empty board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<Position>,
    /// Whether the rows that a position already has full go for nothing at the next landing.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) set_rows_are_unpaid: bool,
    pub rules: RuleSet,
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(Mode::Classic, RuleSet::classic(), 0)
    }
}

impl Setup {
    pub fn new(mode: Mode, rules: RuleSet, seed: u64) -> Self {
        Self { mode, seed, level: 1, handling: default(), position: None, set_rows_are_unpaid: false, rules }
    }

    /// Replaces the world's game with this one.
    pub fn begin(&self, world: &mut World) {
        self.first_snapshot().restore(world);
        world.insert_resource(InputQueue::default());
        world.insert_resource(Journal::default());
    }

    /// Checks what someone else may have written.
    pub(crate) fn check(&self) -> Result<(), BadValue> {
        BadValue::within("level", self.level, 1..=Level::HIGHEST_START)?;
        if let Some(position) = &self.position {
            position.check(&self.rules)?;
        }
        Ok(())
    }

    /// The game before its first tick. A position that does not fit the board is left out.
    pub(crate) fn first_snapshot(&self) -> Snapshot {
        let practice = self.mode == Mode::Practice;
        let mut snapshot = Snapshot {
            board: Board::empty(self.rules.board.height),
            falling: default(),
            score: default(),
            level: Level(self.level.max(1)),
            phase: Phase::Falling,
            queue: ShapeQueue { seed: self.seed, ..default() },
            hold: default(),
            streak: default(),
            stats: default(),
            clock: default(),
            rules: self.rules.clone(),
            handling: self.handling,
            terms: Terms {
                mode: self.mode,
                set_rows_are_unpaid: self.set_rows_are_unpaid,
                gravity: !practice,
            },
            keys: default(),
            gravity: default(),
            lock: default(),
            garbage: Garbage::new(self.seed),
        };
        if let Some(position) = &self.position {
            snapshot.take_up(position).ok();
        }
        if self.mode == Mode::Dig {
            snapshot.garbage.restock(&mut snapshot.board, &self.rules, 0);
        }
        snapshot.phase = Phase::Countdown { ms: if practice { 0 } else { self.rules.modes.countdown_ms } };
        snapshot
    }
}

impl Snapshot {
    /// A fresh board and the next seed. The totals, the clock and held keys carry on.
    pub(super) fn next_round(mut self) -> Self {
        let setup = Setup::new(self.terms.mode, self.rules, self.queue.seed.wrapping_add(1));
        self.keys.taps.clear();
        Self {
            handling: self.handling,
            score: self.score,
            stats: self.stats,
            clock: Clock { round_ms: 0, ..self.clock },
            keys: self.keys,
            ..setup.first_snapshot()
        }
    }
}
