//! `minofall bot` and `minofall perft`.

use std::io::{self, Write};

use super::{Failure, lines};
use crate::{bot, bot::Session, rules::ShapeKind, text::FileError};

/// Each shape more takes about thirty times as long, and eight take minutes.
const LONGEST_QUEUE: usize = 9;

pub(super) fn speak_protocol() -> Result<(), Failure> {
    let mut session = Session::default();
    writeln!(io::stdout(), "{}", Session::greeting())?;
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

pub(super) fn perft(queue: &str) -> Result<(), Failure> {
    let wrong = |cause| Failure::Other(format!("in the queue, {cause}"));
    let letters = queue.chars().filter(|letter| !letter.is_whitespace());
    let queue: Vec<_> = letters.map(ShapeKind::from_letter).collect::<Result<_, _>>().map_err(wrong)?;
    if !(1..=LONGEST_QUEUE).contains(&queue.len()) {
        return Err(wrong(format!("there must be from 1 to {LONGEST_QUEUE} shapes, not {}", queue.len())));
    }
    Ok(writeln!(io::stdout(), "{}", bot::perft(&queue))?)
}
