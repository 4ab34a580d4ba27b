//! Reading text files as people really save them, and saying in plain words where one is wrong.

mod errors;
mod json;
mod number_words;
mod reading;
mod toml_file;
mod toml_recovery;
mod toml_spelling;

pub use errors::{BadValue, FileError};
pub(crate) use json::{parse_json, parse_json_object, read_json_file};
pub(crate) use number_words::{count, plural};
pub(crate) use reading::{decode, is_utf16, plain_spacing, read_file, read_file_if_any};
pub(crate) use toml_file::{TOML_LIMIT, TomlFile};
pub(crate) use toml_spelling::{
    any_case, each_in_any_case, mend_toml, plain_name, plain_punctuation, some_in_any_case,
};
