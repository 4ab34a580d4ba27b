//! The message that starts a game.

use bevy::prelude::*;

use crate::{
    playfield::{Position, Snapshot},
    rules::{Mode, ModeFile, RuleSet},
    storage::Rival,
    text::plain_name,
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
    /// The name of a file in `assets/rules/`. If it is empty, the mode's file says which.
    pub rule_file: String,
    pub position: Option<Position>,
    /// Who is on the other side in a match.
    pub rival: Option<Rival>,
    /// Rules to play under in place of the file's.
    pub(crate) rules: Option<RuleSet>,
    pub(crate) custom: CustomMode,
}

/// Which mode [`Mode::Custom`] stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CustomMode {
    File(String),
    /// One that was set up on a screen, and has no file.
    Unsaved(ModeFile),
}

impl StartGame {
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            seed: None,
            level: 1,
            rule_file: ModeFile::of(mode).rules.clone(),
            position: None,
            rules: None,
            custom: CustomMode::Unsaved(ModeFile::of(Mode::Custom)),
            rival: (mode == Mode::Versus).then_some(Rival::Bot(1)),
        }
    }

    /// A game of the mode that `minofall play` knows by this name, as its file stands, from the first level.
    ///
    /// A match is against the weakest bot unless `rival` is set.
    pub fn named(id: &str) -> Self {
        let id = plain_name(id);
        Self {
            level: 0,
            rule_file: String::new(),
            rival: None,
            custom: CustomMode::File(id.clone()),
            ..Self::new(Mode::of_id(&id))
        }
    }

    pub(crate) fn unsaved(mode: ModeFile) -> Self {
        Self { custom: CustomMode::Unsaved(mode), ..Self::named(&Mode::Custom.id()) }
    }

    /// Practice from where a game stands, with the same shapes to come.
    pub(crate) fn on_from(game: &Snapshot, rule_file: &str) -> Self {
        Self {
            seed: Some(game.queue.dealer.seed),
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
