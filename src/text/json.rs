//! Reading JSON.

use std::path::Path;

use serde::de::DeserializeOwned;

use super::{FileError, decode, errors::plain_words, plain_spacing, read_file_if_any};

const SMALL_FILE_LIMIT: u64 = 64 << 10;

/// Parses one line of JSON, or says at which column it is wrong and why.
pub(crate) fn parse_json<T: DeserializeOwned>(line: &str) -> Result<T, String> {
    serde_json::from_str(line.trim_end()).map_err(|error| {
        let message = error.to_string();
        match message.rsplit_once(" at line ") {
            Some((cause, _)) => format!("{} (column {})", plain_words(cause), error.column()),
            None => plain_words(&message),
        }
    })
}

/// Reads a part of some JSON that has been parsed, or says why it is wrong.
pub(crate) fn from_json_value<T: DeserializeOwned>(value: &serde_json::Value) -> Result<T, String> {
    T::deserialize(value).map_err(|error| plain_words(&error.to_string()))
}

/// Like [`parse_json`], for a line that must be an object: a struct would also be read from a list.
pub(crate) fn parse_json_object<T: DeserializeOwned>(line: &str) -> Result<T, String> {
    if !line.trim_start().starts_with('{') {
        return Err("expected a JSON object, starting with `{`".into());
    }
    parse_json(line)
}

/// Reads a small file that holds one JSON value, if there is such a file.
pub(crate) fn read_json_file<T: DeserializeOwned>(file: &Path) -> Result<Option<T>, FileError> {
    let Some(bytes) = read_file_if_any(file, SMALL_FILE_LIMIT)? else { return Ok(None) };
    let value = serde_json::from_str(&plain_spacing(&decode(&bytes)));
    value.map(Some).map_err(|error| FileError::new(file, plain_words(&error.to_string())))
}
