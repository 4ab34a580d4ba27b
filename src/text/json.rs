//! Reading one line of JSON.

use serde::de::DeserializeOwned;

use super::errors::plain_words;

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

/// Like [`parse_json`], for a line that must be an object: a struct would also be read from a list.
pub(crate) fn parse_json_object<T: DeserializeOwned>(line: &str) -> Result<T, String> {
    if !line.trim_start().starts_with('{') {
        return Err("expected a JSON object, starting with `{`".into());
    }
    parse_json(line)
}
