//! What one bag of an opener builds, and the orders in which that can be done.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::Drawn;
use crate::{
    bot::{Hold, Placement, Situation},
    rules::{Cell, Clear, ShapeKind, Spin, WIDTH},
    text::{Phrase, say},
};

const MOST_ROWS: usize = 16;
const MOST_SHAPES_A_BAG: usize = 10;

/// What one bag builds, before any of its rows has cleared.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Layout {
    /// The blocks that the bags before have left.
    pub(super) base: Vec<Cell>,
    pub shapes: Vec<Drawn>,
    /// The lines of each T-spin that it makes, in order.
    pub spins: Vec<u8>,
    /// Whether it ends in a perfect clear. Any other will then do as well.
    pub is_perfect: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BagFile {
    board: Vec<String>,
    #[serde(default)]
    spins: Vec<u8>,
}

impl Layout {
    pub(super) fn read(bag: BagFile) -> Result<Self, String> {
        if bag.board.len() > MOST_ROWS {
            return Err(format!("has more than the limit of {MOST_ROWS} rows"));
        }
        let mut cells = BTreeMap::<char, Vec<Cell>>::new();
        for (y, row) in (0..).zip(bag.board.iter().rev()) {
            if row.chars().count() != WIDTH {
                return Err(format!("has the row `{row}`, which is not {WIDTH} cells wide"));
            }
            for (x, symbol) in (0..).zip(row.chars()).filter(|&(_, symbol)| symbol != '.') {
                cells.entry(symbol).or_default().push(Cell::new(x, y));
            }
        }
        let base = cells.remove(&'#').unwrap_or_default();
        let mut shapes = Vec::new();
        for (letter, cells) in cells {
            let shape = ShapeKind::from_letter(letter).map_err(|cause| format!("is wrong: {cause}"))?;
            let count = cells.len();
            let cells = cells.try_into().map_err(|_| {
                format!("has {count} cells of `{letter}`, not 4: a second shape of one kind is in the other letter case")
            })?;
            shapes.push(Drawn { shape, cells });
        }
        if !(1..=MOST_SHAPES_A_BAG).contains(&shapes.len()) {
            return Err(format!("must have from 1 to {MOST_SHAPES_A_BAG} shapes"));
        }
        let layout = Self { base, shapes, spins: bag.spins, is_perfect: false };
        Ok(Self { is_perfect: layout.blocks_left().is_empty(), ..layout })
    }

    fn blocks(&self) -> impl Iterator<Item = Cell> {
        self.base.iter().copied().chain(self.shapes.iter().flat_map(|drawn| drawn.cells))
    }

    /// Row by row from the floor, once its full rows have gone.
    pub(super) fn blocks_left(&self) -> Vec<Cell> {
        let full = full_rows(self.blocks());
        let mut left: Vec<_> =
            self.blocks().filter(|cell| !full.contains(&cell.y)).map(|cell| fallen(cell, &full)).collect();
        left.sort_by_key(|cell| (cell.y, cell.x));
        left
    }

    /// Whether some order of its shapes builds it, and makes its spins.
    pub(super) fn can_be_built(&self) -> bool {
        let start = Situation {
            stack: self.base.iter().copied().collect(),
            hold: Hold::Off,
            ..Situation::new(Vec::new())
        };
        let deal_what_is_wanted = |now: &mut Situation, shape| now.queue = vec![shape];
        Built::default().finish(self, &start, deal_what_is_wanted, &mut Vec::new()).is_some()
    }

    /// Its spins and its perfect clear, in words.
    pub(crate) fn pay(&self) -> Vec<Phrase> {
        let spins = self.spins.iter().map(|&lines| say!("pay-t-spin", lines = lines));
        spins.chain(self.is_perfect.then(|| say!("clear-perfect"))).collect()
    }

    pub(super) fn in_words(&self, bag: usize) -> Phrase {
        let pay = self
            .pay()
            .into_iter()
            .reduce(|first, second| say!("unit-dotted", first = first, second = second));
        say!("task-bag", bag = bag + 1, pay = pay.unwrap_or_else(|| say!("pay-nothing")))
    }
}

fn full_rows(blocks: impl Iterator<Item = Cell>) -> Vec<i8> {
    let mut counts = [0; MOST_ROWS];
    for cell in blocks {
        counts[cell.y as usize] += 1;
    }
    (0..).zip(counts).filter(|&(_, count)| count == WIDTH).map(|(y, _)| y).collect()
}

/// Where a cell is once these rows have gone.
fn fallen(cell: Cell, cleared: &[i8]) -> Cell {
    Cell::new(cell.x, cell.y - cleared.iter().filter(|&&row| row < cell.y).count() as i8)
}

/// How far one bag's layout has been built.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Built {
    /// A bit for each of its shapes.
    shapes: u16,
    spins: usize,
}

impl Built {
    /// The shapes that are still to be placed, each by its index, where they go on the board as it is now.
    pub(super) fn open_shapes(self, layout: &Layout) -> Vec<(usize, Drawn)> {
        let (placed, open): (Vec<_>, Vec<_>) =
            layout.shapes.iter().copied().enumerate().partition(|(index, _)| self.shapes >> index & 1 == 1);
        let cleared =
            full_rows(layout.base.iter().copied().chain(placed.iter().flat_map(|(_, drawn)| drawn.cells)));
        let now = |drawn: Drawn| Drawn { cells: drawn.cells.map(|cell| fallen(cell, &cleared)), ..drawn };
        open.into_iter().map(|(index, drawn)| (index, now(drawn))).collect()
    }

    pub(super) fn after(self, layout: &Layout, index: usize, clear: &Clear) -> Self {
        let is_due = clear.spin == Spin::Full && layout.spins.get(self.spins) == Some(&clear.lines);
        Self { shapes: self.shapes | 1 << index, spins: self.spins + usize::from(is_due) }
    }

    pub(super) fn is_whole(self, layout: &Layout) -> bool {
        self.shapes.count_ones() as usize == layout.shapes.len() && self.spins == layout.spins.len()
    }

    /// The rest of the layout, in an order that works. `deal` may change the situation before each shape.
    pub(super) fn finish(
        self,
        layout: &Layout,
        now: &Situation,
        deal: fn(&mut Situation, ShapeKind),
        dead_ends: &mut Vec<Self>,
    ) -> Option<Vec<Placement>> {
        if self.is_whole(layout) {
            return Some(Vec::new());
        } else if dead_ends.contains(&self) {
            return None;
        }
        for (index, Drawn { shape, cells }) in self.open_shapes(layout) {
            let mut after = now.clone();
            deal(&mut after, shape);
            if after.can_have(shape)
                && let Some(placement) = after.placement_at(shape, cells)
                && let Ok(clear) = after.play(&placement)
                && let Some(rest) = self.after(layout, index, &clear).finish(layout, &after, deal, dead_ends)
            {
                return Some([placement].into_iter().chain(rest).collect());
            }
        }
        dead_ends.push(self);
        None
    }
}
