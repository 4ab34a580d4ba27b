//! Reading text files as people really save them, and saying in plain words where one is wrong.

mod errors;
mod json;
mod number_words;
mod reading;
mod toml_file;
mod toml_spelling;

pub use errors::{BadValue, FileError};
pub(crate) use json::{parse_json, parse_json_object};
pub(crate) use number_words::{count, plural};
pub(crate) use reading::{decode, plain_spacing, read_file, read_limited};
pub(crate) use toml_file::{TOML_LIMIT, TomlFile};
pub(crate) use toml_spelling::{any_case, mend_toml, plain_punctuation};
