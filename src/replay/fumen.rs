//! Fumen, the text in which players share boards. Only the first page is read.

use crate::{
    playfield::Position,
    rules::{Colour, Dealt, ShapeKind, WIDTH},
};

const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// What each cell value from 1 stands for.
const COLOURS: [Colour; 8] =
    [Colour::I, Colour::L, Colour::O, Colour::Z, Colour::T, Colour::J, Colour::S, Colour::Garbage];
/// The board's rows; one more lies beneath them, for garbage to come.
const ROWS: usize = 23;
const CELLS: u64 = (ROWS as u64 + 1) * WIDTH as u64;
/// A run's value is stored with this added, so that a later page can subtract.
const BIAS: u64 = 8;
/// An action's shape, orientation and place come below its flags.
const FIRST_FLAG: u64 = 8 * 4 * CELLS;
const COLOUR_FLAG: u64 = 4;
const COMMENT_FLAG: u64 = 8;
const COMMENT_BASE: u64 = 96;
const LONGEST_TEXT: usize = 1 << 20;

/// Why a text is not a fumen, or a position cannot be written as one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FumenError {
    #[error("the text is longer than the limit of 1 MiB")]
    TooLong,
    #[error("the text holds no fumen: one starts with v115@")]
    NoPrefix,
    #[error("the fumen is cut off after {0} characters")]
    CutOff(usize),
    #[error("the fumen holds `{1}` at character {0}")]
    Symbol(usize, char),
    #[error("the fumen's board is damaged at character {0}")]
    Board(usize),
    #[error("the fumen's queue is wrong: {0}")]
    Queue(String),
    #[error("a fumen has no room for a stack of more than {ROWS} rows")]
    TooTall,
}

struct Reader {
    symbols: Vec<char>,
    at: usize,
}

impl Reader {
    /// Finds the data in a text as people paste it.
    fn new(text: &str) -> Result<Self, FumenError> {
        if text.len() > LONGEST_TEXT {
            return Err(FumenError::TooLong);
        }
        let text: String =
            unescape(text).chars().filter(|&symbol| symbol != '?' && !symbol.is_whitespace()).collect();
        let mut starts = text.match_indices("115@").map(|(at, _)| at);
        let start = starts
            .find(|&at| text[..at].ends_with(['v', 'm', 'd', 'V', 'M', 'D']))
            .ok_or(FumenError::NoPrefix)?;
        Ok(Self {
            symbols: text[start + 4..].chars().take_while(|symbol| !"&#".contains(*symbol)).collect(),
            at: 0,
        })
    }

    /// A number of this many digits, the lowest first.
    fn number(&mut self, digits: u32) -> Result<u64, FumenError> {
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

    fn board(&mut self) -> Result<Vec<String>, FumenError> {
        let mut cells = Vec::new();
        while (cells.len() as u64) < CELLS {
            let run = self.number(2)?;
            let value = run / CELLS;
            let length = run % CELLS + 1;
            let symbol = cell_symbol(value).ok_or(FumenError::Board(self.at))?;
            if cells.len() as u64 + length > CELLS {
                return Err(FumenError::Board(self.at));
            }
            cells.extend(std::iter::repeat_n(symbol, length as usize));
            if value == BIAS && length == CELLS {
                // How many more pages have the same board.
                self.number(1)?;
            }
        }
        let rows = cells.chunks(WIDTH).take(ROWS).skip_while(|row| row.iter().all(|&cell| cell == '.'));
        Ok(rows.map(String::from_iter).collect())
    }

    fn comment(&mut self) -> Result<String, FumenError> {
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

/// What a run's stored value stands for in a picture of a board.
fn cell_symbol(value: u64) -> Option<char> {
    match value.checked_sub(BIAS)? {
        0 => Some('.'),
        colour => Some(COLOURS.get(colour as usize - 1)?.symbol()),
    }
}

/// The value to store for a cell of a picture. A colour that fumen lacks is written as garbage.
fn cell_value(symbol: char) -> u64 {
    let Some(colour) = Colour::from_symbol(symbol) else { return BIAS };
    let index = COLOURS.iter().position(|&known| known == colour).unwrap_or(COLOURS.len() - 1);
    BIAS + 1 + index as u64
}

fn write_number(text: &mut String, number: u64, digits: u32) {
    for place in 0..digits {
        text.push(char::from(DIGITS[(number >> (6 * place)) as usize % 64]));
    }
}

fn write_board(text: &mut String, board: &[String]) -> Result<(), FumenError> {
    let empty_rows = ROWS.checked_sub(board.len()).ok_or(FumenError::TooTall)?;
    let mut cells = [BIAS; CELLS as usize];
    for (row, picture) in cells.chunks_mut(WIDTH).skip(empty_rows).zip(board) {
        for (cell, symbol) in row.iter_mut().zip(picture.trim().chars()) {
            *cell = cell_value(symbol);
        }
    }
    for run in cells.chunk_by(|a, b| a == b) {
        write_number(text, run[0] * CELLS + run.len() as u64 - 1, 2);
    }
    if cells.iter().all(|&cell| cell == BIAS) {
        // No later page repeats the empty board.
        write_number(text, 0, 1);
    }
    Ok(())
}

fn write_comment(text: &mut String, escaped: &str) {
    write_number(text, escaped.len() as u64, 2);
    for four in escaped.as_bytes().chunks(4) {
        let number =
            four.iter().rev().fold(0, |number, &byte| number * COMMENT_BASE + u64::from(byte - b' '));
        write_number(text, number, 5);
    }
}

/// `#Q=[hold](current)next`, percent-encoded.
fn escaped_quiz(position: &Position) -> String {
    let letter = |dealt: &Dealt| dealt.kind.to_string();
    let hold: String = position.hold.iter().map(letter).collect();
    let current: String = position.queue.iter().take(1).map(letter).collect();
    let next: String = position.queue.iter().take(Position::LONGEST_QUEUE).skip(1).map(letter).collect();
    format!("%23Q%3D%5B{hold}%5D%28{current}%29{next}")
}

/// Undoes percent-encoding. A `+` stays what it is.
fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        if let Some(byte) = part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
            plain.push(char::from(byte));
            plain += &part[2..];
        } else {
            plain.push('%');
            plain += part;
        }
    }
    plain
}

/// Reads `#Q=[hold](current)next` into a position.
fn read_quiz(quiz: &str, position: &mut Position) -> Result<(), String> {
    let quiz: String =
        quiz.chars().take_while(|&symbol| symbol != ';').filter(|symbol| !symbol.is_whitespace()).collect();
    let shapes = |letters: &str| {
        letters
            .chars()
            .map(|letter| ShapeKind::from_letter(letter).map(Dealt::from))
            .collect::<Result<Vec<_>, _>>()
    };
    let malformed = "it is not of the form #Q=[hold](current)next";
    let rest = quiz.strip_prefix('[').ok_or(malformed)?;
    let (hold, rest) = rest.split_once("](").ok_or(malformed)?;
    let (current, next) = rest.split_once(')').ok_or(malformed)?;
    position.hold = shapes(hold)?.pop();
    position.queue = [shapes(current)?, shapes(next)?].concat();
    Ok(())
}

impl Position {
    /// Reads the board and the queue of a fumen, which may be inside a link.
    pub fn from_fumen(text: &str) -> Result<Self, FumenError> {
        let mut reader = Reader::new(text)?;
        let mut position = Self { board: reader.board()?, ..Self::default() };
        let action = reader.number(3)?;
        if let Some(index) = (action % 8).checked_sub(1)
            && let Ok(kind) = ShapeKind::from_letter(COLOURS[index as usize].symbol())
        {
            position.queue.push(kind.into());
        }
        if (action / FIRST_FLAG) & COMMENT_FLAG != 0
            && let Some(quiz) = reader.comment()?.trim_start().strip_prefix("#Q=")
        {
            read_quiz(quiz, &mut position).map_err(FumenError::Queue)?;
        }
        Ok(position)
    }

    /// Writes the board, the hold and the queue as a fumen.
    pub fn to_fumen(&self) -> Result<String, FumenError> {
        let mut text = String::from("v115@");
        write_board(&mut text, &self.board)?;
        if self.queue.is_empty() && self.hold.is_none() {
            write_number(&mut text, COLOUR_FLAG * FIRST_FLAG, 3);
        } else {
            write_number(&mut text, (COLOUR_FLAG | COMMENT_FLAG) * FIRST_FLAG, 3);
            write_comment(&mut text, &escaped_quiz(self));
        }
        Ok(text)
    }
}
