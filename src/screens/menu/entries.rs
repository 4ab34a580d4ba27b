//! The main menu's entries, and what has been set in their rows.

use bevy::{ecs::system::SystemParam, prelude::*};
use serde::{Deserialize, Serialize};

use crate::{
    assets::RuleFiles,
    bot::Skill,
    replay::Library,
    rules::Mode,
    screens::common::unfinished::{Unfinished, UnfinishedGames},
    storage::{LastUsedAppExt, Rival},
};

/// The menu offers starting levels up to the one at which modern gravity stops rising.
pub(super) const HIGHEST_LEVEL: u32 = 20;

pub(super) fn plugin(app: &mut App) {
    app.init_last_used::<MenuChoices>("menu");
    app.world_mut().resource_mut::<MenuChoices>().keep_in_range();
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Entry {
    Continue(Mode),
    Play(Mode),
    /// Endless play under a rule file that a tuner has added.
    AddedRules,
    TicTacToe,
    Records,
    Settings,
}

impl Entry {
    pub(super) fn name(self) -> String {
        match self {
            Self::Continue(_) => "Continue".into(),
            Self::Play(mode) => mode.to_string(),
            Self::AddedRules => "Your rules".into(),
            Self::TicTacToe => "Tic-tac-toe".into(),
            Self::Records => "Replays and records".into(),
            Self::Settings => "Settings".into(),
        }
    }

    /// Marathon and Endless share one row.
    pub(super) fn is_marathon(self) -> bool {
        matches!(self, Self::Play(Mode::Marathon | Mode::Endless))
    }
}

#[derive(Resource, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct MenuChoices {
    /// Marathon's starting level.
    pub level: u32,
    pub is_endless: bool,
    pub rival: Rival,
    /// The name of one of the added rule files.
    pub rule_file: String,
}

impl Default for MenuChoices {
    fn default() -> Self {
        Self { level: 1, is_endless: false, rival: Rival::Bot(1), rule_file: String::new() }
    }
}

impl MenuChoices {
    fn keep_in_range(&mut self) {
        self.level = self.level.clamp(1, HIGHEST_LEVEL);
        if let Rival::Bot(level) = &mut self.rival {
            *level = (*level).clamp(1, Skill::LEVELS);
        }
    }
}

/// What decides which entries there are.
#[derive(SystemParam)]
pub(super) struct Offer<'w> {
    pub rule_files: RuleFiles<'w>,
    library: Res<'w, Library>,
    unfinished: UnfinishedGames<'w>,
}

impl Offer<'_> {
    pub(super) fn unfinished(&self) -> Option<Unfinished> {
        self.unfinished.latest(&self.library)
    }

    pub(super) fn entries(&self, choices: &MenuChoices) -> Vec<Entry> {
        let mut entries = Vec::new();
        if let Some(game) = self.unfinished() {
            entries.push(Entry::Continue(game.mode));
        }
        let marathon = if choices.is_endless { Mode::Endless } else { Mode::Marathon };
        for mode in
            [Mode::Classic, marathon, Mode::Sprint, Mode::Ultra, Mode::Dig, Mode::Versus, Mode::Practice]
        {
            entries.push(Entry::Play(mode));
        }
        if !self.rule_files.added_names().is_empty() {
            entries.push(Entry::AddedRules);
        }
        entries.extend([Entry::TicTacToe, Entry::Records, Entry::Settings]);
        entries
    }

    /// The added rule file that was chosen, or the first if that one is gone.
    pub(super) fn rule_file(&self, choices: &MenuChoices) -> &str {
        let names = self.rule_files.added_names();
        let chosen = names.iter().find(|&&name| name == choices.rule_file);
        chosen.or(names.first()).copied().unwrap_or_default()
    }
}
