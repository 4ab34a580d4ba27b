//! Follows which landed blocks are parts of one shape. The board itself keeps only their colours.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::field::Field;
use crate::{
    playfield::Happening,
    rules::{Board, Cell, Colour},
    ui::{Joins, guess_joins},
};

#[derive(Component, Default)]
pub(super) struct StackShapes {
    /// As it was last seen.
    board: Option<Board>,
    /// Each block's colour and the number of its shape. Garbage needs no entry.
    blocks: BTreeMap<Cell, (Colour, u32)>,
    pub joins: BTreeMap<Cell, Joins>,
}

impl StackShapes {
    fn unused_number(&self) -> u32 {
        self.blocks.values().map(|&(_, number)| number + 1).max().unwrap_or(0)
    }

    fn add(&mut self, cells: &[Cell], colour: Colour) {
        let number = self.unused_number();
        self.blocks.extend(cells.iter().map(|&cell| (cell, (colour, number))));
    }

    fn follow(&mut self, happening: &Happening) {
        match happening {
            Happening::ShapeLanded(landed) => self.add(&landed.shape.cells(), landed.shape.colour),
            Happening::LinesRemoved(removal) => {
                for row in &removal.rows {
                    self.cut_at(row.y);
                }
                for fallen in &removal.fallen {
                    if let Some(block) = self.blocks.remove(&fallen.from) {
                        self.blocks.insert(fallen.to, block);
                    }
                }
            }
            Happening::GarbageRose(rose) => {
                let raised = |cell: Cell| Cell::new(cell.x, cell.y.saturating_add_unsigned(rose.rows));
                self.blocks = self.blocks.iter().map(|(&cell, &block)| (raised(cell), block)).collect();
            }
            _ => {}
        }
    }

    /// What lies above a cleared row does not join up again with what lies below it.
    fn cut_at(&mut self, row: i8) {
        self.blocks.retain(|cell, _| cell.y != row);
        let mut next_number = self.unused_number();
        let mut new_numbers = BTreeMap::new();
        for (_, (_, number)) in self.blocks.iter_mut().filter(|(cell, _)| cell.y > row) {
            *number = *new_numbers.entry(*number).or_insert_with(|| {
                next_number += 1;
                next_number
            });
        }
    }

    fn agrees_with(&self, board: &Board) -> bool {
        let mut coloured = board.blocks().filter(|&(_, colour)| colour != Colour::Garbage);
        coloured.all(|(cell, colour)| self.blocks.get(&cell).is_some_and(|block| block.0 == colour))
    }
}

pub(super) fn follow_shapes(mut fields: Query<(&Field, &mut StackShapes)>) {
    for (field, mut shapes) in &mut fields {
        let board = &field.game.board;
        if shapes.board.as_ref() == Some(board) {
            continue;
        }
        for entry in &field.journal {
            shapes.follow(&entry.what);
        }
        shapes.blocks.retain(|&cell, &mut (colour, _)| board.block(cell) == Some(colour));
        // After a seek or an undo, there is no journal that leads here.
        if !shapes.agrees_with(board) {
            let numbers = guess_joins(board);
            shapes.blocks = board.blocks().map(|(cell, colour)| (cell, (colour, numbers[&cell]))).collect();
        }
        if let Some(colour) = field.notes.lit.first().and_then(|&cell| board.block(cell)) {
            shapes.add(&field.notes.lit, colour);
        }
        shapes.joins =
            board.blocks().map(|(cell, _)| (cell, Joins::on_board(board, &shapes.blocks, cell))).collect();
        shapes.board = Some(board.clone());
    }
}
