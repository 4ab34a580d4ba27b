//! What can be known of the shapes beyond the previews, by counting the bag.

use crate::rules::ShapeKind;

/// The shapes that the bag still holds after the last preview, as a bit for each. An empty one is filled again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bag(u8);

impl FromIterator<ShapeKind> for Bag {
    fn from_iter<I: IntoIterator<Item = ShapeKind>>(kinds: I) -> Self {
        Self(kinds.into_iter().fold(0, |bits, kind| bits | 1 << kind as u8))
    }
}

impl Bag {
    fn holds(self, kind: ShapeKind) -> bool {
        self.0 >> kind as u8 & 1 == 1
    }

    /// The bag once a shape has been dealt. A shape that it did not hold is the first of a new one.
    pub(super) fn without(self, kind: ShapeKind) -> Self {
        let Self(bits) = if self.holds(kind) { self } else { ShapeKind::ALL.into_iter().collect() };
        Self(bits & !(1 << kind as u8))
    }

    /// The next shape, if only one can come.
    pub(super) fn certain(self) -> Option<ShapeKind> {
        self.0.is_power_of_two().then(|| ShapeKind::ALL[self.0.ilog2() as usize])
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
                (None, Some(bag)) if bag.holds(wanted) => known.len() + 1 + bag.0.count_ones() as usize / 2,
                (None, Some(bag)) => known.len() + bag.0.count_ones() as usize + 4,
                (None, None) => usize::MAX,
            };
            wait.min(u8::MAX.into()) as u8
        };
        Self { t: wait(ShapeKind::T), i: wait(ShapeKind::I) }
    }
}
