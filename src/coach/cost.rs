//! What a fault cost, in the unit of the game's aim, and the grade that follows from it.

use serde::Serialize;
use strum::Display;

use crate::{
    bot::{Aim, POINTS_A_UNIT, UNIT},
    text::{Phrase, say},
};

/// These four are in the bot's values.
const A_MISTAKE: i32 = 5 * UNIT / 2;
const WIDE_GAP: i32 = 2 * UNIT;
const LEAST_GAP: i32 = UNIT / 4;
const TROUBLE: i32 = -10 * UNIT;

/// The least loss that is a mistake.
pub(super) const MISTAKE: u32 = 320;
pub(super) const INACCURACY: u32 = MISTAKE / 2;
const BLUNDER: u32 = 800;
/// Any greater loss, such as a top-out, counts as this.
const GREATEST_LOSS: u32 = 3000;
/// The loss at which a shape counts as half accurate.
const HALF_ACCURATE: f64 = 100.0;

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Grade {
    pub(super) fn of(loss: u32) -> Self {
        match loss {
            0 => Self::Best,
            1..INACCURACY => Self::Good,
            INACCURACY..MISTAKE => Self::Inaccuracy,
            MISTAKE..BLUNDER => Self::Mistake,
            BLUNDER.. => Self::Blunder,
        }
    }
}

/// From 0 to 100.
pub(super) fn accuracy(loss: u32) -> f64 {
    100.0 / (1.0 + (f64::from(loss) / HALF_ACCURATE).powi(2))
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cost {
    pub aim: Aim,
    /// In the bot's values.
    pub value: i32,
}

impl Cost {
    /// What a gap between two of the bot's values costs a person. `docs/coach.md` has the games that it was fitted to.
    ///
    /// `standing` is the better value, and `is_covering` whether the placement covers cells that need not be.
    pub(super) fn of_gap(aim: Aim, gap: i32, standing: i32, is_covering: bool) -> Self {
        // In trouble every placement moves the value far, and little of that is the player's doing.
        let trouble = (TROUBLE - standing).max(0);
        let gap = gap * TROUBLE.abs() / (TROUBLE.abs() + trouble);
        // A wide gap is mostly a line that no person finds.
        let value = if gap > WIDE_GAP { WIDE_GAP + (gap - WIDE_GAP) / 3 } else { gap };
        // The bot mends a covered cell with tucks that it sees coming. People do not.
        Self { aim, value: if is_covering && gap > LEAST_GAP { value + A_MISTAKE } else { value } }
    }

    pub(super) fn short_of_a_fault(self) -> Self {
        Self { value: self.value.min(A_MISTAKE / 2 - 1), ..self }
    }

    pub(super) fn loss(self) -> u32 {
        let loss = i64::from(self.value) * i64::from(MISTAKE) / i64::from(A_MISTAKE);
        loss.clamp(0, GREATEST_LOSS.into()) as u32
    }

    pub(crate) fn amount(self) -> f64 {
        let each = if self.aim == Aim::Score { POINTS_A_UNIT } else { 1 };
        (f64::from(self.value * each) * 10.0 / f64::from(UNIT)).round() / 10.0
    }

    pub(crate) fn unit(aim: Aim) -> &'static str {
        match aim {
            Aim::Attack => "attack",
            Aim::Score => "points",
            Aim::Lines | Aim::Dig => "shapes",
            Aim::Quads => "lines",
        }
    }

    pub(crate) fn in_words(self) -> Phrase {
        let amount = format!("{:.1}", self.amount());
        match self.aim {
            Aim::Attack => say!("cost-attack", amount = amount),
            Aim::Score => say!("cost-points", amount = (self.amount() / 50.0).round() as u32 * 50),
            Aim::Lines | Aim::Dig => say!("cost-shapes", amount = amount),
            Aim::Quads => say!("cost-lines", amount = amount),
        }
    }
}
