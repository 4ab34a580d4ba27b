//! A checked rule set, read from a file or built in.

use std::{
    collections::BTreeMap,
    ops::Deref,
    path::Path,
    sync::{Arc, LazyLock},
};

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::{
    RuleText,
    values::{DealRules, RuleValues},
};
use crate::{
    built_in,
    text::{BadValue, FileError},
};

static BUILT_IN: LazyLock<BTreeMap<&str, RuleSet>> = LazyLock::new(|| {
    let parse =
        |name: &str, bytes| RuleSet::from_toml(Path::new(name), bytes).expect("built-in rules are valid");
    built_in::files_in("rules").map(|(name, bytes)| (name, parse(name, bytes))).collect()
});

/// A rule set that has been checked. Cloning it is cheap.
#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "RuleValues")]
pub struct RuleSet(Arc<RuleValues>);

impl RuleSet {
    /// The built-in classic rules.
    pub fn classic() -> Self {
        BUILT_IN["classic"].clone()
    }

    /// The built-in modern rules.
    pub fn modern() -> Self {
        BUILT_IN["modern"].clone()
    }

    /// The built-in rules of this name, such as `console`, `arcade` or `league`.
    pub fn built_in(name: &str) -> Option<Self> {
        BUILT_IN.get(name).cloned()
    }

    /// Parses and checks a rule file, which may extend a built-in one. `path` only names it in errors.
    pub fn from_toml(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        Self::read(RuleText { path: path.into(), bytes: bytes.into() }, |name| Ok(RuleText::built_in(name)))
    }

    /// Like [`RuleSet::from_toml`]. `find` gives the rule file of a name, if there is one.
    pub(crate) fn read(
        text: RuleText,
        find: impl Fn(&str) -> Result<Option<RuleText>, FileError>,
    ) -> Result<Self, FileError> {
        text.read(find).map(Self::of)
    }

    /// The values must have been checked.
    pub(super) fn of(values: RuleValues) -> Self {
        Self(Arc::new(RuleValues { extends: None, ..values }))
    }

    /// Whether the board and the shapes' cells are those of `other`. No tuning changes them within a game.
    pub(crate) fn has_shapes_of(&self, other: &Self) -> bool {
        self.board == other.board
            && self.shapes.iter().all(|(kind, shape)| shape.cells == other.shapes[kind].cells)
    }

    /// Whether they are one and the same, which is quick to tell.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// These rules with the numbers of `newer`. What a game in progress stands on stays.
    pub(crate) fn retuned(&self, newer: &Self) -> Self {
        // Times in frames and times in milliseconds do not mix.
        if self.frames.is_some() != newer.frames.is_some() {
            return self.clone();
        }
        Self::of(RuleValues {
            board: self.board,
            deal: DealRules { randomizer: self.deal.randomizer, ..newer.deal },
            draws: self.draws.clone(),
            shapes: self.shapes.clone(),
            kicks: self.kicks.clone(),
            ..RuleValues::clone(newer)
        })
    }
}

impl TryFrom<RuleValues> for RuleSet {
    type Error = BadValue;

    fn try_from(values: RuleValues) -> Result<Self, BadValue> {
        values.check()?;
        Ok(Self::of(values))
    }
}

impl Deref for RuleSet {
    type Target = RuleValues;

    fn deref(&self) -> &RuleValues {
        &self.0
    }
}
