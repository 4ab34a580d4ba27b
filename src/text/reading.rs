//! From a file to its bytes, within a limit, and from bytes to text.

use std::{
    io::{self, Read},
    path::Path,
};

use super::FileError;
use crate::platform::files;

/// Reads all of `source`, giving up as soon as it passes `limit` bytes.
fn read_limited(source: impl Read, limit: u64) -> io::Result<Vec<u8>> {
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

/// Reads a regular file of at most `limit` bytes.
pub(crate) fn read_file(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    read_limited(files::open(path)?, limit)
}

/// Like [`read_file`], for a file that need not be there.
pub(crate) fn read_file_if_any(path: &Path, limit: u64) -> Result<Option<Vec<u8>>, FileError> {
    match read_file(path, limit) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(FileError::new(path, error)),
    }
}

/// Decodes UTF-8, or whatever a byte-order mark announces.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.into_owned()
}

/// Whether a byte-order mark announces UTF-16, to which UTF-8 cannot be added.
pub(crate) fn is_utf16(bytes: &[u8]) -> bool {
    encoding_rs::Encoding::for_bom(bytes).is_some_and(|(encoding, _)| encoding != encoding_rs::UTF_8)
}

/// Ends every line with `\n`, and drops the spare byte-order marks that joining files leaves.
pub(super) fn plain_lines(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Gives the text with plain line ends, and plain spaces for no-break ones.
pub(crate) fn plain_spacing(text: &str) -> String {
    plain_lines(text).replace('\u{a0}', " ")
}
