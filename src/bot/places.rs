//! A bitboard for each of a shape's four orientations, side by side in lanes.

use std::ops::{BitAnd, BitOr, Sub};

use super::{
    bits::{COLUMN, ROW, ROWS_A_WORD, Rows, WORD},
    geometry::Offset,
    lanes::Lanes,
};
use crate::rules::Orientation;

/// Each cell stands for a shape's centre being there. Only the lowest `6 * N` rows are held,
/// because most boards are low, and a small `N` is much faster.
#[derive(Clone, Copy)]
pub(super) struct Places<L, const N: usize>([L; N]);

/// A move by a different offset in each orientation, as the counts to shift words by.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    /// The cells that it does not take through a wall.
    pub staying: [u64; 4],
    up: [u64; 4],
    down: [u64; 4],
    from_below: [u64; 4],
    from_above: [u64; 4],
}

impl Shift {
    pub(super) fn by(offsets: [Offset; 4]) -> Self {
        // A shift by this much leaves no cell.
        const NOTHING: [u64; 4] = [60; 4];
        let mut shift =
            Self { staying: [0; 4], up: NOTHING, down: NOTHING, from_below: NOTHING, from_above: NOTHING };
        for (lane, (dx, dy)) in offsets.into_iter().enumerate() {
            let bits = (dy * 10 + dx).unsigned_abs() as u64;
            shift.staying[lane] = COLUMN * if dx >= 0 { ROW >> dx } else { (ROW << -dx) & ROW };
            if dy * 10 + dx >= 0 {
                shift.up[lane] = bits;
            } else {
                shift.down[lane] = bits;
            }
            if dy > 0 {
                shift.from_below[lane] = 60 - bits;
            } else if dy < 0 {
                shift.from_above[lane] = 60 - bits;
            }
        }
        shift
    }

    /// The move that undoes [`Shift::by`].
    pub(super) fn against([a, b, c, d]: [Offset; 4]) -> Self {
        Self::by([(-a.0, -a.1), (-b.0, -b.1), (-c.0, -c.1), (-d.0, -d.1)])
    }
}

/// Builds places from an expression for each word. A closure would keep the lanes from being inlined.
macro_rules! by_word {
    ($index:ident => $word:expr) => {{
        let mut words = [L::new([0; 4]); N];
        #[allow(clippy::needless_range_loop, reason = "the expression needs the index")]
        for $index in 0..N {
            words[$index] = $word;
        }
        Places(words)
    }};
}

impl<L: Lanes, const N: usize> Places<L, N> {
    /// The same cells in every orientation.
    #[inline(always)]
    pub(super) fn of(rows: &Rows) -> Self {
        by_word!(at => L::new([rows.0[at]; 4]))
    }

    /// A board in each lane.
    #[inline(always)]
    pub(super) fn of_four([a, b, c, d]: &[Rows; 4]) -> Self {
        by_word!(at => L::new([a.0[at], b.0[at], c.0[at], d.0[at]]))
    }

    /// One word for each orientation on the floor, and another above it.
    #[inline(always)]
    pub(super) fn tiled(lowest: [u64; 4], others: [u64; 4]) -> Self {
        by_word!(at => L::new(if at == 0 { lowest } else { others }))
    }

    /// Keeps the cells of one word for each orientation, all the way up.
    #[inline(always)]
    pub(super) fn within(self, words: [u64; 4]) -> Self {
        self & Self::tiled(words, words)
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        let mut any = self.0[0];
        for at in 1..N {
            any = any | self.0[at];
        }
        any.is_empty()
    }

    /// Each orientation takes the cells of the one that is `quarters` clockwise of it.
    #[inline(always)]
    pub(super) fn rolled(self, quarters: usize) -> Self {
        by_word!(at => self.0[at].rolled(quarters))
    }

    /// Moves every cell. One that goes through a wall, or out of its word, leaves litter: mask the result.
    #[inline(always)]
    pub(super) fn smeared(self, shift: &Shift) -> Self {
        by_word!(at => {
            let mut word = self.0[at].shl(shift.up) | self.0[at].shr(shift.down);
            if at > 0 {
                word = word | self.0[at - 1].shr(shift.from_below);
            }
            if at + 1 < N {
                word = word | self.0[at + 1].shl(shift.from_above);
            }
            word
        })
    }

    /// Each cell one row lower. It leaves litter above each word.
    #[inline(always)]
    pub(super) fn lowered(self) -> Self {
        by_word!(at => match self.0.get(at + 1) {
            Some(above) => self.0[at].shr([10; 4]) | above.shl([50; 4]),
            None => self.0[at].shr([10; 4]),
        })
    }

    /// The cells that have none of these beneath them.
    #[inline(always)]
    pub(super) fn undersides(self) -> Self {
        self - by_word!(at => match at {
            0 => self.0[at].shl([10; 4]),
            _ => self.0[at].shl([10; 4]) | self.0[at - 1].shr([50; 4]),
        })
    }

    /// Where one shift or one step down leads. It leaves litter above each word.
    #[inline(always)]
    pub(super) fn stepped(self) -> Self {
        let off_left = L::new([WORD - COLUMN; 4]);
        let off_right = L::new([WORD - (COLUMN << 9); 4]);
        self.lowered()
            | by_word!(at => (self.0[at] & off_left).shr([1; 4]) | (self.0[at] & off_right).shl([1; 4]))
    }

    /// These cells and all beneath them.
    #[inline(always)]
    pub(super) fn with_shadow(mut self) -> Self {
        let mut from_above = L::new([0; 4]);
        for at in (0..N).rev() {
            let mut word = self.0[at] | from_above;
            word = word | word.shr([10; 4]);
            word = word | word.shr([20; 4]);
            word = word | word.shr([40; 4]);
            self.0[at] = word;
            from_above = word.shl([50; 4]) & L::new([WORD; 4]);
        }
        self
    }

    #[inline(always)]
    pub(super) fn count(self) -> u32 {
        let mut count = 0;
        for at in 0..N {
            let [a, b, c, d] = self.0[at].words();
            count += a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones();
        }
        count
    }

    #[inline(always)]
    pub(super) fn for_each(self, mut visit: impl FnMut(Orientation, i8, i8)) {
        for orientation in Orientation::ALL {
            for at in 0..N {
                let mut word = self.0[at].words()[orientation as usize];
                while word != 0 {
                    let bit = word.trailing_zeros() as u8;
                    visit(orientation, (bit % 10) as i8, (at * ROWS_A_WORD) as i8 + (bit / 10) as i8);
                    word &= word - 1;
                }
            }
        }
    }
}

macro_rules! operators {
    ($($name:ident::$method:ident),*) => {
        $(impl<L: Lanes, const N: usize> $name for Places<L, N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                by_word!(at => self.0[at].$method(other.0[at]))
            }
        })*
    };
}

operators!(BitAnd::bitand, BitOr::bitor, Sub::sub);
