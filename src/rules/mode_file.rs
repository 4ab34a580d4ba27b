//! A checked mode, read from a file or built in.

use std::{
    collections::BTreeMap,
    ops::Deref,
    path::Path,
    sync::{Arc, LazyLock},
};

use serde::{Deserialize, Serialize};

use super::{Mode, ModeValues, RuleSet};
use crate::{
    built_in,
    text::{BadValue, FileError, TomlFile, plain_name},
};

const LONGEST_ID: usize = 100;

static BUILT_IN: LazyLock<BTreeMap<&str, ModeFile>> = LazyLock::new(|| {
    let parse =
        |id: &str, bytes| ModeFile::from_toml(Path::new(id), bytes).expect("built-in modes are valid");
    built_in::files_in("modes").map(|(id, bytes)| (id, parse(id, bytes))).collect()
});

/// A way to play: its rules, goal, ranking, garbage and tools. Cloning it is cheap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "NamedValues")]
pub struct ModeFile(Arc<NamedValues>);

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct NamedValues {
    id: String,
    values: ModeValues,
}

impl ModeFile {
    /// The built-in mode that `minofall play` knows by this name, such as `sprint-20` or `arcade`.
    pub fn built_in(id: &str) -> Option<Self> {
        BUILT_IN.get(id).cloned()
    }

    /// Parses and checks a mode file. The last part of `path` gives its id.
    pub fn from_toml(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let file = TomlFile::new(path, bytes);
        let id = plain_name(&path.file_stem().unwrap_or_default().to_string_lossy());
        Self::new(id, file.parse()?).map_err(|bad| file.blame(&bad))
    }

    pub(crate) fn new(id: String, mut values: ModeValues) -> Result<Self, BadValue> {
        if values.name.is_empty() {
            values.name = id.chars().take(ModeValues::LONGEST_NAME).collect();
        }
        values.rules = plain_name(&values.rules);
        values.variant_of = values.variant_of.as_deref().map(plain_name);
        Self::try_from(NamedValues { id, values })
    }

    /// The built-in file that a [`Mode`] names. [`Mode::Custom`] has every key at its default.
    pub(crate) fn of(mode: Mode) -> Self {
        Self::built_in(&mode.id()).unwrap_or_else(|| {
            let values = ModeValues { name: mode.to_string(), ..ModeValues::default() };
            Self(Arc::new(NamedValues { id: mode.id(), values }))
        })
    }

    /// Its file's name, in lower case and without `.toml`.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    pub(crate) fn mode(&self) -> Mode {
        Mode::of_id(self.id())
    }

    /// Whether a game of it under these rules can set a record. A built-in mode's are for its built-in values.
    pub(crate) fn is_ranked_under(&self, rules: &RuleSet) -> bool {
        let Some(built_in) = BUILT_IN.get(self.id()) else { return true };
        let its_rules = RuleSet::built_in(&built_in.rules).map(|rules| built_in.adjust(&rules));
        self.as_played() == built_in.as_played() && its_rules.as_ref() == Some(rules)
    }
}

impl TryFrom<NamedValues> for ModeFile {
    type Error = BadValue;

    fn try_from(named: NamedValues) -> Result<Self, BadValue> {
        // It becomes part of a replay's file name.
        let is_file_name = named.id.len() <= LONGEST_ID && !named.id.contains(['/', '\\']);
        BadValue::unless(
            is_file_name,
            "id",
            format_args!("is the file's name, of up to {LONGEST_ID} bytes"),
        )?;
        named.values.check()?;
        Ok(Self(Arc::new(named)))
    }
}

impl Deref for ModeFile {
    type Target = ModeValues;

    fn deref(&self) -> &ModeValues {
        &self.0.values
    }
}
