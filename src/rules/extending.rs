//! Reads a rule file, with the files that it extends.

use std::path::PathBuf;

use serde::Deserialize;

use super::values::RuleValues;
use crate::{
    built_in,
    text::{BadValue, FileError, TomlFile, plain_name},
};

/// The most files that may stand behind a rule file.
pub(crate) const MOST_BASES: usize = 8;

/// A rule file that has yet to be parsed. `path` tells it from the others, and names it in errors.
#[derive(Clone)]
pub(crate) struct RuleText {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
}

#[derive(Deserialize)]
struct Head {
    extends: Option<String>,
}

impl RuleText {
    pub(crate) fn built_in(name: &str) -> Option<Self> {
        let (_, bytes) = built_in::files_in("rules").find(|&(built_in, _)| built_in == name)?;
        Some(Self { path: format!("built-in rules/{name}.toml").into(), bytes: bytes.into() })
    }

    fn file(&self) -> TomlFile<'_> {
        TomlFile::new(&self.path, &self.bytes)
    }

    /// The name of the file that it extends, if any.
    pub(crate) fn base_name(&self) -> Result<Option<String>, FileError> {
        Ok(self.file().parse::<Head>()?.extends.as_deref().map(plain_name))
    }

    /// Its checked values. `find` gives the rule file of a name, if there is one.
    ///
    /// Each base must be good by itself, so a fault is always blamed on the first file that has it.
    pub(super) fn read(
        self,
        find: impl Fn(&str) -> Result<Option<Self>, FileError>,
    ) -> Result<RuleValues, FileError> {
        let mut chain = self.with_bases(find)?;
        let mut values = chain.pop().expect("the chain holds at least this file").parse_over(None)?;
        while let Some(text) = chain.pop() {
            values = text.parse_over(Some(&values))?;
        }
        Ok(values)
    }

    /// This file, the one that it extends, and so on.
    fn with_bases(
        self,
        find: impl Fn(&str) -> Result<Option<Self>, FileError>,
    ) -> Result<Vec<Self>, FileError> {
        let mut chain = vec![self];
        while let Some(last) = chain.last()
            && let Some(name) = last.base_name()?
        {
            let fault = |text: &Self, cause: String| text.file().blame(&BadValue::new("extends", cause));
            // A file that takes a built-in one's place can extend that by its own name.
            let base = match Self::built_in(&name) {
                Some(built_in) if name == last.name() => Some(built_in),
                _ => find(&name)?,
            };
            let Some(base) = base else {
                return Err(fault(last, format!("names `{name}`, and there is no such rule file")));
            };
            if let Some(start) = chain.iter().position(|text| text.path == base.path) {
                let names: Vec<_> = chain[start..].iter().chain([&base]).map(Self::name).collect();
                return Err(fault(last, format!("makes a loop: {}", names.join(" extends "))));
            }
            if chain.len() > MOST_BASES {
                return Err(fault(
                    &chain[0],
                    format!("leads through more than the limit of {MOST_BASES} files"),
                ));
            }
            chain.push(base);
        }
        Ok(chain)
    }

    fn name(&self) -> String {
        plain_name(&self.path.file_stem().unwrap_or_default().to_string_lossy())
    }

    fn parse_over(&self, base: Option<&RuleValues>) -> Result<RuleValues, FileError> {
        let file = self.file();
        let mut values: RuleValues = match base {
            Some(base) => {
                let base = toml::to_string(base).map_err(|error| FileError::new(&self.path, error))?;
                file.parse_over(&TomlFile::new(&self.path, base.as_bytes()))?
            }
            None => file.parse()?,
        };
        values.match_kick_names();
        values.check().map_err(|bad| file.blame(&bad))?;
        Ok(values)
    }
}
