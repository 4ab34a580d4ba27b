//! A beam search over the previews and hold. The same situation and budget always give the same answer.

use std::cmp::Reverse;

use super::{
    Aim, Bag, Hold, Network, Placement, Situation,
    bag::Waits,
    lanes::{LaneWork, accelerated},
    moves::Generate,
    node::{Evaluator, Node},
    shortlist::{Child, Shortlist},
    tables::Tables,
};
use crate::{
    rules::{BlockedSpawn, ShapeKind},
    tasks,
};

/// About how many placements a position has, with hold.
const BRANCHES: u32 = 50;
/// Keeps memory within a few megabytes, whatever the budget.
const WIDEST: u32 = 20_000;
/// About half a millisecond of work. It is a count, because the search reads no clock.
const NODES_A_SLICE: usize = 3000;

/// How hard to think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Budget {
    /// About how many positions to value.
    pub nodes: u32,
    /// The most shapes to look ahead, the falling one included.
    pub depth: u8,
}

/// A placement for the falling shape, and the best line found after it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Candidate {
    pub placement: Placement,
    /// From `placement` on, for as long as it lasted in the beam. Values compare only at equal lengths.
    pub line: Vec<Placement>,
    pub value: i32,
}

pub(crate) struct Search<'a> {
    evaluator: Evaluator<'a>,
    budget: Budget,
    /// Without them, shapes are only dropped from straight above.
    tables: Option<Tables>,
    /// The shape in hold, or that an empty hold would take.
    reserve: Option<ShapeKind>,
    queue: Vec<ShapeKind>,
    bag: Option<Bag>,
}

/// How a node of a beam came about: its parent's place in the beam before, and the placement.
type Step = (u32, Placement);

impl<'a> Search<'a> {
    pub(crate) fn new(situation: &'a Situation, aim: Aim, budget: Budget) -> Self {
        // An empty hold is as good as one that holds the falling shape.
        let (reserve, seen) = match (situation.hold, &situation.queue[..]) {
            (Hold::Ready(None), [first, rest @ ..]) if !rest.is_empty() => (Some(*first), rest),
            (Hold::Ready(held), queue) => (held, queue),
            (Hold::Used(held), queue) => (Some(held), queue),
            (Hold::Off, queue) => (None, queue),
        };
        let mut queue = seen.to_vec();
        let mut bag = situation.bag;
        if let Some(last) = bag.and_then(Bag::certain).filter(|_| !queue.is_empty()) {
            queue.push(last);
            bag = Some(Bag::default());
        }
        let tables = Tables::of(&situation.rules);
        let evaluator = Evaluator { situation, aim, network: aim.network() };
        Self { evaluator, budget, tables, reserve, queue, bag }
    }

    pub(super) fn using(mut self, network: &'a Network) -> Self {
        self.evaluator.network = network;
        self
    }

    /// How many shapes long its best lines are, unless the game ends before.
    pub(crate) fn depth(&self) -> usize {
        self.queue.len().min(self.budget.depth.into())
    }

    /// The placements of the falling shape, and of the one that hold would bring.
    pub(crate) fn first_placements(&self) -> Vec<Placement> {
        let mut placements = Vec::new();
        if let Some(&first) = self.queue.first() {
            let may_swap = !matches!(self.evaluator.situation.hold, Hold::Used(_));
            self.list(&self.evaluator.first_node(self.reserve), first, may_swap, &mut placements);
        }
        placements
    }

    /// Every first placement, best first.
    pub(crate) async fn run(&self) -> Vec<Candidate> {
        self.run_with(&self.first_placements(), || 0).await
    }

    /// The best line that begins with these placements. The whole budget is spent on it.
    pub(crate) async fn best_after(&self, opening: &[Placement]) -> Option<Candidate> {
        let (last, earlier) = opening.split_last()?;
        let mut node = self.evaluator.first_node(self.reserve);
        for (placement, &next) in earlier.iter().zip(&self.queue) {
            node = self.evaluator.step(&node, placement, next);
        }
        let best = self.run_from(node, earlier.len(), &[*last], || 0).await.pop()?;
        Some(Candidate { placement: opening[0], line: [earlier, &best.line].concat(), ..best })
    }

    /// Like [`Search::run`], among these first placements. `bias` adds to the value of each in turn.
    pub(crate) async fn run_with(&self, firsts: &[Placement], bias: impl FnMut() -> i32) -> Vec<Candidate> {
        self.run_from(self.evaluator.first_node(self.reserve), 0, firsts, bias).await
    }

    /// `placed` shapes of the queue have led to `root`.
    async fn run_from(
        &self,
        root: Node,
        placed: usize,
        firsts: &[Placement],
        mut bias: impl FnMut() -> i32,
    ) -> Vec<Candidate> {
        let Some(&first) = self.queue.get(placed) else { return Vec::new() };
        let later_shapes = self.depth().saturating_sub(placed + 1).max(1) as u32;
        let width = (self.budget.nodes / (BRANCHES * later_shapes)).clamp(1, WIDEST) as usize;
        let mut candidates = Vec::new();
        let mut beam = Vec::new();
        let waits = self.waits_after(placed + 1);
        for &placement in firsts {
            let mut node = self.evaluator.step(&root, &placement, first);
            node.root = candidates.len() as u16;
            node.earned += bias();
            let value = accelerated(
                #[inline(always)]
                || self.evaluator.value(&node, waits),
            );
            candidates.push(Candidate { placement, line: vec![placement], value });
            beam.push(node);
        }
        beam.sort_by_key(|node| Reverse(candidates[usize::from(node.root)].value));
        beam.truncate(width);
        let mut steps: Vec<Vec<Step>> =
            vec![beam.iter().map(|node| (0, firsts[usize::from(node.root)])).collect()];

        for depth in placed + 1..self.depth() {
            let children = self.best_children(&beam, depth, width).await;
            steps.push(children.iter().map(|child| (child.parent, child.placement)).collect());
            let next = self.queue[depth];
            beam = children
                .iter()
                .map(|child| self.evaluator.step(&beam[child.parent as usize], &child.placement, next))
                .collect();
            for (index, node) in beam.iter().enumerate() {
                let candidate = &mut candidates[usize::from(node.root)];
                if candidate.line.len() < steps.len() {
                    candidate.line = line_to(&steps, index);
                    candidate.value = children[index].value;
                }
            }
        }
        candidates.sort_by_key(|candidate| Reverse(candidate.worth()));
        candidates
    }

    fn waits_after(&self, placed: usize) -> Waits {
        Waits::of(&self.queue[placed..], self.bag)
    }

    /// The best `width` placements of the queue's shape at `depth` on any node of a beam, best first.
    async fn best_children(&self, beam: &[Node], depth: usize, width: usize) -> Vec<Child> {
        let next = self.queue[depth];
        let waits = self.waits_after(depth + 1);
        let mut shortlist = Shortlist::new(width);
        let mut placements = Vec::new();
        let mut nodes_in_slice = 0;
        for (node, parent) in beam.iter().zip(0..) {
            self.list(node, next, true, &mut placements);
            accelerated(
                #[inline(always)]
                || {
                    for &placement in &placements {
                        let after = self.evaluator.step(node, &placement, next);
                        let value = self.evaluator.value(&after, waits);
                        if value > shortlist.floor {
                            shortlist.offer(Child { value, order: 0, parent, key: after.key(), placement });
                        }
                    }
                },
            );
            nodes_in_slice += placements.len();
            if nodes_in_slice >= NODES_A_SLICE {
                nodes_in_slice = 0;
                tasks::end_slice().await;
            }
        }
        shortlist.into_best()
    }

    fn list(&self, node: &Node, next: ShapeKind, may_swap: bool, placements: &mut Vec<Placement>) {
        let board = &node.stack.rows();
        let turns = self.evaluator.situation.turns;
        let swapped = node.reserve.filter(|&reserve| may_swap && reserve != next);
        let may_rise = self.evaluator.situation.rules.deal.blocked_spawn == BlockedSpawn::RisesAfterClear
            && node.streak.clears > 0;
        placements.clear();
        for kind in [Some(next), swapped].into_iter().flatten() {
            match &self.tables {
                Some(tables) => {
                    Generate { board, table: tables.get(kind), turns, may_rise, sink: placements }
                        .run_fastest()
                }
                None => node.stack.drops(kind, placements),
            }
        }
    }
}

impl Candidate {
    /// What candidates are compared by.
    pub(crate) fn worth(&self) -> (usize, i32) {
        (self.line.len(), self.value)
    }
}

/// The placements that led to a node of the last beam.
fn line_to(steps: &[Vec<Step>], mut index: usize) -> Vec<Placement> {
    let mut line = Vec::with_capacity(steps.len());
    for beam in steps.iter().rev() {
        let (parent, placement) = beam[index];
        line.push(placement);
        index = parent as usize;
    }
    line.reverse();
    line
}
