//! The rule files on offer, by name.

use std::{collections::BTreeMap, path::Path};

use bevy::prelude::*;

use super::{AssetFolder, AssetName, Content};
use crate::{
    rules::RuleSet,
    text::{self, FileError, TOML_LIMIT},
};

/// The last good version of each rule file.
#[derive(Resource, Default)]
pub(crate) struct RuleFiles(BTreeMap<String, RuleSet>);

impl RuleFiles {
    pub(crate) fn get(&self, name: &str) -> Option<&RuleSet> {
        self.0.get(&name.to_lowercase())
    }

    /// The names of the files that a tuner has added.
    pub(crate) fn added_names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str).filter(|name| !matches!(*name, "classic" | "modern"))
    }

    pub(super) fn set(&mut self, name: String, rules: Option<RuleSet>) {
        match rules {
            Some(rules) => self.0.insert(name, rules),
            None => self.0.remove(&name),
        };
    }

    /// Reads the rule file of this name, from `folder` or built in, or else the file at this path.
    pub(crate) fn read(folder: Option<&AssetFolder>, name_or_path: &str) -> Result<RuleSet, FileError> {
        let name = name_or_path.trim().to_lowercase();
        let path = Path::new(name_or_path);
        let is_file_here = name.ends_with(".toml") && path.exists();
        if !is_file_here && !name.contains(['/', '\\']) {
            let name = AssetName::Rules(name.trim_end_matches(".toml").into());
            let file = folder.and_then(|folder| folder.files().remove(&name));
            if let Content::Rules(_, Some(rules)) = name.load(file.as_deref())? {
                return Ok(rules);
            }
        }
        let unreadable =
            |error| FileError::new(path, format!("neither a rule set's name nor a readable file ({error})"));
        RuleSet::from_toml(path, &text::read_file(path, TOML_LIMIT).map_err(unreadable)?)
    }
}
