//! What the bot values, in whole numbers so that every machine agrees.

use std::ops::Index;

use strum::{EnumCount, VariantArray};

/// Each is one number of the evaluation. Those up to `HeldI` judge a position, and the rest a move.
#[derive(Clone, Copy, Debug, EnumCount, VariantArray)]
pub(crate) enum Term {
    Hole,
    OpenHole,
    HoleRow,
    Cover,
    RowChange,
    Step,
    StepSquared,
    Height,
    MeanHeight,
    AboveHalf,
    AboveThreeQuarters,
    WellDepth,
    WellAtWall,
    WellBesideWall,
    SlotOfNone,
    SlotOfOne,
    SlotOfTwo,
    UprightSlotOfTwo,
    SlotOfThree,
    BackToBackReady,
    HeldT,
    HeldI,
    Single,
    Double,
    Triple,
    Quad,
    Mini,
    SpinSingle,
    SpinDouble,
    SpinTriple,
    PerfectClear,
    Attack,
    Combo,
    WastedT,
    Tuck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Weights(pub(super) [i32; Term::COUNT]);

impl Index<Term> for Weights {
    type Output = i32;

    #[inline(always)]
    fn index(&self, term: Term) -> &i32 {
        &self.0[term as usize]
    }
}

impl Weights {
    /// For attack. Guessed at first, and then tuned by self-play with `minofall lab tune`.
    pub(crate) const FIGHT: Self = {
        use Term::*;
        Self([0; Term::COUNT]).with(&[
            (Hole, -192),
            (OpenHole, 57),
            (HoleRow, -146),
            (Cover, -19),
            (RowChange, -21),
            (Step, -17),
            (StepSquared, -5),
            (Height, -12),
            (MeanHeight, 3),
            (AboveHalf, -92),
            (AboveThreeQuarters, -279),
            (WellDepth, 64),
            (WellAtWall, -35),
            (WellBesideWall, -2),
            (SlotOfNone, -5),
            (SlotOfOne, 158),
            (SlotOfTwo, 209),
            (UprightSlotOfTwo, 215),
            (SlotOfThree, 415),
            (BackToBackReady, 171),
            (HeldT, 36),
            (HeldI, 46),
            (Single, -258),
            (Double, -176),
            (Triple, -238),
            (Quad, -15),
            (Mini, -198),
            (SpinSingle, -135),
            (SpinDouble, 22),
            (SpinTriple, 68),
            (PerfectClear, 218),
            (Attack, 115),
            (Combo, 22),
            (WastedT, -112),
            (Tuck, -86),
        ])
    };

    /// For clearing lines by any means on a clean board, as in Sprint.
    pub(crate) const RACE: Self = {
        use Term::*;
        Self([0; Term::COUNT]).with(&[
            (Hole, -200),
            (OpenHole, 50),
            (HoleRow, -220),
            (Cover, -30),
            (RowChange, -22),
            (Step, -14),
            (StepSquared, -4),
            (Height, -4),
            (AboveHalf, -50),
            (AboveThreeQuarters, -300),
            (Tuck, -140),
        ])
    };

    /// For getting down to the floor, as in Dig.
    pub(crate) const DIG: Self =
        Self::RACE.with(&[(Term::HoleRow, -320), (Term::Cover, -70), (Term::MeanHeight, -15)]);

    pub(crate) const fn with(mut self, changes: &[(Term, i32)]) -> Self {
        let mut index = 0;
        while index < changes.len() {
            self.0[changes[index].0 as usize] = changes[index].1;
            index += 1;
        }
        self
    }
}
