//! Changes one value in the text of `settings.toml`, and leaves every other line as it is, bad ones too.

use std::{ops::Range, path::Path};

use toml::{Value, de::DeTable};

use crate::text::{self, TomlFile};

/// The file with `key` set to `value`, unless its line holds bytes that are not text.
pub(super) fn with_value(file: &[u8], section: &str, key: &str, value: &Value) -> Option<Vec<u8>> {
    let mut toml = TomlFile::new(Path::new(""), file);
    toml.set_aside_bad_lines();
    let (root, _) = toml.table_and_errors();
    let table = root.get(section).filter(|table| table.get_ref().is_table());
    let in_section = table.and_then(|table| table.get_ref().as_table());

    let mut lines = plain_lines(file);
    // A setting is also understood without its section.
    if let Some(old) = in_section.and_then(|table| span_of(table, key)).or(span_of(&root, key)) {
        let first = toml.line_at(old.start) - 1;
        let last = toml.line_at(old.end) - 1;
        let written = text::mend_toml(str::from_utf8(&lines.get(first..=last)?.concat()).ok()?);
        let before = written.get(..toml.column_at(old.start))?;
        let last_line = written.split_inclusive('\n').next_back()?;
        let after = last_line.get(toml.column_at(old.end)..)?;
        lines.splice(first..=last, [format!("{before}{value}{after}").into_bytes()]);
        return Some(lines.concat());
    }
    if let Some(last) = lines.last_mut().filter(|last| !last.ends_with(b"\n")) {
        last.push(b'\n');
    }
    match (table, in_section) {
        (Some(header), Some(values)) => {
            let end = values.values().map(|value| value.span().end).max().unwrap_or(header.span().start);
            lines.insert(toml.line_at(end).min(lines.len()), format!("{key} = {value}\n").into_bytes());
        }
        _ => lines.push(format!("\n[{section}]\n{key} = {value}\n").into_bytes()),
    }
    Some(lines.concat())
}

fn span_of(table: &DeTable, key: &str) -> Option<Range<usize>> {
    Some(table.get(key)?.span())
}

/// The file's lines without a byte-order mark or carriage returns. A comment that is not UTF-8 keeps its bytes.
fn plain_lines(file: &[u8]) -> Vec<Vec<u8>> {
    let decoded = text::decode(file);
    let bytes = if text::is_utf16(file) { decoded.as_bytes() } else { file };
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let mut lines = Vec::new();
    for line in bytes.split_inclusive(|&byte| byte == b'\n') {
        lines.push(line.strip_suffix(b"\r\n").map_or(line.to_vec(), |line| [line, b"\n"].concat()));
    }
    lines
}
