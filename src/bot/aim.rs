//! What a game is played for, and so what a placement earns.

use std::sync::LazyLock;

use super::{Network, Pressure, Situation, UNIT};
use crate::rules::{Clear, ModeValues, RuleSet};

/// The points that are one unit of [`Aim::Score`] at the first level.
pub(crate) const POINTS_A_UNIT: i32 = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Aim {
    /// Rows of attack.
    Attack,
    /// Points, from quads, spins and streaks.
    Score,
    /// Any lines, as in Sprint. The unit is a shape.
    Lines,
    /// Garbage rows, as in Dig. The unit is a shape.
    Dig,
    /// Quads, under rules that have no spins. The unit is a line cleared in a quad.
    Quads,
}

/// What a placement did.
pub(super) struct Outcome {
    pub clear: Clear,
    pub garbage_rows: u8,
    pub is_tucked: bool,
    /// The rows that have a covered cell afterwards.
    pub spoilt_rows: u8,
}

macro_rules! built_in_network {
    ($name:literal) => {
        LazyLock::new(|| Network::from_bytes(include_bytes!(concat!("networks/", $name, ".bin"))))
    };
}

static NETWORKS: [LazyLock<Network>; 5] = [
    built_in_network!("attack"),
    built_in_network!("score"),
    built_in_network!("lines"),
    built_in_network!("dig"),
    built_in_network!("quads"),
];

impl Aim {
    pub(crate) fn of(mode: &ModeValues, rules: &RuleSet) -> Self {
        if mode.has_garbage() && !mode.is_match() {
            Self::Dig
        } else if mode.is_sprint() || (rules.clears.is_none() && rules.score.is_none()) {
            Self::Lines
        } else if rules.clears.is_none() {
            Self::Quads
        } else if mode.is_match() || !mode.tools.is_empty() {
            Self::Attack
        } else {
            Self::Score
        }
    }

    pub(crate) fn network(self) -> &'static Network {
        &NETWORKS[self as usize]
    }

    pub(crate) fn seeks_spins(self) -> bool {
        matches!(self, Self::Attack | Self::Score)
    }

    /// What a placement earns, less what the time for it would earn in good play. So values stay near 0.
    #[inline(always)]
    pub(super) fn reward(self, situation: &Situation, outcome: &Outcome) -> i32 {
        let Outcome { clear, garbage_rows, is_tucked, spoilt_rows } = *outcome;
        let lines = i32::from(clear.lines);
        let tucks = i32::from(is_tucked);
        let hundredths = match self {
            Self::Attack => {
                let a_row = if situation.is_rival_in_danger { 140 } else { 100 };
                let (a_clear, a_tuck) = match situation.pressure {
                    Pressure::None => (0, 2),
                    Pressure::Light | Pressure::Heavy => (10, 15),
                    Pressure::SlowClears => (110, 60),
                };
                let pauses = i32::from(lines > 0 && !clear.perfect);
                a_row * i32::from(clear.attack) - a_clear * pauses - a_tuck * tucks - 70
            }
            Self::Score => clear.points.min(30_000) as i32 * 100 / POINTS_A_UNIT - 15 * tucks - 80,
            // Any clean row will be cleared in the end, so it hardly matters when. One with a covered cell is wasted.
            Self::Lines => 30 * lines - 150 * tucks - 25 * i32::from(spoilt_rows) - 12,
            Self::Dig => 220 * i32::from(garbage_rows) - 5 * tucks - 100,
            Self::Quads => [0, 15, 35, 100, 400][lines.min(4) as usize] - 30,
        };
        hundredths * UNIT / 100
    }
}
