//! Fumen, the text in which players share boards. Only the first page is read.

use crate::{
    playfield::Position,
    rules::{Cell, Colour, Dealt, ShapeKind, WIDTH},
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
        (0..digits).try_fold(0, |number, place| {
            let symbol = *self.symbols.get(self.at).ok_or(FumenError::CutOff(self.at))?;
            self.at += 1;
            let digit = DIGITS
                .iter()
                .position(|&digit| char::from(digit) == symbol)
                .ok_or(FumenError::Symbol(self.at, symbol))?;
            Ok(number + ((digit as u64) << (6 * place)))
        })
    }

    fn board(&mut self) -> Result<Vec<String>, FumenError> {
        let mut cells = Vec::new();
        while (cells.len() as u64) < CELLS {
            let run = self.number(2)?;
            let (value, length) = (run / CELLS, run % CELLS + 1);
            let symbol = match value.checked_sub(BIAS) {
                _ if cells.len() as u64 + length > CELLS => None,
                Some(0) => Some('.'),
                other => {
                    other.and_then(|colour| COLOURS.get(colour as usize - 1)).map(|colour| colour.symbol())
                }
            };
            cells.extend(std::iter::repeat_n(symbol.ok_or(FumenError::Board(self.at))?, length as usize));
            if (value, length) == (BIAS, CELLS) {
                // How many more pages have the same board.
                self.number(1)?;
            }
        }
        let rows = cells.chunks(WIDTH).take(ROWS).skip_while(|row| row.iter().all(|&cell| cell == '.'));
        Ok(rows.map(String::from_iter).collect())
    }

    fn comment(&mut self) -> Result<String, FumenError> {
        let (length, mut escaped) = (self.number(2)? as usize, String::new());
        while escaped.len() < length {
            let four = self.number(5)?;
            escaped.extend(
                (0..4).map(|place| char::from(b' ' + (four / COMMENT_BASE.pow(place) % COMMENT_BASE) as u8)),
            );
        }
        Ok(unescape(&escaped[..length]))
    }
}

/// Undoes percent-encoding. A `+` stays what it is.
fn unescape(text: &str) -> String {
    let mut parts = text.split('%');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |text, part| match part.get(..2).and_then(|hex| u8::from_str_radix(hex, 16).ok()) {
        Some(byte) => text + char::from(byte).encode_utf8(&mut [0; 4]) + &part[2..],
        None => text + "%" + part,
    })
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
    let parts = || {
        let (hold, rest) = quiz.strip_prefix('[')?.split_once("](")?;
        Some((hold, rest.split_once(')')?))
    };
    let (hold, (current, next)) = parts().ok_or("it is not of the form #Q=[hold](current)next")?;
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
        let shape = (action % 8)
            .checked_sub(1)
            .and_then(|index| ShapeKind::from_letter(COLOURS[index as usize].symbol()).ok());
        position.queue.extend(shape.map(Dealt::from));
        if (action / FIRST_FLAG) & COMMENT_FLAG != 0
            && let Some(quiz) = reader.comment()?.trim_start().strip_prefix("#Q=")
        {
            read_quiz(quiz, &mut position).map_err(FumenError::Queue)?;
        }
        Ok(position)
    }

    /// Writes the board, the hold and the queue as a fumen.
    pub fn to_fumen(&self) -> Result<String, FumenError> {
        let above = ROWS.checked_sub(self.board.len()).ok_or(FumenError::TooTall)?;
        let value = |at: Cell| {
            let symbol =
                self.board.get((at.y as usize).checked_sub(above)?)?.trim().chars().nth(at.x as usize)?;
            let colour = Colour::from_symbol(symbol)?;
            Some(1 + COLOURS.iter().position(|&known| known == colour).unwrap_or(COLOURS.len() - 1) as u64)
        };
        let cells: Vec<_> = (0..=ROWS as i8)
            .flat_map(|y| (0..WIDTH as i8).map(move |x| value(Cell::new(x, y)).unwrap_or(0)))
            .collect();

        let mut text = String::from("v115@");
        let mut write = |number: u64, digits: u32| {
            text.extend((0..digits).map(|place| char::from(DIGITS[(number >> (6 * place)) as usize % 64])))
        };
        for run in cells.chunk_by(|a, b| a == b) {
            write((run[0] + BIAS) * CELLS + run.len() as u64 - 1, 2);
        }
        if cells.iter().all(|&cell| cell == 0) {
            write(0, 1);
        }
        let letters =
            |shapes: &[Dealt]| shapes.iter().map(|dealt| dealt.kind.to_string()).collect::<String>();
        let (current, next) =
            self.queue[..self.queue.len().min(Self::LONGEST_QUEUE)].split_at(self.queue.len().min(1));
        if current.is_empty() && self.hold.is_none() {
            write(COLOUR_FLAG * FIRST_FLAG, 3);
        } else {
            let quiz = format!(
                "%23Q%3D%5B{}%5D%28{}%29{}",
                letters(self.hold.as_slice()),
                letters(current),
                letters(next)
            );
            write((COLOUR_FLAG | COMMENT_FLAG) * FIRST_FLAG, 3);
            write(quiz.len() as u64, 2);
            for four in quiz.as_bytes().chunks(4) {
                write(
                    four.iter().rev().fold(0, |number, &byte| number * COMMENT_BASE + u64::from(byte - b' ')),
                    5,
                );
            }
        }
        Ok(text)
    }
}
