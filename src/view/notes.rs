//! What a screen adds to a field, beyond the game itself.

use crate::{
    assets::{Palette, Scenery},
    rules::Cell,
    text::Phrase,
};

/// A disc on a cell.
#[derive(Clone, PartialEq)]
pub(crate) struct Pin {
    pub cell: Cell,
    pub label: PinLabel,
    pub colour: Palette,
}

#[derive(Clone, PartialEq)]
pub(crate) enum PinLabel {
    /// A shape's place in a line.
    Number(usize),
    /// On one of the cells that the coach speaks of. There may be many, so each is small.
    Sign(Phrase),
}

#[derive(Clone, Default)]
pub(crate) struct Notes {
    /// Whether it is the playfield of the app's own world.
    pub is_own_game: bool,
    /// The game's name, for a narrow field that reaches up to the window's top.
    pub title: Option<Phrase>,
    /// A line under the main figure.
    pub remark: Option<(Phrase, Palette)>,
    /// Who plays this side of a match.
    pub name: Option<(Phrase, Palette)>,
    /// What stands behind it, where that is not its game's scenery.
    pub scenery: Option<Scenery>,
    /// Large words over the well.
    pub banner: Option<(Phrase, Palette)>,
    /// If there are any, the landed blocks in other cells are dimmed.
    pub lit: Vec<Cell>,
    /// A word over the lit cells.
    pub tag: Option<(Phrase, Palette)>,
    pub pins: Vec<Pin>,
    /// Cells to outline. Each four in turn are one shape.
    pub marks: Vec<(Cell, Palette)>,
    /// How far the marks have faded, from 0 to 1.
    pub marks_faded: f32,
    /// The share of shapes placed without a finesse fault, in percent.
    pub finesse: Option<u32>,
    /// The lines that the best run had cleared by this time.
    pub best_lines: Option<u32>,
    /// The rows within which the stack is to stay.
    pub ceiling: Option<u8>,
    pub is_silent: bool,
    /// It is heard, and not seen.
    pub is_hidden: bool,
    pub hides_figures: bool,
    /// Hides the previews and hold, with their panels.
    pub hides_queue: bool,
    /// Leaves the seed's shapes out of the previews.
    pub shows_set_shapes_only: bool,
    /// Hides the stack, the falling shape, the previews and hold.
    pub hides_blocks: bool,
}
