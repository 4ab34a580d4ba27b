//! Draws a line of placements on a field.

use crate::{
    assets::Palette,
    coach::Line,
    view::{Notes, Pin, PinLabel},
};

/// Each shape is outlined in its colour, where it would be if no row had gone, and has its number on it.
pub(crate) fn draw_line(notes: &mut Notes, line: &Line) {
    for (number, step) in (1..).zip(&line.steps) {
        let colour = Palette::Block(step.placement.kind.into());
        notes.marks.extend(step.cells_at_start.map(|cell| (cell, colour)));
        notes.pins.push(Pin { cell: step.cells_at_start[1], label: PinLabel::Number(number), colour });
    }
}
