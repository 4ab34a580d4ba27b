//! What a fault cost, in the unit of the game's aim, and the grade that follows from it.

use serde::Serialize;
use strum::Display;

use crate::{
    bot::{Aim, POINTS_A_UNIT, UNIT},
    text::{Phrase, say},
};

/// The least loss that is a mistake. A loss is a cost on one scale for every aim.
pub(super) const MISTAKE: u32 = 320;
pub(super) const INACCURACY: u32 = MISTAKE / 2;
const BLUNDER: u32 = 800;
/// Any greater loss, such as a top-out, counts as this.
const GREATEST_LOSS: u32 = 3000;
/// The loss at which a shape counts as half accurate.
const HALF_ACCURATE: f64 = 200.0;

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
    /// In hundredths of the aim's unit, the least cost that is a mistake.
    fn of_a_mistake(aim: Aim) -> i32 {
        match aim {
            Aim::Attack | Aim::Score => 300,
            Aim::Lines | Aim::Dig => 250,
            Aim::Quads => 300,
        }
    }

    pub(super) fn loss(self) -> u32 {
        let loss =
            i64::from(self.value) * i64::from(MISTAKE) * 100 / i64::from(UNIT * Self::of_a_mistake(self.aim));
        loss.clamp(0, GREATEST_LOSS.into()) as u32
    }

    /// The loss of a placement that covers cells which the better one leaves open.
    ///
    /// The bot mends such a cell with tucks that it sees coming. People are slower to, so it counts for more.
    pub(super) fn loss_if_covering(self) -> u32 {
        let loss =
            if self.aim.seeks_spins() { 2 * self.loss() + INACCURACY / 2 } else { self.loss() + MISTAKE };
        if self.loss() == 0 { 0 } else { loss.min(GREATEST_LOSS) }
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
