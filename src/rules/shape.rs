//! The seven shapes, their colours, and a shape at a place.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{Cell, Orientation};

#[derive(
    Clone, Copy, Debug, Display, EnumString, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[strum(ascii_case_insensitive)]
#[serde(try_from = "String")]
pub enum ShapeKind {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl ShapeKind {
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    pub(crate) fn mirrored(self) -> Self {
        match self {
            Self::S => Self::Z,
            Self::Z => Self::S,
            Self::J => Self::L,
            Self::L => Self::J,
            other => other,
        }
    }

    pub(crate) fn from_letter(letter: char) -> Result<Self, String> {
        Self::try_from(letter.to_string())
    }
}

impl TryFrom<String> for ShapeKind {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse().map_err(|_| format!("`{name}` is not one of the shapes I, O, T, S, Z, J and L"))
    }
}

/// What a block looks like. The theme gives each its tint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
#[non_exhaustive]
pub enum Colour {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
    Garbage,
    Blue,
    Orange,
    Purple,
    Red,
    Teal,
    Yellow,
}

impl Colour {
    /// The colours that the uniform randomizer draws from.
    pub(crate) const DRAWN: [Self; 6] =
        [Self::Blue, Self::Orange, Self::Purple, Self::Red, Self::Teal, Self::Yellow];

    /// How each colour is written in a picture of a board.
    const SYMBOLS: &[u8] = b"IOTSZJL#123456";

    pub(crate) fn symbol(self) -> char {
        Self::SYMBOLS[self as usize].into()
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        let symbol = symbol.to_ascii_uppercase();
        Self::VARIANTS.iter().copied().find(|colour| colour.symbol() == symbol)
    }
}

impl From<ShapeKind> for Colour {
    fn from(kind: ShapeKind) -> Self {
        Self::VARIANTS[kind as usize]
    }
}

/// A shape that waits in the queue or the hold slot.
///
/// As text it is a letter, then optionally an orientation digit and a colour symbol: `T`, `I1`, `S25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub struct Dealt {
    pub kind: ShapeKind,
    pub orientation: Orientation,
    pub colour: Colour,
}

impl From<ShapeKind> for Dealt {
    fn from(kind: ShapeKind) -> Self {
        Self { kind, orientation: Orientation::North, colour: kind.into() }
    }
}

impl FromStr for Dealt {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let read = || {
            let mut symbols = word.chars();
            let mut dealt = Self::from(ShapeKind::from_letter(symbols.next()?).ok()?);
            if let Some(digit) = symbols.next() {
                dealt.orientation = Orientation::from_digit(digit)?;
            }
            if let Some(symbol) = symbols.next() {
                dealt.colour = Colour::from_symbol(symbol)?;
            }
            symbols.next().is_none().then_some(dealt)
        };
        read().ok_or_else(|| {
            format!("`{word}` is not a shape: write one of I O T S Z J L, then optionally an orientation from 0 to 3")
        })
    }
}

impl fmt::Display for Dealt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.kind)?;
        if *self != self.kind.into() {
            write!(f, "{}{}", self.orientation as u8, self.colour.symbol())?;
        }
        Ok(())
    }
}

impl TryFrom<String> for Dealt {
    type Error = String;

    fn try_from(word: String) -> Result<Self, String> {
        word.parse()
    }
}

impl From<Dealt> for String {
    fn from(dealt: Dealt) -> Self {
        dealt.to_string()
    }
}

/// A shape at a place on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub kind: ShapeKind,
    pub orientation: Orientation,
    pub colour: Colour,
    pub(crate) anchor: Cell,
    pub(super) offsets: [Cell; 4],
}

impl Shape {
    /// The four cells that it covers, sorted by column and then row.
    pub fn cells(&self) -> [Cell; 4] {
        let mut cells = self.unsorted_cells();
        cells.sort_unstable();
        cells
    }

    pub(super) fn unsorted_cells(&self) -> [Cell; 4] {
        self.offsets.map(|offset| self.anchor + offset)
    }

    pub(crate) fn moved(self, by: Cell) -> Self {
        let anchor = self.anchor + by;
        Self { anchor, ..self }
    }

    pub(crate) fn lowest_row(&self) -> i8 {
        self.unsorted_cells().iter().fold(i8::MAX, |low, cell| low.min(cell.y))
    }
}
