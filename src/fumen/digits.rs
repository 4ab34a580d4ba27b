//! A fumen's characters: numbers in base 64, lowest digit first, and comments packed into them.

use super::FumenError;

const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Four of a comment's characters make a number of five digits, in this base.
const COMMENT_BASE: u64 = 96;

pub(super) struct DigitReader {
    symbols: Vec<char>,
    /// How many have been read.
    pub at: usize,
}

impl DigitReader {
    pub(super) fn new(symbols: impl Iterator<Item = char>) -> Self {
        Self { symbols: symbols.collect(), at: 0 }
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.at == self.symbols.len()
    }

    pub(super) fn number(&mut self, digits: u32) -> Result<u64, FumenError> {
        let mut number = 0;
        for place in 0..digits {
            let symbol = *self.symbols.get(self.at).ok_or(FumenError::CutOff(self.at))?;
            self.at += 1;
            let digit = DIGITS.iter().position(|&digit| char::from(digit) == symbol);
            let digit = digit.ok_or(FumenError::Symbol(self.at, symbol))?;
            number += (digit as u64) << (6 * place);
        }
        Ok(number)
    }

    pub(super) fn comment(&mut self) -> Result<String, FumenError> {
        let length = self.number(2)? as usize;
        let mut escaped = String::new();
        while escaped.len() < length {
            let four = self.number(5)?;
            for place in 0..4 {
                let code = four / COMMENT_BASE.pow(place) % COMMENT_BASE;
                escaped.push(char::from(b' ' + code as u8));
            }
        }
        Ok(unescape(&escaped[..length]))
    }
}

pub(super) fn write_number(text: &mut String, number: u64, digits: u32) {
    for place in 0..digits {
        text.push(char::from(DIGITS[(number >> (6 * place)) as usize % 64]));
    }
}

pub(super) fn write_comment(text: &mut String, escaped: &str) {
    write_number(text, escaped.len() as u64, 2);
    for four in escaped.as_bytes().chunks(4) {
        let number =
            four.iter().rev().fold(0, |number, &byte| number * COMMENT_BASE + u64::from(byte - b' '));
        write_number(text, number, 5);
    }
}

/// Undoes JavaScript's `escape`: `%XX` and `%uXXXX` are UTF-16 units. A `+` stays what it is.
pub(super) fn unescape(text: &str) -> String {
    let hex = |digits: Option<&str>| {
        u16::from_str_radix(digits.filter(|digits| !digits.starts_with('+'))?, 16).ok()
    };
    let mut parts = text.split('%');
    let mut units: Vec<u16> = parts.next().unwrap_or_default().encode_utf16().collect();
    for part in parts {
        let (unit, rest) = if part.starts_with('u')
            && let Some(unit) = hex(part.get(1..5))
        {
            (unit, &part[5..])
        } else if let Some(unit) = hex(part.get(..2)) {
            (unit, &part[2..])
        } else {
            (b'%'.into(), part)
        };
        units.push(unit);
        units.extend(rest.encode_utf16());
    }
    String::from_utf16_lossy(&units)
}
