//! Errors that say where a file is wrong, and why.

use std::{fmt, ops::RangeInclusive, path::Path};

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

    /// The same fault, in a file of another name.
    pub(crate) fn in_file(self, file: &Path) -> Self {
        Self { file: file.display().to_string(), ..self }
    }

    pub(crate) fn is_in(&self, file: &Path) -> bool {
        Path::new(&self.file) == file
    }

    pub(crate) fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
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
    pub(crate) fn new(key: &str, cause: impl fmt::Display) -> Self {
        Self { key: key.to_owned(), cause: cause.to_string() }
    }

    /// Fails, blaming `key`, unless `holds`.
    pub(crate) fn unless(holds: bool, key: &str, cause: impl fmt::Display) -> Result<(), Self> {
        if holds {
            return Ok(());
        }
        Err(Self::new(key, cause))
    }

    /// Fails unless a file's `version` is the one that this release reads.
    pub(crate) fn unless_version(found: u32, known: u32) -> Result<(), Self> {
        let cause = format_args!("is {found}, and this release reads version {known}");
        Self::unless(found == known, "version", cause)
    }

    /// Fails, blaming `key`, unless `value` is in `range`.
    pub(crate) fn within<T: PartialOrd + fmt::Display>(
        key: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<(), Self> {
        let least = range.start();
        let most = range.end();
        let cause = format_args!("must be from {least} to {most}, not {value}");
        Self::unless(range.contains(&value), key, cause)
    }
}

/// Rewords a parser's message for someone who does not know Rust's type names.
pub(super) fn plain_words(message: &str) -> String {
    const REWORDINGS: [(&str, &str); 8] = [
        ("expected u8", "expected a whole number from 0 to 255"),
        ("expected i8", "expected a whole number from -128 to 127"),
        ("expected u16", "expected a whole number from 0 to 65535"),
        ("expected u32", "expected a whole number, 0 or more"),
        ("expected u64", "expected a whole number, 0 or more"),
        ("unknown field", "unknown key"),
        ("missing field", "missing key"),
        ("unknown variant", "unknown choice"),
    ];
    let mut message = message.to_owned();
    for (jargon, plain) in REWORDINGS {
        message = message.replace(jargon, plain);
    }
    message
}
