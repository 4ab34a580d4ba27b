//! What can be known of the shapes beyond the previews, by counting the bag.

use super::kinds::Kinds;
use crate::rules::ShapeKind;

/// The shapes that the bag still holds after the last preview. An empty one is filled again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bag(pub(super) Kinds);

impl FromIterator<ShapeKind> for Bag {
    fn from_iter<I: IntoIterator<Item = ShapeKind>>(kinds: I) -> Self {
        Self(kinds.into_iter().fold(Kinds::default(), Kinds::with))
    }
}

impl Bag {
    /// The bag once a shape has been dealt. A shape that it did not hold is the first of a new one.
    pub(super) fn without(self, kind: ShapeKind) -> Self {
        Self(if self.0.contains(kind) { self.0 } else { Kinds::ALL } - kind.into())
    }

    /// The next shape, if only one can come.
    pub(super) fn certain(self) -> Option<ShapeKind> {
        self.0.iter().next().filter(|_| self.0.len() == 1)
    }
}

/// In how many shapes the next T and the next I come, or can be expected. 1 is the very next.
#[derive(Clone, Copy)]
pub(super) struct Waits {
    pub t: u8,
    pub i: u8,
}

impl Waits {
    /// Without a bag, a shape that is not in sight may be far off.
    pub(super) fn of(known: &[ShapeKind], bag: Option<Bag>) -> Self {
        let wait = |wanted: ShapeKind| {
            let wait = match (known.iter().position(|&kind| kind == wanted), bag) {
                (Some(place), _) => place + 1,
                (None, Some(bag)) if bag.0.contains(wanted) => known.len() + 1 + usize::from(bag.0.len()) / 2,
                (None, Some(bag)) => known.len() + usize::from(bag.0.len()) + 4,
                (None, None) => usize::MAX,
            };
            wait.min(u8::MAX.into()) as u8
        };
        Self { t: wait(ShapeKind::T), i: wait(ShapeKind::I) }
    }
}
