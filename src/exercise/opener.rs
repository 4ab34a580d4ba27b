//! An opener, as a file in `openers/` draws it.

use std::{
    ops::Deref,
    path::Path,
    sync::{Arc, LazyLock},
};

use serde::Deserialize;

use super::{
    file::{check_words, id_of},
    layout::{BagFile, Layout},
};
use crate::{
    built_in,
    rules::WIDTH,
    text::{BadValue, FileError, TomlFile},
};

const MOST_BAGS: usize = 4;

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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OpenerFile {
    version: u32,
    name: String,
    order: Option<u16>,
    bags: Vec<BagFile>,
}

impl Opener {
    pub(crate) fn built_in() -> &'static [Self] {
        &BUILT_IN
    }

    /// Parses a file, and proves that some order of shapes builds it. The last part of `path` gives its id.
    pub(crate) fn from_toml(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let file = TomlFile::new(path, bytes);
        Self::checked(id_of(path), file.parse()?).map_err(|bad| file.blame(&bad))
    }

    fn checked(id: String, file: OpenerFile) -> Result<Self, BadValue> {
        BadValue::unless_version(file.version, 1)?;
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
            BadValue::unless(layout.can_be_built(), &key, cause)?;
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
