//! A beam search over the previews and hold. The same situation and budget always give the same answer.

use std::{
    cmp::Reverse,
    collections::hash_map::Entry,
    sync::atomic::{AtomicBool, Ordering},
};

use rustc_hash::FxHashMap;

use super::{
    Hold, Placement, Situation, Stack, Weights,
    evaluation::{DOOM, Outlook},
    geometry::VISIBLE_ROWS,
    lanes::{LaneWork, accelerated},
    moves::Generate,
};
use crate::rules::{Clear, ShapeKind, Streak};

/// About how many placements a position has, with hold.
const BRANCHES: u32 = 50;
/// Keeps memory within a few megabytes, whatever the budget.
const WIDEST: u32 = 20_000;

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
    pub(crate) fn run(&self) -> Vec<Candidate> {
        self.run_with(|_| Some(0), &AtomicBool::new(false)).unwrap_or_default()
    }

    /// Like [`Search::run`]. `bias` adds to a first placement's value, or rules it out. Setting
    /// `stop` abandons the search.
    pub(crate) fn run_with(
        &self,
        mut bias: impl FnMut(&Placement) -> Option<i32>,
        stop: &AtomicBool,
    ) -> Option<Vec<Candidate>> {
        let Situation { stack, streak, pending, .. } = *self.situation;
        let (reserve, queue) = self.shapes();
        let root = Node { stack, streak, reserve, pending, risen: 0, earned: 0, root: 0 };
        let depth = queue.len().min(self.budget.depth.into());
        let width = (self.budget.nodes / (BRANCHES * (depth as u32).saturating_sub(1).max(1)))
            .clamp(1, WIDEST) as usize;
        let (mut candidates, mut beam, mut placements) = (Vec::new(), Vec::new(), Vec::new());
        let Some(&first) = queue.first() else { return Some(candidates) };

        self.list(&root, first, !matches!(self.situation.hold, Hold::Used(_)), &mut placements);
        for placement in &placements {
            let Some(bias) = bias(placement) else { continue };
            let mut node = self.step(&root, placement, first);
            (node.root, node.earned) = (candidates.len() as u16, node.earned + bias);
            candidates.push(Candidate { placement: *placement, depth: 1, value: self.value(&node) });
            beam.push(node);
        }
        beam.sort_by_key(|node| Reverse(candidates[usize::from(node.root)].value));
        beam.truncate(width);

        for (&next, depth) in queue[..depth].iter().zip(1..).skip(1) {
            let children = self.expand(&beam, next, width, stop, &mut placements)?;
            beam = children
                .iter()
                .map(|child| self.step(&beam[child.parent as usize], &child.placement, next))
                .collect();
            for (node, child) in beam.iter().zip(&children) {
                let candidate = &mut candidates[usize::from(node.root)];
                if candidate.depth < depth {
                    (candidate.depth, candidate.value) = (depth, child.value);
                }
            }
        }
        candidates.sort_by_key(|candidate| Reverse((candidate.depth, candidate.value)));
        Some(candidates)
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

    fn list(&self, node: &Node, next: ShapeKind, may_swap: bool, placements: &mut Vec<Placement>) {
        let (board, turns) = (&node.stack.rows(), self.situation.turns);
        placements.clear();
        for kind in
            [Some(next), node.reserve.filter(|&reserve| may_swap && reserve != next)].into_iter().flatten()
        {
            Generate { board, kind, turns, sink: placements }.run_fastest();
        }
    }

    /// The best `width` children of a beam, best first.
    fn expand(
        &self,
        beam: &[Node],
        next: ShapeKind,
        width: usize,
        stop: &AtomicBool,
        placements: &mut Vec<Placement>,
    ) -> Option<Vec<Child>> {
        let mut shortlist = Shortlist { floor: i32::MIN, ..Shortlist::default() };
        for (node, parent) in beam.iter().zip(0..) {
            if stop.load(Ordering::Relaxed) {
                return None;
            }
            self.list(node, next, true, placements);
            accelerated(
                #[inline(always)]
                || {
                    for &placement in placements.iter() {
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
        shortlist.trim(width);
        shortlist.children.sort_unstable_by_key(Child::rank);
        Some(shortlist.children)
    }

    #[inline(always)]
    fn step(&self, node: &Node, placement: &Placement, next: ShapeKind) -> Node {
        let mut after = *node;
        let lines = after.stack.place(placement);
        let mut clear = Clear::default();
        if lines > 0 {
            clear =
                self.situation.rules.score(&mut after.streak, lines, placement.spin, after.stack.is_empty());
            after.pending = after.pending.saturating_sub(clear.attack);
        } else {
            // Garbage's holes are not known yet, so it counts only as height.
            let entering = after.pending.min(self.situation.rules.garbage.rows_per_shape);
            (after.streak.clears, after.pending, after.risen) =
                (0, after.pending - entering, after.risen + entering);
        }
        if placement.kind != next {
            after.reserve = Some(next);
        }
        after.earned += self.weights.reward(placement, &clear, node.stack.covers(placement));
        let ceiling = VISIBLE_ROWS - node.risen as i8;
        if placement.y >= ceiling && placement.unsorted_cells().iter().all(|cell| cell.y >= ceiling) {
            after.earned += DOOM;
        }
        after
    }

    #[inline(always)]
    fn value(&self, node: &Node) -> i32 {
        let outlook = Outlook {
            streak: node.streak,
            reserve: node.reserve,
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
            0,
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
