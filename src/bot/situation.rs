//! What a player can see when a shape comes, and what a placement does to that.

use super::{Bag, Placement, Stack, Turns};
use crate::rules::{Cell, Clear, Collapse, Occasion, RuleSet, ShapeKind, Spin, Streak};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Situation {
    pub stack: Stack,
    /// The falling shape, then the previews.
    pub queue: Vec<ShapeKind>,
    /// There is none under a randomizer without bags.
    pub bag: Option<Bag>,
    pub hold: Hold,
    pub streak: Streak,
    /// Garbage rows on their way.
    pub pending: u8,
    /// How many of the stack's lowest rows are garbage.
    pub garbage_rows: u8,
    /// The lines, or in Dig the garbage rows, that are left of a race's goal.
    pub left_of_goal: Option<u32>,
    pub pressure: Pressure,
    /// Whether one good attack may end the round.
    pub is_rival_in_danger: bool,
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

impl Hold {
    /// The shape that is in hold.
    pub(crate) fn shape(self) -> Option<ShapeKind> {
        match self {
            Self::Off => None,
            Self::Ready(held) => held,
            Self::Used(held) => Some(held),
        }
    }
}

/// How much garbage is to be expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pressure {
    None,
    Light,
    Heavy,
    /// Heavy and messy, in a game where clears and soft drops take long, as under the protocol's referees.
    SlowClears,
}

impl Situation {
    /// More garbage than this buries any board, so more is not told apart.
    pub(super) const MOST_PENDING: u8 = 40;

    /// An empty board under the built-in modern rules, without half turns.
    pub(crate) fn new(queue: Vec<ShapeKind>) -> Self {
        Self {
            stack: Stack::default(),
            queue,
            bag: Some(Bag::default()),
            hold: Hold::Ready(None),
            streak: Streak::default(),
            pending: 0,
            garbage_rows: 0,
            left_of_goal: None,
            pressure: Pressure::None,
            is_rival_in_danger: false,
            turns: Turns::Quarters,
            rules: RuleSet::modern(),
            round_ms: 0,
        }
    }

    /// Adds a shape to the end of the queue.
    pub(crate) fn reveal(&mut self, kind: ShapeKind) {
        self.queue.push(kind);
        self.bag = self.bag.map(|bag| bag.without(kind));
    }

    /// Lands a shape on a stack under these rules, and keeps count of its streak and its garbage rows.
    #[inline(always)]
    pub(super) fn land(
        &self,
        placement: &Placement,
        stack: &mut Stack,
        streak: &mut Streak,
        garbage_rows: &mut u8,
    ) -> Clear {
        stack.add(placement);
        let full = stack.remove_full_rows();
        if full == 0 {
            streak.clears = 0;
            return Clear::default();
        }
        let mut lines = full.count_ones() as u8;
        if self.rules.lines.collapse == Collapse::Blocks {
            lines += stack.cascade(full.trailing_zeros());
        }
        let garbage_removed = (full & ((1 << *garbage_rows) - 1)).count_ones() as u8;
        *garbage_rows -= garbage_removed;
        let occasion = Occasion { round_ms: self.round_ms, removes_garbage: garbage_removed > 0 };
        self.rules.score(streak, lines, placement.spin, stack.is_empty(), occasion)
    }

    pub(crate) fn raise(&mut self, hole: usize) {
        self.stack.raise(hole);
        self.garbage_rows = (self.garbage_rows + 1).min(Self::MOST_PENDING);
    }

    /// The placement that fills these cells, if a shape can get there: as a full spin if it can be one.
    pub(crate) fn placement_at(&self, kind: ShapeKind, mut cells: [Cell; 4]) -> Option<Placement> {
        cells.sort_unstable();
        let placements = self.stack.placements(&self.rules, kind, self.turns)?.into_iter();
        let there = placements.filter(|placement| placement.cells() == cells);
        there.max_by_key(|placement| (placement.spin == Spin::Full, placement.spin == Spin::None))
    }

    /// Whether a shape is falling, or to be had by holding.
    pub(crate) fn can_have(&self, kind: ShapeKind) -> bool {
        self.taking(kind).is_some()
    }

    /// How many of the queue's shapes it takes to place one of this kind, and what is in hold afterwards.
    fn taking(&self, kind: ShapeKind) -> Option<(usize, Hold)> {
        let &current = self.queue.first()?;
        Some(match self.hold {
            Hold::Used(held) if kind == current => (1, Hold::Ready(Some(held))),
            hold if kind == current => (1, hold),
            Hold::Ready(Some(held)) if kind == held => (1, Hold::Ready(Some(current))),
            Hold::Ready(None) if self.queue.get(1) == Some(&kind) => (2, Hold::Ready(Some(current))),
            _ => return None,
        })
    }

    /// The previews that are left after a placement.
    pub(crate) fn coming_after(&self, placement: &Placement) -> Vec<ShapeKind> {
        let mut after = self.clone();
        after.play(placement).map_or(Vec::new(), |_| after.queue)
    }

    /// Makes a placement, holding if it is of another shape than the falling one.
    pub(crate) fn play(&mut self, placement: &Placement) -> Result<Clear, &'static str> {
        if self.queue.is_empty() {
            return Err("the queue is empty");
        } else if !self.stack.has_room_for(placement) {
            return Err("the shape does not fit there");
        }
        let (taken, hold) =
            self.taking(placement.kind).ok_or("that shape is neither falling nor to be had by holding")?;
        self.queue.drain(..taken);
        self.hold = hold;
        let Self { mut stack, mut streak, mut garbage_rows, .. } = *self;
        let clear = self.land(placement, &mut stack, &mut streak, &mut garbage_rows);
        self.stack = stack;
        self.streak = streak;
        self.garbage_rows = garbage_rows;
        self.pending = self.pending.saturating_sub(clear.attack);
        Ok(clear)
    }
}
