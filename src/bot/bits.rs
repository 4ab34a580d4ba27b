//! A set of cells as bits, six rows of ten to a word, so that a shift moves every cell at once.

use std::array;

pub(super) const ROWS_A_WORD: usize = 6;
/// Every cell of a word.
pub(super) const WORD: u64 = (1 << 60) - 1;
pub(super) const ROW: u64 = 0x3ff;
/// The left column of a word.
pub(super) const COLUMN: u64 = WORD / ROW;
/// Enough for a whole board.
pub(super) const WORDS: usize = 7;

/// The floor's rows come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rows(pub [u64; WORDS]);

impl Rows {
    pub(super) const EMPTY: Self = Self([0; WORDS]);

    /// Every cell of the rows below `height`.
    pub(super) fn below(height: usize) -> Self {
        Self(array::from_fn(|word| {
            (1 << (10 * height.saturating_sub(word * ROWS_A_WORD).min(ROWS_A_WORD))) - 1
        }))
    }

    /// Adds a word's worth of rows, from row `y` up.
    #[inline(always)]
    pub(super) fn add(&mut self, y: usize, rows: u64) {
        let first = y / ROWS_A_WORD;
        let by = y % ROWS_A_WORD * 10;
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

    /// Removes the full rows, and lets those above move down.
    #[inline(always)]
    pub(super) fn remove_full_rows(&mut self) {
        if self.0.iter().fold(0, |any, &word| any | full_rows(word)) != 0 {
            *self = self.without_full_rows();
        }
    }

    #[cold]
    fn without_full_rows(mut self) -> Self {
        for index in (0..WORDS).rev() {
            while full_rows(self.0[index]) != 0 {
                let kept = Self::below(index * ROWS_A_WORD + full_rows(self.0[index]).ilog2() as usize / 10);
                let lowered =
                    |at: usize| self.0[at] >> 10 | self.0.get(at + 1).map_or(0, |above| (above & ROW) << 50);
                self.0 = array::from_fn(|at| self.0[at] & kept.0[at] | lowered(at) & !kept.0[at]);
            }
        }
        self
    }
}

/// The right-hand cell of each full row. Adding 1 to a row's other cells carries there only if they are all set.
#[inline(always)]
fn full_rows(word: u64) -> u64 {
    ((word & (COLUMN * (ROW >> 1))) + COLUMN) & word & (COLUMN << 9)
}

/// The places of the bits that are set, lowest first.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
