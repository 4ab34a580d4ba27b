//! A position within a search: how a placement changes it, and what it is worth.

use super::{
    Network, Placement, Situation, Stack, UNIT,
    aim::{Aim, Outcome},
    bag::Waits,
    geometry::VISIBLE_ROWS,
    inputs::Outlook,
};
use crate::rules::{ShapeKind, Streak};

/// The value of a position that the game cannot survive.
pub(crate) const DOOM: i32 = -100_000;
/// The value of having reached a race's goal, whatever the board. Each shape later loses about a unit of it.
const FINISHED: i32 = 32 * UNIT;
/// Each shape further on counts for 31/32 of the one before, since the game may be over by then.
const WHOLE_WEIGHT: i32 = 1024;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub stack: Stack,
    pub streak: Streak,
    /// The shape that could be played in place of the queue's next.
    pub reserve: Option<ShapeKind>,
    pending: u8,
    risen: u8,
    garbage_rows: u8,
    /// `u8::MAX` for no goal or a far one, since no search looks that far.
    left_of_goal: u8,
    /// The attack that the back-to-back run has stored.
    stored: u8,
    /// What the next reward counts for, out of [`WHOLE_WEIGHT`].
    weight: i32,
    /// The sum of the placements' rewards so far.
    pub earned: i32,
    /// The candidate that this line began with.
    pub root: u16,
}

/// Makes and values the nodes that follow from one situation.
pub(super) struct Evaluator<'a> {
    pub situation: &'a Situation,
    pub aim: Aim,
    pub network: &'a Network,
}

impl Evaluator<'_> {
    pub(super) fn first_node(&self, reserve: Option<ShapeKind>) -> Node {
        let situation = self.situation;
        Node {
            stack: situation.stack,
            streak: situation.streak,
            reserve,
            pending: situation.pending,
            // A low well is like the usual one with its lowest rows filled.
            risen: (VISIBLE_ROWS as u8).saturating_sub(situation.rules.board.visible_rows),
            garbage_rows: situation.garbage_rows,
            left_of_goal: situation.left_of_goal.map_or(u8::MAX, |left| left.try_into().unwrap_or(u8::MAX)),
            stored: situation.rules.stored_attack(situation.streak),
            weight: WHOLE_WEIGHT,
            earned: 0,
            root: 0,
        }
    }

    /// The node after a placement, when `next` is the queue's shape.
    #[inline(always)]
    pub(super) fn step(&self, node: &Node, placement: &Placement, next: ShapeKind) -> Node {
        let rules = &self.situation.rules;
        let mut after = *node;
        if node.left_of_goal == 0 {
            return after;
        }
        let clear =
            self.situation.land(placement, &mut after.stack, &mut after.streak, &mut after.garbage_rows);
        if clear.lines > 0 {
            after.stored = rules.stored_attack(after.streak);
            after.pending = after.pending.saturating_sub(clear.attack);
        } else {
            // Garbage's holes are not known yet, so it counts only as height.
            let entering = after.pending.min(rules.garbage.rows_per_shape);
            after.pending -= entering;
            after.risen += entering;
        }
        if placement.kind != next {
            after.reserve = Some(next);
        }
        let mut outcome = Outcome {
            clear,
            garbage_rows: node.garbage_rows - after.garbage_rows,
            is_tucked: node.stack.covers(placement),
            spoilt_rows: if self.aim == Aim::Lines { after.stack.spoilt_rows() } else { 0 },
        };
        let progress =
            if self.aim == Aim::Dig { &mut outcome.garbage_rows } else { &mut outcome.clear.lines };
        *progress = node.left_of_goal.min(*progress);
        after.left_of_goal -= *progress;
        after.earned += self.aim.reward(self.situation, &outcome) * node.weight / WHOLE_WEIGHT;
        after.weight -= node.weight / 32;

        let ceiling = VISIBLE_ROWS - after.risen as i8;
        let is_out_of_view = placement.y >= ceiling
            && rules.lock.out_of_view_ends_game
            && placement.unsorted_cells().iter().all(|cell| cell.y >= ceiling);
        if is_out_of_view || after.stack.blocks_spawn(ceiling) {
            after.earned += DOOM;
        }
        after
    }

    #[inline(always)]
    pub(super) fn value(&self, node: &Node, waits: Waits) -> i32 {
        if node.left_of_goal == 0 {
            return node.earned + FINISHED * node.weight / WHOLE_WEIGHT;
        }
        let outlook = Outlook {
            streak: node.streak,
            reserve: node.reserve,
            unseen_rows: node.risen + node.pending,
            garbage_rows: node.garbage_rows,
            waits,
            pressure: self.situation.pressure,
            seeks_spins: self.aim.seeks_spins(),
        };
        let stored = if self.aim == Aim::Attack { UNIT * i32::from(node.stored) } else { 0 };
        node.earned + (self.network.value(&node.stack, &outlook) + stored) * node.weight / WHOLE_WEIGHT
    }
}

impl Node {
    /// The same for lines that lead to the same position, on every machine.
    #[inline(always)]
    pub(super) fn key(&self) -> u64 {
        let reserve = self.reserve.map_or(7, |kind| kind as u8);
        let is_back_to_back = self.streak.difficult > 0;
        let rest = [
            reserve,
            self.streak.clears as u8,
            is_back_to_back.into(),
            self.pending,
            self.risen,
            self.stored,
            0,
            0,
        ];
        let mut key = u64::from_le_bytes(rest);
        for column in self.stack.0 {
            key = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)) ^ column;
        }
        key
    }
}
