//! The main menu's entries.

use std::ops::RangeInclusive;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::choices::MenuChoices;
use crate::{
    assets::{ModeFiles, RuleFiles},
    replay::Library,
    rules::{ModeFile, RuleSet},
    screens::common::unfinished::{Unfinished, UnfinishedGames},
};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Entry {
    Continue,
    /// By the id of the mode whose row it is.
    Play(String),
    Custom,
    /// Endless play under a rule file that a tuner has added.
    AddedRules,
    TicTacToe,
    Records,
    Settings,
}

/// A mode and its variants, as their row stands.
pub(super) struct ModeRow {
    pub head: ModeFile,
    /// In the menu's order, with the head among them.
    pub variants: Vec<ModeFile>,
    pub chosen: ModeFile,
    /// Those of the chosen mode. They are the modern ones if its rule file is missing.
    pub rules: RuleSet,
    pub level: u32,
}

/// What Left and Right change in a mode's row.
pub(super) enum RowValue {
    Level(RangeInclusive<u32>),
    Rival,
    Variant,
}

impl ModeRow {
    pub(super) fn value(&self) -> Option<RowValue> {
        if self.chosen.is_match() {
            Some(RowValue::Rival)
        } else if let Some(highest) = self.chosen.highest_start.filter(|_| self.chosen.gravity) {
            Some(RowValue::Level(self.chosen.first_level(&self.rules)..=highest))
        } else {
            (self.variants.len() > 1).then_some(RowValue::Variant)
        }
    }

    /// The variant that Tab goes on to, if there is another.
    pub(super) fn next_variant(&self) -> Option<&ModeFile> {
        let index = self.variants.iter().position(|mode| *mode == self.chosen)?;
        Some(&self.variants[(index + 1) % self.variants.len()]).filter(|&next| *next != self.chosen)
    }
}

/// What decides which entries there are.
#[derive(SystemParam)]
pub(super) struct Offer<'w> {
    pub rule_files: RuleFiles<'w>,
    mode_files: ModeFiles<'w>,
    library: Res<'w, Library>,
    unfinished: UnfinishedGames<'w>,
}

impl Offer<'_> {
    pub(super) fn unfinished(&self) -> Option<Unfinished> {
        self.unfinished.latest(&self.library)
    }

    pub(super) fn entries(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        if self.unfinished().is_some() {
            entries.push(Entry::Continue);
        }
        for mode in self.mode_files.all() {
            if self.row_id(mode) == mode.id() {
                entries.push(Entry::Play(mode.id().into()));
            }
        }
        entries.push(Entry::Custom);
        if !self.rule_files.added_names().is_empty() {
            entries.push(Entry::AddedRules);
        }
        entries.extend([Entry::TicTacToe, Entry::Records, Entry::Settings]);
        entries
    }

    /// A variant of what is missing, or is itself a variant, has a row of its own.
    fn row_id<'a>(&'a self, mode: &'a ModeFile) -> &'a str {
        let head = mode.variant_of.as_ref().and_then(|id| self.mode_files.get(id));
        head.filter(|head| head.variant_of.is_none()).unwrap_or(mode).id()
    }

    pub(super) fn mode_row(&self, entry: &Entry, choices: &MenuChoices) -> Option<ModeRow> {
        let Entry::Play(id) = entry else { return None };
        let head = self.mode_files.get(id)?.clone();
        let variants: Vec<_> =
            self.mode_files.all().into_iter().filter(|mode| self.row_id(mode) == id).cloned().collect();
        let is_chosen = |mode: &&ModeFile| choices.variants.get(id).is_some_and(|chosen| chosen == mode.id());
        let chosen = variants.iter().find(is_chosen).unwrap_or(&head).clone();
        let rules =
            chosen.adjust(&self.rule_files.get(&chosen.rules).cloned().unwrap_or_else(RuleSet::modern));
        let level = choices.levels.get(id).copied().unwrap_or(0);
        let level = level.min(chosen.highest_start.unwrap_or(0)).max(chosen.first_level(&rules));
        Some(ModeRow { head, variants, chosen, rules, level })
    }

    pub(super) fn name(&self, entry: &Entry, choices: &MenuChoices) -> String {
        match entry {
            Entry::Continue => "Continue".into(),
            Entry::Play(id) => match self.mode_row(entry, choices) {
                // The row's value tells its variants apart.
                Some(row) if matches!(row.value(), Some(RowValue::Variant)) => row.head.name.clone(),
                Some(row) => row.chosen.name.clone(),
                None => id.clone(),
            },
            Entry::Custom => "Custom game".into(),
            Entry::AddedRules => "Your rules".into(),
            Entry::TicTacToe => "Tic-tac-toe".into(),
            Entry::Records => "Replays and records".into(),
            Entry::Settings => "Settings".into(),
        }
    }

    /// The added rule file that was chosen, or the first if that one is gone.
    pub(super) fn rule_file(&self, choices: &MenuChoices) -> &str {
        let names = self.rule_files.added_names();
        let chosen = names.iter().find(|&&name| name == choices.rule_file);
        chosen.or(names.first()).copied().unwrap_or_default()
    }
}
