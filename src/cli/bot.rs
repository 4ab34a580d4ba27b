//! `minofall bot`.

use std::io::{self, Write};

use super::{Failure, lines};
use crate::{bot::ProtocolSession, text::FileError};

pub(super) fn speak_protocol() -> Result<(), Failure> {
    let mut session = ProtocolSession::default();
    writeln!(io::stdout(), "{}", ProtocolSession::greeting())?;
    for read in lines::numbered(io::stdin().lock()) {
        let (number, line) = read.map_err(|error| FileError::new("standard input", error))?;
        match line.and_then(|line| session.hear(&line)) {
            Ok(Some(answer)) => writeln!(io::stdout(), "{answer}")?,
            Ok(None) if session.has_quit => break,
            Ok(None) => {}
            Err(cause) => eprintln!(
                "minofall: {}; the line is skipped",
                FileError::new("standard input", cause).at_line(number)
            ),
        }
    }
    Ok(())
}
