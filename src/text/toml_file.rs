//! A TOML file that can point at the line of whatever is wrong in it.

use std::{fmt, path::Path};

use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer},
};

use super::{BadValue, FileError, decode, errors::plain_words, mend_toml, toml_spelling::lower_keys};

/// The most that a theme, rule or settings file may hold.
pub(crate) const TOML_LIMIT: u64 = 256 * 1024;

/// Keys may be in any case, and are read in lower case. A quoted value keeps its case, and loses only
/// the spaces around it.
pub(crate) struct TomlFile<'a> {
    path: &'a Path,
    text: String,
}

impl<'a> TomlFile<'a> {
    pub(crate) fn new(path: &'a Path, bytes: &[u8]) -> Self {
        let mut text = mend_toml(&decode(bytes));
        lower_keys(&mut text);
        Self { path, text }
    }

    /// The file's values, each with its place.
    pub(crate) fn table(&self) -> Result<Spanned<DeTable<'_>>, FileError> {
        let mut table = DeTable::parse(&self.text).map_err(|error| self.locate(&error))?;
        for (_, value) in table.get_mut().iter_mut() {
            trim_strings(value.get_mut());
        }
        Ok(table)
    }

    pub(crate) fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        T::deserialize(Deserializer::from(self.table()?)).map_err(|error| self.locate(&error))
    }

    /// Like [`TomlFile::parse`], with any key that is left out taken from `base`.
    pub(crate) fn parse_over<T: DeserializeOwned>(&self, base: &Self) -> Result<T, FileError> {
        let mut table = self.table()?;
        fill_gaps(table.get_mut(), base.table()?.into_inner());
        T::deserialize(Deserializer::from(table)).map_err(|error| self.locate(&error))
    }

    /// Blanks the line of a syntax error, if that line is a whole `key = value`. Returns whether it was.
    pub(crate) fn drop_assignment(&mut self, error: &FileError) -> bool {
        let mut lines: Vec<_> = self.text.split_inclusive('\n').collect();
        match error.line.and_then(|line| lines.get_mut(line - 1)) {
            Some(line) if line.contains('=') && line.ends_with('\n') => *line = "\n",
            _ => return false,
        }
        self.text = lines.concat();
        // The bad line may have hidden the keys after it.
        lower_keys(&mut self.text);
        true
    }

    /// Points at the line that holds a bad value, or else at the nearest table around it.
    pub(crate) fn blame(&self, bad: &BadValue) -> FileError {
        let Ok(table) = self.table() else {
            return FileError::new(self.path, bad);
        };
        let root = DeValue::Table(table.into_inner());
        let mut value = &root;
        let mut offset = 0;
        for part in bad.key.to_ascii_lowercase().split('.') {
            let indexed = || value.get(part.parse::<usize>().ok()?);
            let Some(inner) = value.get(part).or_else(indexed) else {
                break;
            };
            value = inner.get_ref();
            offset = inner.span().start;
        }
        self.error_at(offset, bad)
    }

    pub(crate) fn error_at(&self, offset: usize, cause: impl fmt::Display) -> FileError {
        let before = self.text.bytes().take(offset);
        let line = 1 + before.filter(|&byte| byte == b'\n').count();
        FileError::new(self.path, cause).at_line(line)
    }

    fn locate(&self, error: &toml::de::Error) -> FileError {
        let offset = error.span().map_or(0, |span| span.start);
        self.error_at(offset, plain_words(error.message()))
    }
}

fn trim_strings(value: &mut DeValue) {
    match value {
        DeValue::String(text) => *text = text.trim().to_owned().into(),
        DeValue::Array(items) => {
            for item in items.iter_mut() {
                trim_strings(item.get_mut());
            }
        }
        DeValue::Table(table) => {
            for (_, item) in table.iter_mut() {
                trim_strings(item.get_mut());
            }
        }
        _ => {}
    }
}

fn fill_gaps<'a>(table: &mut DeTable<'a>, base: DeTable<'a>) {
    for (key, fallback) in base {
        let Some(value) = table.get_mut(&key) else {
            table.insert(key, fallback);
            continue;
        };
        if let (DeValue::Table(inner), DeValue::Table(base)) = (value.get_mut(), fallback.into_inner()) {
            fill_gaps(inner, base);
        }
    }
}
