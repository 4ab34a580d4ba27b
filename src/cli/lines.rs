//! Reads a stream line by line as it arrives, holding no more than a stated size.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::text;

const LONGEST_LINE: u64 = 1 << 20;

/// A line, or why it was skipped.
pub(super) type Line = Result<String, String>;

/// Each line that is not blank, with its number.
pub(super) fn numbered(source: impl Read) -> impl Iterator<Item = io::Result<(usize, Line)>> {
    let mut source = BufReader::new(DecodeReaderBytesBuilder::new().build(source));
    let lines = std::iter::from_fn(move || read_line(&mut source).transpose());
    let numbered = lines.zip(1..).map(|(line, number)| Ok((number, line?)));
    numbered.filter(|read| !matches!(read, Ok((_, Ok(line))) if line.trim().is_empty()))
}

fn read_line(source: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if source.take(LONGEST_LINE + 1).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 > LONGEST_LINE && !bytes.ends_with(b"\n") {
        source.skip_until(b'\n')?;
        return Ok(Some(Err(format!("the line is longer than the limit of {} MiB", LONGEST_LINE >> 20))));
    }
    Ok(Some(Ok(text::plain_spacing(&String::from_utf8_lossy(&bytes)))))
}
