//! The random numbers of TETR.IO, for its bags and its garbage.

use super::ShapeKind;

const MODULUS: u64 = 2_147_483_647;
const MULTIPLIER: u64 = 16_807;

pub(crate) struct Lehmer {
    state: u64,
}

impl Lehmer {
    /// The seed of ours that gives the numbers of any seed of theirs.
    pub(crate) fn plain_seed(seed: i64) -> u64 {
        let rest = seed % MODULUS as i64;
        (if rest > 0 { rest } else { rest + MODULUS as i64 - 1 }) as u64
    }

    /// The generator as it stands after this many draws.
    pub(crate) fn after(seed: u64, mut draws: u64) -> Self {
        let mut state = (seed % MODULUS).max(1);
        let mut factor = MULTIPLIER;
        while draws > 0 {
            if draws % 2 == 1 {
                state = state * factor % MODULUS;
            }
            factor = factor * factor % MODULUS;
            draws /= 2;
        }
        Self { state }
    }

    /// A number from 0 up to, but without, `bound`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.state = self.state * MULTIPLIER % MODULUS;
        ((self.state - 1) * bound as u64 / (MODULUS - 1)) as usize
    }
}

/// The shape that a seed's bags have in place `index`.
pub(super) fn from_league_bag(seed: u64, index: u32, starts_kindly: bool) -> ShapeKind {
    use ShapeKind::{I, J, L, O, S, T, Z};
    let mut bag = [Z, L, O, S, I, J, T];
    let mut numbers = Lehmer::after(seed, u64::from(index / 7) * 6);
    for last in (1..bag.len()).rev() {
        bag.swap(last, numbers.below(last + 1));
    }
    while starts_kindly && index < 7 && matches!(bag[0], S | Z | O) {
        bag.rotate_left(1);
    }
    bag[index as usize % 7]
}
