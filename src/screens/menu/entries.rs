//! The home screen's sections and their cards.

use std::ops::RangeInclusive;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::choices::MenuChoices;
use crate::{
    assets::{ModeFiles, RuleFiles},
    replay::Library,
    rules::{ModeFile, ModeLabel, RuleSet},
    screens::common::unfinished::{Unfinished, UnfinishedGames},
    text::{Phrase, say},
};

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(super) enum Section {
    /// The gold button: the game that is waiting, or else the mode that was played last.
    Start,
    Solo,
    Versus,
    Train,
    Records,
    TicTacToe,
    Settings,
}

/// What a card stands for.
#[derive(Component, Clone, Debug, PartialEq)]
pub(super) enum Entry {
    Continue,
    /// By the id of the mode whose card it is.
    Play(String),
    Custom,
    /// Endless play under a rule file that a tuner has added.
    AddedRules,
    Train,
    TicTacToe,
    Records,
    Settings,
}

/// A mode and its variants, as their card stands.
pub(super) struct ModeCard {
    pub head: ModeFile,
    /// In the menu's order, with the head among them.
    pub variants: Vec<ModeFile>,
    pub chosen: ModeFile,
    /// Those of the chosen mode. They are the modern ones if its rule file is missing.
    pub rules: RuleSet,
    pub level: u32,
}

impl ModeCard {
    /// The levels that it can be started at, if there is a choice.
    pub(super) fn levels(&self) -> Option<RangeInclusive<u32>> {
        let highest = self.chosen.highest_start.filter(|_| self.chosen.gravity && !self.chosen.is_match())?;
        Some(self.chosen.first_level(&self.rules)..=highest)
    }

    pub(super) fn label(&self) -> ModeLabel {
        ModeLabel::new(&self.chosen, &self.rules)
    }
}

/// What decides which cards there are.
#[derive(SystemParam)]
pub(super) struct Offer<'w> {
    pub rule_files: RuleFiles<'w>,
    pub library: Res<'w, Library>,
    mode_files: ModeFiles<'w>,
    unfinished: UnfinishedGames<'w>,
}

impl Offer<'_> {
    pub(super) fn unfinished(&self) -> Option<Unfinished> {
        self.unfinished.latest(&self.library)
    }

    pub(super) fn cards(&self, section: Section) -> Vec<Entry> {
        match section {
            Section::Start | Section::Solo => {
                let mut cards = Vec::new();
                if section == Section::Start && self.unfinished().is_some() {
                    cards.push(Entry::Continue);
                }
                cards.extend(self.mode_cards(Section::Solo));
                cards.push(Entry::Custom);
                if !self.rule_files.added_names().is_empty() {
                    cards.push(Entry::AddedRules);
                }
                cards
            }
            Section::Versus => self.mode_cards(section),
            Section::Train => vec![Entry::Train],
            Section::Records => vec![Entry::Records],
            Section::TicTacToe => vec![Entry::TicTacToe],
            Section::Settings => vec![Entry::Settings],
        }
    }

    fn mode_cards(&self, section: Section) -> Vec<Entry> {
        let heads = self.mode_files.all().into_iter().filter(|mode| self.card_id(mode) == mode.id());
        heads
            .map(|mode| Entry::Play(mode.id().into()))
            .filter(|entry| self.section_of(entry) == section)
            .collect()
    }

    /// Of a card that starts a game.
    pub(super) fn section_of(&self, entry: &Entry) -> Section {
        match entry {
            Entry::Play(id) if self.mode_files.get(id).is_some_and(|mode| mode.is_match()) => Section::Versus,
            _ => Section::Solo,
        }
    }

    /// What the gold button opens.
    pub(super) fn start_entry(&self, choices: &MenuChoices) -> Entry {
        match self.mode_files.get(&choices.last_played) {
            Some(mode) if self.unfinished().is_none() => Entry::Play(self.card_id(mode).into()),
            _ => self.cards(Section::Start).swap_remove(0),
        }
    }

    /// A variant of what is missing, or is itself a variant, has a card of its own.
    fn card_id<'a>(&'a self, mode: &'a ModeFile) -> &'a str {
        let head = mode.variant_of.as_ref().and_then(|id| self.mode_files.get(id));
        head.filter(|head| head.variant_of.is_none()).unwrap_or(mode).id()
    }

    pub(super) fn mode_card(&self, entry: &Entry, choices: &MenuChoices) -> Option<ModeCard> {
        let Entry::Play(id) = entry else { return None };
        let head = self.mode_files.get(id)?.clone();
        let variants: Vec<_> =
            self.mode_files.all().into_iter().filter(|mode| self.card_id(mode) == id).cloned().collect();
        let is_chosen = |mode: &&ModeFile| choices.variants.get(id).is_some_and(|chosen| chosen == mode.id());
        let chosen = variants.iter().find(is_chosen).unwrap_or(&head).clone();
        let rules =
            chosen.adjust(&self.rule_files.get(&chosen.rules).cloned().unwrap_or_else(RuleSet::modern));
        let level = choices.levels.get(id).copied().unwrap_or(0);
        let level = level.min(chosen.highest_start.unwrap_or(0)).max(chosen.first_level(&rules));
        Some(ModeCard { head, variants, chosen, rules, level })
    }

    pub(super) fn name(&self, entry: &Entry, choices: &MenuChoices) -> Phrase {
        match entry {
            Entry::Continue => say!("menu-continue"),
            Entry::Play(id) => {
                self.mode_card(entry, choices).map_or(id.clone().into(), |card| card.chosen.title())
            }
            Entry::Custom => say!("menu-custom"),
            Entry::AddedRules => say!("menu-your-rules"),
            Entry::Train => say!("menu-train"),
            Entry::TicTacToe => say!("menu-tictactoe"),
            Entry::Records => say!("menu-records"),
            Entry::Settings => say!("menu-settings"),
        }
    }

    /// The added rule file that was chosen, or the first if that one is gone.
    pub(super) fn rule_file(&self, choices: &MenuChoices) -> &str {
        let names = self.rule_files.added_names();
        let chosen = names.iter().find(|&&name| name == choices.rule_file);
        chosen.or(names.first()).copied().unwrap_or_default()
    }
}
