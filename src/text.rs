//! Reading text files as people really save them, and saying in plain words where one is wrong.

use std::{
    fmt,
    fs::File,
    io::{self, Read},
    path::Path,
};

use serde::de::DeserializeOwned;
use toml::{
    Spanned,
    de::{DeTable, DeValue, Deserializer},
};

/// The most that a theme, rule or settings file may hold.
pub(crate) const TOML_LIMIT: u64 = 256 * 1024;

/// What is wrong with a file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct FileError {
    file: String,
    line: Option<usize>,
    cause: String,
}

impl FileError {
    pub(crate) fn new(file: impl AsRef<Path>, cause: impl fmt::Display) -> Self {
        Self { file: file.as_ref().display().to_string(), line: None, cause: cause.to_string() }
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        let line = Some(line);
        Self { line, ..self }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}, line {line}: {}", self.file, self.cause),
            None => write!(f, "{}: {}", self.file, self.cause),
        }
    }
}

/// A value that parses but cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{key}` {cause}")]
pub struct BadValue {
    /// The dotted path to the value.
    pub(crate) key: String,
    pub(crate) cause: String,
}

impl BadValue {
    /// Fails, blaming `key`, unless `holds`.
    pub(crate) fn unless(holds: bool, key: &str, cause: impl fmt::Display) -> Result<(), Self> {
        if holds {
            return Ok(());
        }
        let (key, cause) = (key.to_owned(), cause.to_string());
        Err(Self { key, cause })
    }

    /// Fails, blaming `key`, unless `value` is in `range`.
    pub(crate) fn within<T: PartialOrd + fmt::Display>(
        key: &str,
        value: T,
        range: std::ops::RangeInclusive<T>,
    ) -> Result<(), Self> {
        let (least, most) = (range.start(), range.end());
        let cause = format_args!("must be from {least} to {most}, not {value}");
        Self::unless(range.contains(&value), key, cause)
    }
}

/// Reads all of `source`, giving up as soon as it passes `limit` bytes.
pub(crate) fn read_limited(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let cause = match limit >> 20 {
            0 => format!("larger than the limit of {} KiB", limit >> 10),
            mebibytes => format!("larger than the limit of {mebibytes} MiB"),
        };
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, cause));
    }
    Ok(bytes)
}

/// Reads a regular file of at most `limit` bytes. A pipe or a device could block for ever.
pub(crate) fn read_file(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    read_limited(File::open(path)?, limit)
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark, into text with plain spaces and line ends.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = rest.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}

/// A TOML file in which letter case, and spaces around a quoted value, do not matter.
pub(crate) struct TomlFile<'a> {
    path: &'a Path,
    text: String,
}

impl<'a> TomlFile<'a> {
    pub(crate) fn new(path: &'a Path, bytes: &[u8]) -> Self {
        let text = decode(bytes).to_ascii_lowercase().replace(['“', '”'], "\"").replace(['‘', '’'], "'");
        Self { path, text }
    }

    /// The file's values, each with its place.
    pub(crate) fn table(&self) -> Result<Spanned<DeTable<'_>>, FileError> {
        let mut table = DeTable::parse(&self.text).map_err(|error| self.locate(&error))?;
        let values = table.get_mut().iter_mut();
        values.for_each(|(_, value)| trim_strings(value.get_mut()));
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
        true
    }

    /// Points at the line that holds a bad value, or else at the nearest table around it.
    pub(crate) fn blame(&self, bad: &BadValue) -> FileError {
        let Ok(table) = self.table() else {
            return FileError::new(self.path, bad);
        };
        let root = DeValue::Table(table.into_inner());
        let (mut value, mut offset) = (&root, 0);
        for part in bad.key.to_ascii_lowercase().split('.') {
            let indexed = || value.get(part.parse::<usize>().ok()?);
            let Some(inner) = value.get(part).or_else(indexed) else {
                break;
            };
            (value, offset) = (inner.get_ref(), inner.span().start);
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
    match line.trim_start().starts_with('{') {
        true => parse_json(line),
        false => Err("expected a JSON object, starting with `{`".into()),
    }
}

/// Rewords a parser's message for someone who does not know Rust's type names.
fn plain_words(message: &str) -> String {
    [
        ("expected u8", "expected a whole number from 0 to 255"),
        ("expected i8", "expected a whole number from -128 to 127"),
        ("expected u16", "expected a whole number from 0 to 65535"),
        ("expected u32", "expected a whole number, 0 or more"),
        ("expected u64", "expected a whole number, 0 or more"),
        ("unknown field", "unknown key"),
        ("missing field", "missing key"),
        ("unknown variant", "unknown choice"),
    ]
    .iter()
    .fold(message.to_owned(), |text, (from, to)| text.replace(from, to))
}

fn trim_strings(value: &mut DeValue) {
    match value {
        DeValue::String(text) => *text = text.trim().to_owned().into(),
        DeValue::Array(items) => items.iter_mut().for_each(|item| trim_strings(item.get_mut())),
        DeValue::Table(table) => table.iter_mut().for_each(|(_, item)| trim_strings(item.get_mut())),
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

/// With thousands set apart: `48,250`.
pub(crate) fn count(number: u64) -> String {
    let digits = number.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join(",")
}

/// A number and its noun: `1 line`, `2 lines`.
pub(crate) fn plural(number: impl Into<u64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{} {noun}s", count(number)),
    }
}
