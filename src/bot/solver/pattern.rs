//! Patterns such as `T,*p4`, each of which stands for many queues.

use std::{iter::Peekable, str::FromStr};

use crate::{bot::kinds::Kinds, rules::ShapeKind};

/// In bytes.
const LONGEST_TEXT: usize = 100_000;

/// One place in a queue.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub set: Kinds,
    /// How many shapes the slots just before it have taken from the same set.
    pub taken_before: u8,
}

/// Rows of slots, all of one length.
pub(crate) struct Pattern(pub(super) Vec<Vec<Slot>>);

/// The slots that take `count` different shapes of a set, in each order.
pub(super) fn draw(set: Kinds, count: u8) -> impl Iterator<Item = Slot> {
    (0..count).map(move |taken_before| Slot { set, taken_before })
}

impl Pattern {
    pub(crate) fn length(&self) -> usize {
        self.0[0].len()
    }
}

impl FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.len() > LONGEST_TEXT {
            return Err(format!("it is longer than the limit of {LONGEST_TEXT} characters"));
        }
        let symbols = text.chars().map(|symbol| symbol.to_ascii_uppercase()).zip(1..);
        let mut symbols = symbols.filter(|&(symbol, _)| !symbol.is_whitespace()).peekable();
        let mut rows = vec![Vec::new()];
        while let Some((symbol, place)) = symbols.next() {
            match symbol {
                ',' => {}
                ';' => rows.push(Vec::new()),
                _ => {
                    let (set, count) = read_element(symbol, &mut symbols)
                        .map_err(|cause| format!("at character {place}, {cause}"))?;
                    let last = rows.len() - 1;
                    rows[last].extend(draw(set, count));
                }
            }
        }
        rows.retain(|row| !row.is_empty());
        let length = rows.first().ok_or("it has no shapes: write one such as `T,*p4`")?.len();
        match rows.iter().find(|row| row.len() != length) {
            Some(other) => Err(format!(
                "`;` joins patterns of {length} and of {} shapes, which must be equal",
                other.len()
            )),
            None => Ok(Self(rows)),
        }
    }
}

/// A set, and how many shapes are drawn from it.
fn read_element(
    first: char,
    rest: &mut Peekable<impl Iterator<Item = (char, usize)>>,
) -> Result<(Kinds, u8), String> {
    let set = match first {
        '*' => Kinds::ALL,
        '[' => read_set(rest)?,
        letter => return Ok((ShapeKind::from_letter(letter)?.into(), 1)),
    };
    let count = match rest.next_if(|(symbol, _)| matches!(symbol, 'P' | '!')) {
        Some(('!', _)) => set.len(),
        Some(_) => {
            rest.next().and_then(|(digit, _)| digit.to_digit(10)).ok_or("`p` needs a digit after it")? as u8
        }
        None => 1,
    };
    if !(1..=set.len()).contains(&count) {
        return Err(format!("the number after `p` must be from 1 to {}, the size of its set", set.len()));
    }
    Ok((set, count))
}

fn read_set(rest: &mut Peekable<impl Iterator<Item = (char, usize)>>) -> Result<Kinds, String> {
    let is_complement = rest.next_if(|&(symbol, _)| symbol == '^').is_some();
    let mut listed = Kinds::default();
    while rest.next_if(|&(symbol, _)| symbol == ']').is_none() {
        let (letter, _) = rest.next().ok_or("a `[` is never closed")?;
        let kind = ShapeKind::from_letter(letter)?;
        if listed.contains(kind) {
            return Err(format!("a set has {kind} twice"));
        }
        listed = listed.with(kind);
    }
    let set = if is_complement { Kinds::ALL - listed } else { listed };
    if listed.is_empty() || set.is_empty() { Err("a set is empty".into()) } else { Ok(set) }
}
