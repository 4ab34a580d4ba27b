//! A checked rule set, read from a file or built in.

use std::{
    ops::Deref,
    path::Path,
    sync::{Arc, LazyLock},
};

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::values::{DealRules, RuleValues};
use crate::text::{BadValue, FileError, TomlFile};

/// A rule set that has been checked. Cloning it is cheap.
#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "RuleValues")]
pub struct RuleSet(Arc<RuleValues>);

impl RuleSet {
    /// The built-in classic rules.
    pub fn classic() -> Self {
        static RULES: LazyLock<RuleSet> =
            LazyLock::new(|| built_in(include_bytes!("../../assets/rules/classic.toml")));
        RULES.clone()
    }

    /// The built-in modern rules.
    pub fn modern() -> Self {
        static RULES: LazyLock<RuleSet> =
            LazyLock::new(|| built_in(include_bytes!("../../assets/rules/modern.toml")));
        RULES.clone()
    }

    /// Parses and checks a rule file. `path` only names it in errors.
    pub fn from_toml(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let file = TomlFile::new(path, bytes);
        let mut values: RuleValues = file.parse()?;
        values.match_kick_names();
        Self::try_from(values).map_err(|bad| file.blame(&bad))
    }

    /// Whether shapes enter, move and clear lines just as under `other`.
    pub(crate) fn has_geometry_of(&self, other: &Self) -> bool {
        self.has_shapes_of(other)
            && self.deal.randomizer == other.deal.randomizer
            && self.deal.drop_on_spawn == other.deal.drop_on_spawn
            && self.lines.collapse == other.lines.collapse
            && self.lock.after == other.lock.after
            && self.clears.is_some() == other.clears.is_some()
    }

    /// Whether the board, the shapes and the kicks are those of `other`. No tuning changes them within a game.
    pub(crate) fn has_shapes_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.board == other.board && self.shapes == other.shapes && self.kicks == other.kicks)
    }

    /// These rules with the numbers of `newer`. What a game in progress stands on stays.
    pub(crate) fn retuned(&self, newer: &Self) -> Self {
        Self(Arc::new(RuleValues {
            board: self.board,
            deal: DealRules { randomizer: self.deal.randomizer, ..newer.deal },
            shapes: self.shapes.clone(),
            kicks: self.kicks.clone(),
            ..RuleValues::clone(newer)
        }))
    }
}

fn built_in(bytes: &[u8]) -> RuleSet {
    RuleSet::from_toml(Path::new("built-in rules"), bytes).expect("the built-in rules are valid")
}

impl TryFrom<RuleValues> for RuleSet {
    type Error = BadValue;

    fn try_from(values: RuleValues) -> Result<Self, BadValue> {
        values.check()?;
        Ok(Self(Arc::new(values)))
    }
}

impl Deref for RuleSet {
    type Target = RuleValues;

    fn deref(&self) -> &RuleValues {
        &self.0
    }
}
