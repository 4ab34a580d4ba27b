//! The look that the player has chosen, and the parts of it that they have swapped.

use std::collections::BTreeMap;

use bevy::prelude::*;
use strum::{Display, EnumString, VariantArray};

use super::{names::Shelf, shelves::Shelves};

/// As text, each is its key under `[look]` in `settings.toml`.
#[derive(Clone, Copy, Debug, Display, EnumString, VariantArray, PartialEq, Eq, PartialOrd, Ord)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum LookPart {
    Theme,
    Skin,
    Background,
    Font,
    SoundPack,
}

impl LookPart {
    pub(super) fn shelf(self) -> Shelf {
        match self {
            Self::Theme => Shelf::Looks,
            Self::Skin => Shelf::Skins,
            Self::Background => Shelf::Backgrounds,
            Self::Font => Shelf::Fonts,
            Self::SoundPack => Shelf::Sounds,
        }
    }

    /// The one choice that is no file on its shelf.
    pub(crate) fn basic_name(self) -> &'static str {
        match self {
            Self::Theme => "vista",
            Self::Skin => "tile",
            Self::Background => "none",
            Self::Font => "inter",
            Self::SoundPack => "standard",
        }
    }

    /// All that can be chosen. The first leaves it to the look, or for the look itself is `theme.toml`.
    pub(crate) fn choices(self, shelves: &Shelves) -> Vec<Option<String>> {
        let mut names = shelves.names(self.shelf());
        if self != Self::Theme {
            names.insert(self.basic_name().into());
        }
        [None].into_iter().chain(names.into_iter().map(Some)).collect()
    }
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LookChoice(BTreeMap<LookPart, String>);

impl LookChoice {
    pub(crate) fn get(&self, part: LookPart) -> Option<&str> {
        self.0.get(&part).map(String::as_str)
    }

    pub(crate) fn set(&mut self, part: LookPart, name: Option<String>) {
        match name {
            Some(name) => self.0.insert(part, name),
            None => self.0.remove(&part),
        };
    }
}
