//! The message that starts a game.

use bevy::prelude::*;

use crate::{
    playfield::{Position, Snapshot},
    rules::{Mode, RuleSet},
    storage::Rival,
};

/// Send this to start a game and open the play screen.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StartGame {
    pub mode: Mode,
    /// Without one, each game draws its own.
    pub seed: Option<u64>,
    /// Used by the modes that take a starting level.
    pub level: u32,
    /// The name of a file in `assets/rules/`.
    pub rule_file: String,
    pub position: Option<Position>,
    /// Who is on the other side in Versus.
    pub rival: Option<Rival>,
    /// Rules to play under in place of the file's.
    pub(crate) rules: Option<RuleSet>,
}

impl StartGame {
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            seed: None,
            level: 1,
            rule_file: mode.rule_file().into(),
            position: None,
            rules: None,
            rival: (mode == Mode::Versus).then_some(Rival::Bot(1)),
        }
    }

    /// Practice from where a game stands, with the same shapes to come.
    pub(crate) fn on_from(game: &Snapshot, rule_file: &str) -> Self {
        Self {
            seed: Some(game.queue.seed),
            rule_file: rule_file.into(),
            position: Some(game.position()),
            rules: Some(game.rules.clone()),
            ..Self::new(Mode::Practice)
        }
    }

    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }
}
