//! A TOML file that can point at the line of whatever is wrong in it.

use std::{fmt, path::Path};

use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer},
};

use super::{
    BadValue, FileError, decode, errors::plain_words, mend_toml, toml_recovery, toml_spelling::lower_keys,
};

/// The most that a theme, rule, mode or settings file may hold.
pub(crate) const TOML_LIMIT: u64 = 256 * 1024;

/// Keys may be in any case, and are read in lower case. A quoted value keeps its case, and loses only
/// the spaces around it.
pub(crate) struct TomlFile<'a> {
    path: &'a Path,
    text: String,
    /// The offset at which each line starts.
    line_starts: Vec<usize>,
}

impl<'a> TomlFile<'a> {
    pub(crate) fn new(path: &'a Path, bytes: &[u8]) -> Self {
        let mut text = mend_toml(&decode(bytes));
        lower_keys(&mut text);
        Self { path, line_starts: line_starts(&text), text }
    }

    /// The file's values, each with its place.
    fn table(&self) -> Result<Spanned<DeTable<'_>>, FileError> {
        let mut table = DeTable::parse(&self.text).map_err(|error| self.locate(&error))?;
        trim_all_strings(table.get_mut());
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

    /// Whether it has this key outside any table.
    pub(crate) fn has_key(&self, key: &str) -> bool {
        self.table().is_ok_and(|table| table.get_ref().contains_key(key))
    }

    /// Takes the lines that are not TOML out of what is read, and gives what is wrong with each.
    pub(crate) fn set_aside_bad_lines(&mut self) -> Vec<FileError> {
        if DeTable::parse(&self.text).is_ok() {
            return Vec::new();
        }
        let mut errors = Vec::new();
        let mut kept = String::new();
        let mut copied_to = 0;
        for (statement, cause) in toml_recovery::bad_statements(&self.text) {
            errors.push(self.error_at(statement.start, plain_words(&cause)));
            kept += &self.text[copied_to..statement.start];
            copied_to = statement.end;
            kept += &toml_recovery::stand_in(&self.text[statement]);
        }
        self.text = kept + &self.text[copied_to..];
        self.line_starts = line_starts(&self.text);
        // A bad line may have hidden the keys after it.
        lower_keys(&mut self.text);
        errors
    }

    /// The values that can be read, and what is wrong with the others, such as a key that is set twice.
    pub(crate) fn table_and_errors(&self) -> (DeTable<'_>, Vec<FileError>) {
        let (table, errors) = DeTable::parse_recoverable(&self.text);
        let mut table = table.into_inner();
        trim_all_strings(&mut table);
        (table, errors.iter().map(|error| self.locate(error)).collect())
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
        FileError::new(self.path, cause).at_line(self.line_at(offset))
    }

    /// The line that holds an offset, counted from 1.
    pub(crate) fn line_at(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// How many bytes into its line an offset is.
    pub(crate) fn column_at(&self, offset: usize) -> usize {
        offset - self.line_starts[self.line_at(offset) - 1]
    }

    fn locate(&self, error: &toml::de::Error) -> FileError {
        let offset = error.span().map_or(0, |span| span.start);
        self.error_at(offset, plain_words(error.message()))
    }
}

fn line_starts(text: &str) -> Vec<usize> {
    [0].into_iter().chain(text.match_indices('\n').map(|(end, _)| end + 1)).collect()
}

fn trim_all_strings(table: &mut DeTable) {
    for (_, value) in table.iter_mut() {
        trim_strings(value.get_mut());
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
        DeValue::Table(table) => trim_all_strings(table),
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
