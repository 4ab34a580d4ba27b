//! What the bot is shown of a playfield: no more than a person sees.

use super::{Hold, Situation, Stack, Turns, tables::Tables};
use crate::{
    playfield::Snapshot,
    rules::{Collapse, LockAfter, Randomizer, RuleSet},
};

pub(crate) const CANNOT_PLAY: &str =
    "the bot knows only the modern board, shapes and line clears, and kicks of the usual size";

pub(crate) fn can_play(rules: &RuleSet) -> bool {
    rules.deal.randomizer == Randomizer::Bag
        && rules.lines.collapse == Collapse::Rows
        && rules.lock.after == LockAfter::Delay
        && rules.moves.hard_drop
        && rules.clears.is_some()
        && Tables::of(rules).is_some()
}

impl Situation {
    /// The situation of a game that has a falling shape, under rules that the bot can play.
    pub(crate) fn of(game: &Snapshot) -> Option<Self> {
        can_play(&game.rules).then(|| Self::in_match(game))?
    }

    /// Like [`Situation::of`], also after tuning that the bot does not understand: a match must go on.
    pub(super) fn in_match(game: &Snapshot) -> Option<Self> {
        let falling = game.falling.filter(|_| game.rules.has_shapes_of(&RuleSet::modern()))?;
        let hold = match game.hold.shape.map(|held| held.kind) {
            _ if !game.rules.deal.hold => Hold::Off,
            Some(held) if game.hold.used => Hold::Used(held),
            held => Hold::Ready(held),
        };
        Some(Self {
            stack: Stack::from(&game.board),
            queue: [falling.kind]
                .into_iter()
                .chain(game.queue.previews(&game.rules).map(|dealt| dealt.kind))
                .collect(),
            hold,
            streak: game.streak,
            pending: game.garbage.rows().min(Self::MOST_PENDING.into()) as u8,
            turns: if game.rules.moves.half_turn { Turns::WithHalves } else { Turns::Quarters },
            rules: game.rules.clone(),
            round_ms: game.clock.round_ms,
        })
    }
}
