//! Shapes and garbage holes from a seed.
//!
//! Each draw is read from a fixed place in a ChaCha stream, so a position needs only a count to
//! carry on dealing. Stored replays depend on every number here.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use serde::{Deserialize, Serialize};

use super::{Colour, Dealt, Orientation, ShapeKind};

/// What a seed's numbers are used for. Each use has a stream of its own.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Shapes = 0,
    Garbage = 1,
    Bot = 2,
}

/// The numbers for one draw.
pub(crate) struct Dice(ChaCha8Rng);

impl Dice {
    const WORDS_PER_DRAW: u128 = 16;

    pub(crate) fn new(seed: u64, stream: Stream, draw: u32) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        let mut rng = ChaCha8Rng::from_seed(key);
        rng.set_stream(stream as u64);
        rng.set_word_pos(u128::from(draw) * Self::WORDS_PER_DRAW);
        Self(rng)
    }

    /// A number from 0 up to, but without, `bound`.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Randomizer {
    /// Shape, orientation and colour are independent draws.
    Uniform,
    /// All seven shapes in a shuffled order, again and again.
    Bag,
}

impl Randomizer {
    /// The shape that `seed` deals in place `index`.
    pub(crate) fn deal(self, seed: u64, index: u32) -> Dealt {
        match self {
            Self::Uniform => {
                let mut dice = Dice::new(seed, Stream::Shapes, index);
                Dealt {
                    kind: dice.pick(&ShapeKind::ALL),
                    orientation: dice.pick(&Orientation::ALL),
                    colour: dice.pick(&Colour::DRAWN),
                }
            }
            Self::Bag => {
                let mut dice = Dice::new(seed, Stream::Shapes, index / 7);
                let mut bag = ShapeKind::ALL;
                for last in (1..bag.len()).rev() {
                    bag.swap(last, dice.below(last + 1));
                }
                bag[index as usize % 7].into()
            }
        }
    }
}
