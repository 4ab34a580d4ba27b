//! What a player can see when a shape comes, and what a placement does to that.

use super::{Placement, Stack, Turns};
use crate::rules::{Clear, Occasion, RuleSet, ShapeKind, Streak};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Situation {
    pub stack: Stack,
    /// The falling shape, then the previews.
    pub queue: Vec<ShapeKind>,
    pub hold: Hold,
    pub streak: Streak,
    /// Garbage rows on their way.
    pub pending: u8,
    pub turns: Turns,
    /// The rules that kick a shape and score a clear.
    pub rules: RuleSet,
    pub round_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hold {
    /// There is no hold in this game.
    Off,
    Ready(Option<ShapeKind>),
    /// It has been used for the falling shape.
    Used(ShapeKind),
}

impl Situation {
    /// More garbage than this buries any board, so more is not told apart.
    pub(super) const MOST_PENDING: u8 = 40;

    /// An empty board under the built-in modern rules, without half turns.
    pub(crate) fn new(queue: Vec<ShapeKind>) -> Self {
        Self {
            stack: Stack::default(),
            queue,
            hold: Hold::Ready(None),
            streak: Streak::default(),
            pending: 0,
            turns: Turns::Quarters,
            rules: RuleSet::modern(),
            round_ms: 0,
        }
    }

    /// A stack does not tell garbage from other blocks.
    pub(super) fn occasion(&self) -> Occasion {
        Occasion { round_ms: self.round_ms, removes_garbage: false }
    }

    /// The previews that are left after a placement.
    pub(crate) fn coming_after(&self, placement: &Placement) -> Vec<ShapeKind> {
        let mut after = self.clone();
        after.play(placement).map_or(Vec::new(), |_| after.queue)
    }

    /// Makes a placement, holding if it is of another shape than the falling one.
    pub(crate) fn play(&mut self, placement: &Placement) -> Result<Clear, &'static str> {
        let &current = self.queue.first().ok_or("the queue is empty")?;
        if !self.stack.has_room_for(placement) {
            return Err("the shape does not fit there");
        }
        let (taken, hold) = match self.hold {
            Hold::Used(held) if placement.kind == current => (1, Hold::Ready(Some(held))),
            hold if placement.kind == current => (1, hold),
            Hold::Ready(Some(held)) if placement.kind == held => (1, Hold::Ready(Some(current))),
            Hold::Ready(None) if self.queue.get(1) == Some(&placement.kind) => {
                (2, Hold::Ready(Some(current)))
            }
            _ => return Err("that shape is neither falling nor to be had by holding"),
        };
        self.queue.drain(..taken);
        self.hold = hold;
        let lines = self.stack.place(placement);
        let occasion = self.occasion();
        let clear =
            self.rules.score(&mut self.streak, lines, placement.spin, self.stack.is_empty(), occasion);
        self.pending = self.pending.saturating_sub(clear.attack);
        Ok(clear)
    }
}
