//! From a file to its bytes, within a limit, and from bytes to text.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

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

/// Decodes UTF-8, or whatever a byte-order mark announces.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.into_owned()
}

/// Ends every line with `\n`, and drops the spare byte-order marks that joining files leaves.
pub(super) fn plain_lines(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Gives the text with plain line ends, and plain spaces for no-break ones.
pub(crate) fn plain_spacing(text: &str) -> String {
    plain_lines(text).replace('\u{a0}', " ")
}
