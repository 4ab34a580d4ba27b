//! What the files of lessons and of openers have in common.

use std::path::Path;

use crate::text::{BadValue, plain_name};

pub(super) fn id_of(path: &Path) -> String {
    plain_name(&path.file_stem().unwrap_or_default().to_string_lossy())
}

pub(super) fn check_words(key: &str, words: &str, most: usize) -> Result<(), BadValue> {
    let cause = format_args!("must have from 1 to {most} characters");
    BadValue::unless((1..=most).contains(&words.chars().count()), key, cause)
}
