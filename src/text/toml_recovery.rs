//! Finds the lines that keep a TOML file from parsing, so that the rest can still be read.
//!
//! `toml`'s own recovery takes the lines after an unclosed list for its items, and loses them.

use std::ops::Range;

use toml::de::DeTable;

use super::toml_spelling::lower_keys;

/// Each statement that is not TOML by itself, with what is wrong with it.
pub(super) fn bad_statements(text: &str) -> Vec<(Range<usize>, String)> {
    let mut bad = Vec::new();
    for statement in statements(text) {
        let mut alone = text[statement.clone()].to_owned();
        lower_keys(&mut alone);
        if let Err(error) = DeTable::parse(&alone) {
            bad.push((statement, error.message().to_owned()));
        }
    }
    bad
}

/// The text's lines, with those of a list that goes on over several taken together.
fn statements(text: &str) -> Vec<Range<usize>> {
    let mut statements: Vec<Range<usize>> = Vec::new();
    let mut is_list_open = false;
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        let end = start + line.len();
        let code = line.split('#').next().unwrap_or_default().trim();
        let begins_anew = code.contains('=') || code.starts_with('[');
        match statements.last_mut() {
            Some(list) if is_list_open && !begins_anew => list.end = end,
            _ => {
                statements.push(start..end);
                is_list_open = code.contains('=') && code.contains('[');
            }
        }
        is_list_open &= !code.ends_with(']');
        start = end;
    }
    statements
}

/// What to read in a bad statement's place. It has as many lines, so that none after it moves.
///
/// A mistyped header still opens its table, or the keys under it would land in the one before.
pub(super) fn stand_in(statement: &str) -> String {
    let is_header = statement.trim_start().starts_with('[') || statement.trim_end().ends_with(']');
    let name = statement.trim().trim_matches(['[', ']', ' ']);
    let is_name = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let line_ends = "\n".repeat(statement.matches('\n').count());
    if is_header && is_name { format!("[{name}]{line_ends}") } else { line_ends }
}
