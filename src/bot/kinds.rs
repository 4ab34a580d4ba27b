//! A set of shapes.

use std::ops::Sub;

use crate::rules::ShapeKind;

/// A bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Kinds(u8);

impl Kinds {
    pub(super) const ALL: Self = Self((1 << ShapeKind::ALL.len()) - 1);

    pub(super) fn contains(self, kind: ShapeKind) -> bool {
        self.0 >> kind as u8 & 1 == 1
    }

    pub(super) fn with(self, kind: ShapeKind) -> Self {
        Self(self.0 | 1 << kind as u8)
    }

    pub(super) fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub(super) fn iter(self) -> impl Iterator<Item = ShapeKind> {
        super::bits::ones(self.0.into()).map(|index| ShapeKind::ALL[index])
    }
}

impl From<ShapeKind> for Kinds {
    fn from(kind: ShapeKind) -> Self {
        Self::default().with(kind)
    }
}

impl Sub for Kinds {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
