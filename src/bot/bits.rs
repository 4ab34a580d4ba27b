//! A set of cells as bits, six rows of ten to a word, so that a shift moves every cell at once.

use std::{
    array,
    ops::{BitAnd, BitOr, Not},
};

pub(super) const ROWS_A_WORD: usize = 6;
const WORD: u64 = (1 << 60) - 1;
const ROW: u64 = 0x3ff;
/// The left column of a word.
const COLUMN: u64 = WORD / ROW;

/// The lowest `6 * N` rows. Most boards are low, and a small `N` is much faster.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits<const N: usize>(pub [u64; N]);

/// Enough rows for a whole board.
pub(super) type Rows = Bits<7>;

impl<const N: usize> Bits<N> {
    pub(super) const EMPTY: Self = Self([0; N]);

    /// Every cell of the rows below `height`.
    pub(super) fn below(height: usize) -> Self {
        Self(array::from_fn(|word| {
            (1 << (10 * height.saturating_sub(word * ROWS_A_WORD).min(ROWS_A_WORD))) - 1
        }))
    }

    /// The same cells in more or fewer words.
    #[inline(always)]
    pub(super) fn resized<const M: usize>(&self) -> Bits<M> {
        Bits(array::from_fn(|word| if word < N { self.0[word] } else { 0 }))
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub(super) fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Adds a word's worth of rows, from row `y` up.
    #[inline(always)]
    pub(super) fn add(&mut self, y: usize, rows: u64) {
        let (first, by) = (y / ROWS_A_WORD, y % ROWS_A_WORD * 10);
        for (index, word) in self.0.iter_mut().enumerate() {
            *word |= if index == first {
                rows << by & WORD
            } else if index == first + 1 {
                rows >> (60 - by)
            } else {
                0
            };
        }
    }

    /// The number of rows up to and including the highest cell.
    #[inline(always)]
    pub(super) fn height(&self) -> usize {
        let top = self.0.iter().rposition(|&word| word != 0);
        top.map_or(0, |word| word * ROWS_A_WORD + self.0[word].ilog2() as usize / 10 + 1)
    }

    /// Moves every cell. Those that leave are lost, and empty ones come in.
    #[inline(always)]
    pub(super) fn shifted(self, dx: i8, dy: i8) -> Self {
        let staying = COLUMN * if dx >= 0 { ROW >> dx } else { (ROW << -dx) & ROW };
        let by = i32::from(dy) * 10 + i32::from(dx);
        let mut moved = [0; N];
        for (index, word) in moved.iter_mut().enumerate() {
            let own = self.0[index] & staying;
            *word = if by >= 0 {
                let carried =
                    if dy > 0 && index > 0 { (self.0[index - 1] & staying) >> (60 - by) } else { 0 };
                (own << by | carried) & WORD
            } else {
                let carried =
                    if dy < 0 && index + 1 < N { (self.0[index + 1] & staying) << (60 + by) } else { 0 };
                own >> -by | carried & WORD
            };
        }
        Self(moved)
    }

    /// The cells from which a step of (`dx`, `dy`) is inside the walls, above the floor, and not in `self`.
    #[inline(always)]
    pub(super) fn free_at(self, dx: i8, dy: i8) -> Self {
        (!Self::EMPTY).shifted(-dx, (-dy).max(0)) & !self.shifted(-dx, -dy)
    }

    /// These cells and all beneath them.
    #[inline(always)]
    pub(super) fn with_shadow(mut self) -> Self {
        let mut above = 0;
        for word in self.0.iter_mut().rev() {
            *word |= *word >> 10;
            *word |= *word >> 20;
            *word |= *word >> 40 | above;
            above = (*word & ROW) * COLUMN;
        }
        self
    }

    /// Removes the full rows, and lets those above move down.
    #[inline(always)]
    pub(super) fn remove_full_rows(&mut self) {
        // Adding 1 to a row's nine low cells carries into the tenth only if they are all set.
        let full = |word: u64| ((word & (COLUMN * (ROW >> 1))) + COLUMN) & word & (COLUMN << 9);
        if self.0.iter().fold(0, |any, &word| any | full(word)) == 0 {
            return;
        }
        for index in (0..N).rev() {
            while full(self.0[index]) != 0 {
                let kept = Self::below(index * ROWS_A_WORD + full(self.0[index]).ilog2() as usize / 10);
                *self = (*self & kept) | (self.shifted(0, -1) & !kept);
            }
        }
    }

    #[inline(always)]
    pub(super) fn for_each(self, mut visit: impl FnMut(i8, i8)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                let bit = word.trailing_zeros() as u8;
                visit((bit % 10) as i8, (index * ROWS_A_WORD) as i8 + (bit / 10) as i8);
                word &= word - 1;
            }
        }
    }
}

impl<const N: usize> BitAnd for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(mut self, other: Self) -> Self {
        for word in 0..N {
            self.0[word] &= other.0[word];
        }
        self
    }
}

impl<const N: usize> BitOr for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(mut self, other: Self) -> Self {
        for word in 0..N {
            self.0[word] |= other.0[word];
        }
        self
    }
}

impl<const N: usize> Not for Bits<N> {
    type Output = Self;

    #[inline(always)]
    fn not(mut self) -> Self {
        for word in 0..N {
            self.0[word] ^= WORD;
        }
        self
    }
}
