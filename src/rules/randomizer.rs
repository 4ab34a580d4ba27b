//! Shapes and garbage holes from a seed.
//!
//! Each draw is read from a fixed place in a ChaCha stream, so a position needs only a count and
//! the last few shapes to carry on dealing. Stored replays depend on every number here.

use std::collections::BTreeMap;

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use serde::{Deserialize, Serialize};

use super::lehmer::from_league_bag;
use super::{Colour, Dealt, Orientation, ShapeKind};
use crate::text::BadValue;

/// What a seed's numbers are used for. Each use has a stream of its own.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Shapes = 0,
    Garbage = 1,
    Bot = 2,
    Puzzles = 3,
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

    /// For a game of its own.
    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64()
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
    /// Bags as TETR.IO shuffles them, so that an imported game deals the same shapes.
    #[serde(rename = "league_bag")]
    LeagueBag,
    /// Likewise, but the first shape is never an S, a Z or an O.
    #[serde(rename = "league_bag_no_szo")]
    LeagueBagNoSzo,
    /// Each shape's chances depend on the one before.
    Weighted,
    /// A shape that came lately is drawn again, a few times at most.
    History,
}

/// The numbers of the randomizers that look back.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct DrawRules {
    /// What the first shape is drawn from. With none, it can be any.
    first: Vec<ShapeKind>,
    /// By the shape before, the chances of I, O, T, S, Z, J and L.
    after: BTreeMap<ShapeKind, [u8; 7]>,
    /// The shapes that count as dealt at the start. As many are remembered.
    history: Vec<ShapeKind>,
    tries: u8,
}

impl DrawRules {
    pub(super) fn check(&self, randomizer: Randomizer) -> Result<(), BadValue> {
        match randomizer {
            Randomizer::Uniform | Randomizer::Bag | Randomizer::LeagueBag | Randomizer::LeagueBagNoSzo => {
                Ok(())
            }
            Randomizer::Weighted => {
                for kind in ShapeKind::ALL {
                    let has_chances = self.after.get(&kind).is_some_and(|chances| *chances != [0; 7]);
                    BadValue::unless(
                        has_chances,
                        &format!("draws.after.{kind}"),
                        "needs seven chances, not all 0",
                    )?;
                }
                Ok(())
            }
            Randomizer::History => {
                let length = format_args!("must list from 1 to {} shapes", Dealer::MOST_REMEMBERED);
                let is_of_good_length = (1..=Dealer::MOST_REMEMBERED).contains(&self.history.len());
                BadValue::unless(is_of_good_length, "draws.history", length)?;
                BadValue::within("draws.tries", self.tries, 1..=Dice::WORDS_PER_DRAW as u8)
            }
        }
    }

    fn draw_first(&self, dice: &mut Dice) -> ShapeKind {
        dice.pick(if self.first.is_empty() { &ShapeKind::ALL } else { &self.first })
    }

    fn draw_after(&self, before: ShapeKind, dice: &mut Dice) -> ShapeKind {
        let chances = self.after[&before].map(usize::from);
        let mut drawn = dice.below(chances.iter().sum());
        for (kind, chance) in ShapeKind::ALL.into_iter().zip(chances) {
            if drawn < chance {
                return kind;
            }
            drawn -= chance;
        }
        unreachable!("the draw is below the sum of the chances")
    }

    fn draw_besides(&self, recent: &[ShapeKind], dice: &mut Dice) -> ShapeKind {
        for _ in 1..self.tries {
            let kind = dice.pick(&ShapeKind::ALL);
            if !recent.contains(&kind) {
                return kind;
            }
        }
        dice.pick(&ShapeKind::ALL)
    }
}

/// How far a seed's shapes have been dealt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Dealer {
    pub seed: u64,
    pub dealt: u32,
    /// The last shapes, oldest first, if the randomizer looks back.
    pub recent: Vec<ShapeKind>,
}

impl Dealer {
    pub(crate) const MOST_REMEMBERED: usize = 16;

    pub(super) fn deal(&mut self, randomizer: Randomizer, draws: &DrawRules) -> Dealt {
        let index = self.dealt;
        self.dealt = index.wrapping_add(1);
        let dice = || Dice::new(self.seed, Stream::Shapes, index);
        let kind = match (randomizer, self.recent.last()) {
            (Randomizer::Uniform, _) => return draw_uniformly(&mut dice()),
            (Randomizer::Bag, _) => return from_bag(self.seed, index).into(),
            (Randomizer::LeagueBag | Randomizer::LeagueBagNoSzo, _) => {
                return from_league_bag(self.seed, index, randomizer == Randomizer::LeagueBagNoSzo).into();
            }
            (Randomizer::Weighted | Randomizer::History, None) => draws.draw_first(&mut dice()),
            (Randomizer::Weighted, Some(&before)) => draws.draw_after(before, &mut dice()),
            (Randomizer::History, Some(_)) => draws.draw_besides(&self.recent, &mut dice()),
        };
        if self.recent.is_empty() {
            self.recent.clone_from(&draws.history);
        }
        self.recent.push(kind);
        self.recent.drain(..self.recent.len().saturating_sub(draws.history.len().max(1)));
        kind.into()
    }
}

fn draw_uniformly(dice: &mut Dice) -> Dealt {
    Dealt {
        kind: dice.pick(&ShapeKind::ALL),
        orientation: dice.pick(&Orientation::ALL),
        colour: dice.pick(&Colour::DRAWN),
    }
}

/// The shape that a seed's bags have in place `index`.
pub(crate) fn from_bag(seed: u64, index: u32) -> ShapeKind {
    let mut dice = Dice::new(seed, Stream::Shapes, index / 7);
    let mut bag = ShapeKind::ALL;
    for last in (1..bag.len()).rev() {
        bag.swap(last, dice.below(last + 1));
    }
    bag[index as usize % 7]
}

impl Randomizer {
    pub(crate) fn has_bags(self) -> bool {
        matches!(self, Self::Bag | Self::LeagueBag | Self::LeagueBagNoSzo)
    }
}
