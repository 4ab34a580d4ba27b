//! The parts of a playfield that several systems share.

use std::collections::VecDeque;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::rules::{Dealer, Dealt, ModeFile, RuleSet, Shape, ShapeKind, Standing};

/// The shape in play, if there is one.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Deref)]
pub struct FallingShape(pub Option<Shape>);

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Deref)]
pub struct Score(pub u64);

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct Level(pub u32);

impl Level {
    /// The highest level that a game can be started at.
    pub(crate) const HIGHEST_START: u32 = 999;
}

/// What is going on. Each time is what remains.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    Countdown {
        ms: u16,
    },
    Falling,
    /// The pause after a pass that removed lines.
    Clearing {
        ms: u16,
    },
    /// The pause before a spawn.
    Waiting {
        ms: u16,
    },
    Over(Ending),
}

impl Phase {
    pub fn is_over(self) -> bool {
        matches!(self, Self::Over(_))
    }

    pub(crate) fn ending(self) -> Option<Ending> {
        if let Self::Over(ending) = self { Some(ending) } else { None }
    }

    /// The time that remains, in a phase that runs out.
    pub(super) fn ms_left_mut(&mut self) -> Option<&mut u16> {
        match self {
            Self::Countdown { ms } | Self::Clearing { ms } | Self::Waiting { ms } => Some(ms),
            Self::Falling | Self::Over(_) => None,
        }
    }

    /// Whether the game has begun and not ended.
    pub(crate) fn is_live(self) -> bool {
        !matches!(self, Self::Countdown { .. } | Self::Over(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// The mode's goal was reached, or the rival went out first.
    Completed,
    ToppedOut,
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// Ticks run so far.
    pub tick: u32,
    /// Time in play, without countdowns.
    pub ms: u32,
    /// Time in play in this round of a match.
    pub(crate) round_ms: u32,
}

impl Clock {
    pub(super) fn advance(&mut self, ticks: u32, played: u32) {
        self.tick = self.tick.saturating_add(ticks);
        self.ms = self.ms.saturating_add(played);
        self.round_ms = self.round_ms.saturating_add(played);
    }
}

/// A game's running totals.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    pub lines: u32,
    pub shapes: u32,
    pub presses: u32,
    /// Rows of attack made, before any cancelled garbage.
    pub attack: u32,
    pub garbage_cleared: u32,
    pub rounds_won: u8,
    pub(crate) tally: Tally,
    /// The presses and the time that had been spent when the last shape landed.
    pub(super) presses_at_landing: u32,
    pub(super) ms_at_landing: u32,
}

/// The totals that only some rule sets show.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Tally {
    /// The lines that were cleared four at a time.
    pub lines_in_fours: u32,
    /// The lines that were cleared since the last four.
    pub burn: u32,
    /// The shapes that have landed since the last I.
    pub drought: u32,
    pub longest_drought: u32,
    /// Of those for the top grade.
    pub trials_passed: u8,
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct HoldSlot {
    pub shape: Option<Dealt>,
    /// Whether hold has been used since the last landing.
    pub used: bool,
}

/// The shapes to come: any that were set, then the seed's.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct ShapeQueue {
    pub(super) set: VecDeque<Dealt>,
    pub(crate) dealer: Dealer,
    /// The falling shape, or the one that had no room, as it was dealt.
    pub(super) current: Option<Dealt>,
}

impl ShapeQueue {
    /// The shapes to come, without end.
    pub(crate) fn upcoming(&self, rules: &RuleSet) -> impl Iterator<Item = Dealt> {
        let mut dealer = self.dealer.clone();
        self.set.iter().copied().chain(std::iter::repeat_with(move || rules.deal(&mut dealer)))
    }

    /// How many of the shapes to come were set, and are not the seed's.
    pub(crate) fn set_shapes(&self) -> usize {
        self.set.len()
    }

    /// The shapes that a player may see.
    pub fn previews(&self, rules: &RuleSet) -> impl Iterator<Item = Dealt> {
        self.upcoming(rules).take(rules.deal.previews.into())
    }

    /// What the bag holds after the previews, in no order that a player could know.
    pub(crate) fn rest_of_bag(&self, rules: &RuleSet) -> Option<impl Iterator<Item = ShapeKind>> {
        let previews = usize::from(rules.deal.previews);
        let seen = self.dealer.dealt as usize + previews.checked_sub(self.set.len())?;
        let rest = self.upcoming(rules).skip(previews).take(seen.next_multiple_of(7) - seen);
        rules.deal.randomizer.has_bags().then(|| rest.map(|dealt| dealt.kind))
    }

    pub(super) fn take(&mut self, rules: &RuleSet) -> Dealt {
        self.set.pop_front().unwrap_or_else(|| rules.deal(&mut self.dealer))
    }
}

/// The terms that a game is played on, beside its rule set.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub(crate) struct Terms {
    pub mode: ModeFile,
    pub starting_level: u32,
    /// A match keeps its totals from round to round, and each round earns its own levels.
    pub lines_before_round: u32,
    pub score_before_round: u64,
    /// Whether shapes fall and lock by themselves.
    pub gravity: bool,
    /// See [`Setup`](super::Setup).
    pub set_rows_are_unpaid: bool,
    pub is_scripted: bool,
}

impl Terms {
    pub(crate) fn standing(&self, level: Level, stats: &Stats, score: Score) -> Standing {
        Standing {
            starting_level: self.starting_level,
            level: level.0,
            lines: stats.lines.saturating_sub(self.lines_before_round),
            score: score.0.saturating_sub(self.score_before_round),
        }
    }
}
