//! `minofall perft`.

use std::io::{self, Write};

use super::Failure;
use crate::{bot, rules::ShapeKind};

/// Each shape more takes about thirty times as long, and eight take minutes.
const LONGEST_QUEUE: usize = 9;

pub(super) fn perft(queue: &str) -> Result<(), Failure> {
    let wrong = |cause| Failure::Other(format!("in the queue, {cause}"));
    let letters = queue.chars().filter(|letter| !letter.is_whitespace());
    let queue: Vec<_> = letters.map(ShapeKind::from_letter).collect::<Result<_, _>>().map_err(wrong)?;
    if !(1..=LONGEST_QUEUE).contains(&queue.len()) {
        return Err(wrong(format!("there must be from 1 to {LONGEST_QUEUE} shapes, not {}", queue.len())));
    }
    Ok(writeln!(io::stdout(), "{}", bot::perft(&queue))?)
}
