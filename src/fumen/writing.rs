//! Writes a position as a fumen of one page.

use super::{
    FumenError,
    digits::{write_comment, write_number},
    field::{BIAS, COLOURS, ROWS, flag},
};
use crate::{
    playfield::Position,
    rules::{Colour, Dealt, WIDTH},
};

const CELLS: u64 = (ROWS as u64 + 1) * WIDTH as u64;
/// An action's shape, orientation and place come below its flags.
const FIRST_FLAG: u64 = 8 * 4 * CELLS;

impl Position {
    /// Writes the board, the hold and the queue as a fumen.
    pub fn to_fumen(&self) -> Result<String, FumenError> {
        let mut text = String::from("v115@");
        write_board(&mut text, &self.board)?;
        if self.queue.is_empty() && self.hold.is_none() {
            write_number(&mut text, flag::COLOUR * FIRST_FLAG, 3);
        } else {
            write_number(&mut text, (flag::COLOUR | flag::COMMENT) * FIRST_FLAG, 3);
            write_comment(&mut text, &escaped_quiz(self));
        }
        Ok(text)
    }
}

/// The value to store for a cell of a picture. A colour that fumen lacks is written as garbage.
fn cell_value(symbol: char) -> u64 {
    let Some(colour) = Colour::from_symbol(symbol) else { return BIAS };
    let index = COLOURS.iter().position(|&known| known == colour).unwrap_or(COLOURS.len() - 1);
    BIAS + 1 + index as u64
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

/// `#Q=[hold](current)next`, percent-encoded.
fn escaped_quiz(position: &Position) -> String {
    let letter = |dealt: &Dealt| dealt.kind.to_string();
    let hold: String = position.hold.iter().map(letter).collect();
    let current: String = position.queue.iter().take(1).map(letter).collect();
    let next: String = position.queue.iter().take(Position::LONGEST_QUEUE).skip(1).map(letter).collect();
    format!("%23Q%3D%5B{hold}%5D%28{current}%29{next}")
}
