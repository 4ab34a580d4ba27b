//! A beam search over the previews and hold. The same situation and budget always give the same answer.

use std::{cmp::Reverse, collections::hash_map::Entry};

use rustc_hash::FxHashMap;

use super::{
    Hold, Placement, Situation, Stack, Weights,
    evaluation::{DOOM, Outlook},
    geometry::VISIBLE_ROWS,
    lanes::{LaneWork, accelerated},
    moves::Generate,
    tables::Tables,
};
use crate::{
    rules::{BlockedSpawn, Clear, ShapeKind, Streak},
    tasks,
};

/// About how many placements a position has, with hold.
const BRANCHES: u32 = 50;
/// Keeps memory within a few megabytes, whatever the budget.
const WIDEST: u32 = 20_000;
/// About half a millisecond of work. It is a count, because the search reads no clock.
const NODES_A_SLICE: usize = 5000;

/// How hard to think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Budget {
    /// About how many positions to value.
    pub nodes: u32,
    /// The most shapes to look ahead, the falling one included.
    pub depth: u8,
}

/// A placement for the falling shape, and the best line found after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Candidate {
    pub placement: Placement,
    /// How many shapes its best line lasted in the beam. Values compare only at equal depths.
    pub depth: u8,
    pub value: i32,
}

pub(crate) struct Search<'a> {
    pub situation: &'a Situation,
    pub weights: &'a Weights,
    pub budget: Budget,
}

#[derive(Clone, Copy)]
struct Node {
    stack: Stack,
    streak: Streak,
    /// The shape that could be played in place of the queue's next.
    reserve: Option<ShapeKind>,
    pending: u8,
    risen: u8,
    /// The attack that the back-to-back run has stored.
    stored: u8,
    /// The sum of the moves' rewards so far.
    earned: i32,
    /// The candidate that this line began with.
    root: u16,
}

/// A node that may enter the next beam. It is only built if it does.
#[derive(Clone, Copy)]
struct Child {
    value: i32,
    /// Among equals, the one found first is kept.
    order: u32,
    parent: u32,
    key: u64,
    placement: Placement,
}

/// The best children so far, without repeats.
#[derive(Default)]
struct Shortlist {
    children: Vec<Child>,
    best_by_key: FxHashMap<u64, i32>,
    floor: i32,
    offered: u32,
}

impl Shortlist {
    #[inline(never)]
    fn offer(&mut self, child: Child, width: usize) {
        match self.best_by_key.entry(child.key) {
            Entry::Occupied(seen) if *seen.get() >= child.value => return,
            entry => *entry.or_default() = child.value,
        }
        self.children.push(Child { order: self.offered, ..child });
        self.offered += 1;
        if self.children.len() >= 2 * width + 64 {
            self.trim(width);
        }
    }

    /// The best `width` children, best first.
    fn into_best(mut self, width: usize) -> Vec<Child> {
        self.trim(width);
        self.children.sort_unstable_by_key(Child::rank);
        self.children
    }

    fn trim(&mut self, width: usize) {
        self.children.retain(|child| self.best_by_key[&child.key] == child.value);
        if self.children.len() > width {
            self.floor = self.children.select_nth_unstable_by_key(width, Child::rank).1.value;
            self.children.truncate(width);
        }
    }
}

impl Child {
    fn rank(&self) -> (Reverse<i32>, u32) {
        (Reverse(self.value), self.order)
    }
}

impl Search<'_> {
    /// Every placement of the falling shape or of the one that hold would bring, best first.
    pub(crate) async fn run(&self) -> Vec<Candidate> {
        self.run_with(|_| Some(0)).await
    }

    /// Like [`Search::run`]. `bias` adds to a first placement's value, or rules it out.
    pub(crate) async fn run_with(&self, mut bias: impl FnMut(&Placement) -> Option<i32>) -> Vec<Candidate> {
        let Situation { stack, streak, pending, .. } = *self.situation;
        let (reserve, queue) = self.shapes();
        let Some(&first) = queue.first() else { return Vec::new() };
        let tables = Tables::of(&self.situation.rules).unwrap_or_else(|| Tables::modern().clone());
        let stored = self.situation.rules.stored_attack(streak);
        let root = Node { stack, streak, reserve, pending, risen: 0, stored, earned: 0, root: 0 };
        let deepest = queue.len().min(self.budget.depth.into());
        let later_shapes = (deepest as u32).saturating_sub(1).max(1);
        let width = (self.budget.nodes / (BRANCHES * later_shapes)).clamp(1, WIDEST) as usize;
        let mut candidates = Vec::new();
        let mut beam = Vec::new();
        let mut placements = Vec::new();

        self.list(&tables, &root, first, !matches!(self.situation.hold, Hold::Used(_)), &mut placements);
        for placement in &placements {
            let Some(bias) = bias(placement) else { continue };
            let mut node = self.step(&root, placement, first);
            node.root = candidates.len() as u16;
            node.earned += bias;
            candidates.push(Candidate { placement: *placement, depth: 1, value: self.value(&node) });
            beam.push(node);
        }
        beam.sort_by_key(|node| Reverse(candidates[usize::from(node.root)].value));
        beam.truncate(width);

        let mut nodes_in_slice = 0;
        for (&next, depth) in queue[..deepest].iter().zip(1..).skip(1) {
            let mut shortlist = Shortlist { floor: i32::MIN, ..Shortlist::default() };
            for (node, parent) in beam.iter().zip(0..) {
                self.list(&tables, node, next, true, &mut placements);
                self.offer_children(node, parent, next, &placements, &mut shortlist, width);
                nodes_in_slice += placements.len();
                if nodes_in_slice >= NODES_A_SLICE {
                    nodes_in_slice = 0;
                    tasks::end_slice().await;
                }
            }
            let children = shortlist.into_best(width);
            beam = children
                .iter()
                .map(|child| self.step(&beam[child.parent as usize], &child.placement, next))
                .collect();
            for (node, child) in beam.iter().zip(&children) {
                let candidate = &mut candidates[usize::from(node.root)];
                if candidate.depth < depth {
                    candidate.depth = depth;
                    candidate.value = child.value;
                }
            }
        }
        candidates.sort_by_key(|candidate| Reverse((candidate.depth, candidate.value)));
        candidates
    }

    /// The reserve, and the shapes to come. An empty hold is as good as one that holds the falling shape.
    fn shapes(&self) -> (Option<ShapeKind>, &[ShapeKind]) {
        match (self.situation.hold, &self.situation.queue[..]) {
            (Hold::Ready(None), [first, rest @ ..]) if !rest.is_empty() => (Some(*first), rest),
            (Hold::Ready(held), queue) => (held, queue),
            (Hold::Used(held), queue) => (Some(held), queue),
            (Hold::Off, queue) => (None, queue),
        }
    }

    fn list(
        &self,
        tables: &Tables,
        node: &Node,
        next: ShapeKind,
        may_swap: bool,
        placements: &mut Vec<Placement>,
    ) {
        let board = &node.stack.rows();
        let turns = self.situation.turns;
        let swapped = node.reserve.filter(|&reserve| may_swap && reserve != next);
        let may_rise = self.situation.rules.deal.blocked_spawn == BlockedSpawn::RisesAfterClear
            && node.streak.clears > 0;
        placements.clear();
        for kind in [Some(next), swapped].into_iter().flatten() {
            Generate { board, table: tables.get(kind), turns, may_rise, sink: placements }.run_fastest();
        }
    }

    /// Values what each placement makes of a node, and offers those that are good enough.
    fn offer_children(
        &self,
        node: &Node,
        parent: u32,
        next: ShapeKind,
        placements: &[Placement],
        shortlist: &mut Shortlist,
        width: usize,
    ) {
        accelerated(
            #[inline(always)]
            || {
                for &placement in placements {
                    let after = self.step(node, &placement, next);
                    let value = self.value(&after);
                    if value > shortlist.floor {
                        shortlist
                            .offer(Child { value, order: 0, parent, key: after.key(), placement }, width);
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn step(&self, node: &Node, placement: &Placement, next: ShapeKind) -> Node {
        let rules = &self.situation.rules;
        let mut after = *node;
        let lines = after.stack.place(placement);
        let mut clear = Clear::default();
        if lines > 0 {
            let is_perfect = after.stack.is_empty();
            clear =
                rules.score(&mut after.streak, lines, placement.spin, is_perfect, self.situation.occasion());
            after.stored = rules.stored_attack(after.streak);
            after.pending = after.pending.saturating_sub(clear.attack);
        } else {
            // Garbage's holes are not known yet, so it counts only as height.
            let entering = after.pending.min(rules.garbage.rows_per_shape);
            after.streak.clears = 0;
            after.pending -= entering;
            after.risen += entering;
        }
        if placement.kind != next {
            after.reserve = Some(next);
        }
        after.earned += self.weights.reward(placement, &clear, node.stack.covers(placement));
        let ceiling = VISIBLE_ROWS - node.risen as i8;
        if placement.y >= ceiling
            && rules.lock.out_of_view_ends_game
            && placement.unsorted_cells().iter().all(|cell| cell.y >= ceiling)
        {
            after.earned += DOOM;
        }
        after
    }

    #[inline(always)]
    fn value(&self, node: &Node) -> i32 {
        let outlook = Outlook {
            streak: node.streak,
            reserve: node.reserve,
            stored: node.stored,
            garbage: i32::from(node.risen) + i32::from(node.pending),
        };
        node.earned + self.weights.position(&node.stack, outlook)
    }
}

impl Node {
    /// The same for lines that lead to the same position, on every machine.
    fn key(&self) -> u64 {
        let reserve = self.reserve.map_or(7, |kind| kind as u8);
        let rest = u64::from_le_bytes([
            reserve,
            self.streak.clears as u8,
            (self.streak.difficult > 0).into(),
            self.pending,
            self.risen,
            self.stored,
            0,
            0,
        ]);
        self.stack
            .0
            .iter()
            .chain(&[rest])
            .fold(0, |key: u64, word| (key ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29))
    }
}
