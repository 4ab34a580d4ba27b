//! How a game starts.

use std::ops::Not;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Clock, InputQueue, Journal, Level, Phase, Position, ShapeQueue, Snapshot, garbage::Garbage,
    resources::Terms,
};
use crate::{
    rules::{Board, Dealer, Handling, Mode, ModeFile, ModeLabel, RuleSet},
    text::BadValue,
};

/// Everything that decides a game, but its inputs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    pub mode: Mode,
    /// Without it, or if it is not the file that `mode` names, the built-in one is played.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) mode_file: Option<ModeFile>,
    pub seed: u64,
    pub level: u32,
    pub handling: Handling,
    /// Where play starts, if not from an empty board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<Position>,
    /// Whether the rows that a position already has full go for nothing at the next landing.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub(crate) set_rows_are_unpaid: bool,
    /// Whether it was played elsewhere, and follows a [`Script`](super::Script) in place of keys and gravity.
    #[serde(skip)]
    pub(crate) is_scripted: bool,
    pub rules: RuleSet,
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(Mode::Classic, RuleSet::classic(), 0)
    }
}

impl Setup {
    pub fn new(mode: Mode, rules: RuleSet, seed: u64) -> Self {
        let level = rules.level.first;
        Self {
            mode,
            mode_file: None,
            seed,
            level,
            handling: default(),
            position: None,
            set_rows_are_unpaid: false,
            is_scripted: false,
            rules,
        }
    }

    /// A game of any mode. `rules` are a rule file's, which the mode may change in places.
    pub fn of_file(mode: &ModeFile, rules: &RuleSet, seed: u64) -> Self {
        Self {
            mode_file: Some(mode.clone()),
            level: mode.first_level(rules),
            ..Self::new(mode.mode(), mode.adjust(rules), seed)
        }
    }

    pub fn mode_file(&self) -> ModeFile {
        let own = self.mode_file.clone().filter(|file| file.mode() == self.mode);
        own.unwrap_or_else(|| ModeFile::of(self.mode))
    }

    pub(crate) fn label(&self) -> ModeLabel {
        ModeLabel::new(&self.mode_file(), &self.rules)
    }

    /// Replaces the world's game with this one.
    pub fn begin(&self, world: &mut World) {
        self.first_snapshot().restore(world);
        world.insert_resource(InputQueue::default());
        world.insert_resource(Journal::default());
    }

    /// Checks what someone else may have written.
    pub(crate) fn check(&self) -> Result<(), BadValue> {
        BadValue::within("level", self.level, self.rules.level.first..=Level::HIGHEST_START)?;
        if let Some(position) = &self.position {
            position.check(&self.rules)?;
        }
        Ok(())
    }

    /// The game before its first tick. A position that does not fit the board is left out.
    pub(crate) fn first_snapshot(&self) -> Snapshot {
        let mode = self.mode_file();
        let level = self.level.max(self.rules.level.first);
        let mut snapshot = Snapshot {
            board: Board::empty(self.rules.board.height),
            falling: default(),
            score: default(),
            level: Level(level),
            phase: Phase::Falling,
            queue: ShapeQueue { dealer: Dealer { seed: self.seed, ..default() }, ..default() },
            hold: default(),
            streak: default(),
            stats: default(),
            clock: default(),
            rules: self.rules.clone(),
            handling: self.handling,
            terms: Terms {
                mode: mode.clone(),
                starting_level: level,
                lines_before_round: 0,
                score_before_round: 0,
                set_rows_are_unpaid: self.set_rows_are_unpaid,
                gravity: mode.gravity && !self.is_scripted,
                is_scripted: self.is_scripted,
            },
            frame_clock: default(),
            keys: default(),
            gravity: default(),
            lock: default(),
            garbage: Garbage::new(self.seed, &mode),
        };
        if let Some(position) = &self.position {
            snapshot.take_up(position).ok();
        }
        snapshot.garbage.restock(&mut snapshot.board, mode.rows_to_show(&self.rules, 0));
        snapshot.phase =
            Phase::Countdown { ms: if mode.countdown { self.rules.modes.countdown_ms } else { 0 } };
        snapshot
    }
}

impl Snapshot {
    /// A fresh board and the next seed. The totals, the clock and held keys carry on.
    pub(super) fn next_round(mut self) -> Self {
        let setup = Setup::of_file(&self.terms.mode, &self.rules, self.queue.dealer.seed.wrapping_add(1));
        self.keys.taps.clear();
        let fresh = setup.first_snapshot();
        Self {
            terms: Terms {
                lines_before_round: self.stats.lines,
                score_before_round: self.score.0,
                ..fresh.terms
            },
            handling: self.handling,
            score: self.score,
            stats: self.stats,
            clock: Clock { round_ms: 0, ..self.clock },
            keys: self.keys,
            ..fresh
        }
    }
}
