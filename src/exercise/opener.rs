//! An opener, as a file in `openers/` draws it.

use std::{
    collections::BTreeMap,
    ops::Deref,
    path::Path,
    sync::{Arc, LazyLock},
};

use serde::Deserialize;

use super::{Drawn, lesson::check_words, opening::Opening};
use crate::{
    built_in,
    rules::{Cell, ShapeKind, WIDTH},
    text::{BadValue, FileError, Phrase, TomlFile, plain_name, say},
};

const MOST_BAGS: usize = 4;
const MOST_ROWS: usize = 16;
const MOST_SHAPES_A_BAG: usize = 10;

static BUILT_IN: LazyLock<Vec<Opener>> = LazyLock::new(|| {
    let read = |(id, bytes)| Opener::from_toml(Path::new(id), bytes).expect("built-in openers are valid");
    built_in::files_in("openers").map(read).collect()
});

/// Cloning it is cheap.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Opener(Arc<OpenerValues>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct OpenerValues {
    /// Its file's name.
    pub id: String,
    pub name: String,
    pub order: u16,
    /// There is at least one.
    pub bags: Vec<Layout>,
}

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
struct OpenerFile {
    version: u32,
    name: String,
    order: Option<u16>,
    bags: Vec<BagFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct BagFile {
    board: Vec<String>,
    #[serde(default)]
    spins: Vec<u8>,
}

impl Opener {
    pub(crate) fn built_in() -> &'static [Self] {
        &BUILT_IN
    }

    /// Parses a file, and proves that some order of shapes builds it. The last part of `path` gives its id.
    pub(crate) fn from_toml(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let file = TomlFile::new(path, bytes);
        let id = plain_name(&path.file_stem().unwrap_or_default().to_string_lossy());
        Self::checked(id, file.parse()?).map_err(|bad| file.blame(&bad))
    }

    fn checked(id: String, file: OpenerFile) -> Result<Self, BadValue> {
        BadValue::unless(file.version == 1, "version", "is not 1, the version that this release reads")?;
        check_words("name", &file.name, 40)?;
        let count = format_args!("must have from 1 to {MOST_BAGS} bags");
        BadValue::unless((1..=MOST_BAGS).contains(&file.bags.len()), "bags", count)?;
        let mut bags: Vec<Layout> = Vec::new();
        for (index, bag) in file.bags.into_iter().enumerate() {
            let key = format!("bags.{index}.board");
            let layout = Layout::read(bag).map_err(|cause| BadValue::new(&key, cause))?;
            let left = bags.last().map(Layout::blocks_left).unwrap_or_default();
            BadValue::unless(
                layout.base == left,
                &key,
                "must have `#` for just the blocks that the bags before leave",
            )?;
            let cause = "cannot be built in any order so that it makes its `spins`";
            BadValue::unless(Opening::can_build(&layout), &key, cause)?;
            bags.push(layout);
        }
        Ok(Self(Arc::new(OpenerValues { id, name: file.name, order: file.order.unwrap_or(u16::MAX), bags })))
    }

    pub(crate) fn mirrored(&self) -> Self {
        let mut values = OpenerValues::clone(self);
        for layout in &mut values.bags {
            for drawn in &mut layout.shapes {
                drawn.shape = drawn.shape.mirrored();
            }
            for cell in layout.shapes.iter_mut().flat_map(|drawn| &mut drawn.cells).chain(&mut layout.base) {
                cell.x = WIDTH as i8 - 1 - cell.x;
            }
        }
        Self(Arc::new(values))
    }
}

impl Deref for Opener {
    type Target = OpenerValues;

    fn deref(&self) -> &OpenerValues {
        &self.0
    }
}

impl Layout {
    fn read(bag: BagFile) -> Result<Self, String> {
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

    pub(super) fn blocks(&self) -> impl Iterator<Item = Cell> {
        self.base.iter().copied().chain(self.shapes.iter().flat_map(|drawn| drawn.cells))
    }

    /// Row by row from the floor, once its full rows have gone.
    fn blocks_left(&self) -> Vec<Cell> {
        let full = full_rows(self.blocks());
        let mut left: Vec<_> =
            self.blocks().filter(|cell| !full.contains(&cell.y)).map(|cell| fallen(cell, &full)).collect();
        left.sort_by_key(|cell| (cell.y, cell.x));
        left
    }

    /// What it pays.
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

pub(super) fn full_rows(blocks: impl Iterator<Item = Cell>) -> Vec<i8> {
    let mut counts = [0; MOST_ROWS];
    for cell in blocks {
        counts[cell.y as usize] += 1;
    }
    (0..).zip(counts).filter(|&(_, count)| count == WIDTH).map(|(y, _)| y).collect()
}

/// Where a cell is once these rows have gone.
pub(super) fn fallen(cell: Cell, cleared: &[i8]) -> Cell {
    Cell::new(cell.x, cell.y - cleared.iter().filter(|&&row| row < cell.y).count() as i8)
}
