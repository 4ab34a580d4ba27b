//! Reading text files as people really save them, saying where one is wrong, and the words on screen.

mod errors;
mod json;
mod phrase;
mod reading;
mod toml_file;
mod toml_recovery;
mod toml_spelling;
mod wording;

pub use errors::{BadValue, FileError};
pub(crate) use json::{from_json_value, parse_json, parse_json_object, read_json_file};
pub(crate) use phrase::{Phrase, say};
pub(crate) use reading::{decode, is_utf16, plain_spacing, read_file, read_file_if_any};
pub(crate) use toml_file::{TOML_LIMIT, TomlFile};
pub(crate) use toml_spelling::{
    any_case, each_in_any_case, mend_toml, plain_name, plain_punctuation, some_in_any_case,
};
pub(crate) use wording::{ENGLISH, Wording, put_into_words};
