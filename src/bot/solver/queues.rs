//! A pattern's queues as a tree of their beginnings, which keeps count of those that are not yet solved.

use super::pattern::{Pattern, Slot};
use crate::{bot::kinds::Kinds, rules::ShapeKind};

/// They take 40 bytes each.
const MOST_BEGINNINGS: f64 = 4_000_000.0;

/// The first shapes of one or more queues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Beginning(u32);

#[derive(Default)]
struct Node {
    /// By the next shape. The root stands for none.
    longer: [Beginning; 7],
    shorter: Beginning,
    last: Kinds,
    /// The next shapes of its queues that are not yet solved.
    open: Kinds,
    unsolved: u32,
}

pub(crate) struct Queues {
    nodes: Vec<Node>,
    total: u32,
}

impl Queues {
    pub(super) const ROOT: Beginning = Beginning(0);

    /// Each is cut to `length` shapes, and then equal ones count once.
    pub(crate) fn of(pattern: &Pattern, length: usize) -> Result<Self, String> {
        let rows = || pattern.0.iter().map(|row| &row[..length.min(row.len())]);
        let mut beginnings = 0.0;
        let mut all_queues = 0.0;
        for row in rows() {
            let mut queues = 1.0;
            for slot in row {
                queues *= f64::from(slot.set.len() - slot.taken_before);
                beginnings += queues;
            }
            all_queues += queues;
        }
        if beginnings > MOST_BEGINNINGS {
            return Err(format!(
                "it is too large: its {all_queues} queues have {beginnings} beginnings, and the limit is {MOST_BEGINNINGS}"
            ));
        }
        let mut queues = Self { nodes: vec![Node::default()], total: 0 };
        for row in rows() {
            queues.total += queues.add(Self::ROOT, row, Kinds::default());
        }
        Ok(queues)
    }

    /// Gives how many queues were new.
    fn add(&mut self, beginning: Beginning, slots: &[Slot], taken: Kinds) -> u32 {
        let index = beginning.0 as usize;
        let Some((slot, later)) = slots.split_first() else {
            return 1 - std::mem::replace(&mut self.nodes[index].unsolved, 1);
        };
        let taken = if slot.taken_before == 0 { Kinds::default() } else { taken };
        let mut new = 0;
        for kind in (slot.set - taken).iter() {
            if !self.nodes[index].open.contains(kind) {
                self.nodes[index].open = self.nodes[index].open.with(kind);
                self.nodes[index].longer[kind as usize] = Beginning(self.nodes.len() as u32);
                self.nodes.push(Node { shorter: beginning, last: kind.into(), ..Node::default() });
            }
            new += self.add(self.nodes[index].longer[kind as usize], later, taken.with(kind));
        }
        self.nodes[index].unsolved += new;
        new
    }

    pub(crate) fn total(&self) -> u32 {
        self.total
    }

    pub(crate) fn solved(&self) -> u32 {
        self.total - self.nodes[0].unsolved
    }

    pub(super) fn is_solved(&self, beginning: Beginning) -> bool {
        self.nodes[beginning.0 as usize].unsolved == 0
    }

    /// Each next shape of the queues that are not yet solved, and the beginning that it makes.
    pub(super) fn open_after(
        &self,
        beginning: Beginning,
    ) -> impl Iterator<Item = (ShapeKind, Beginning)> + use<> {
        let Node { longer, open, .. } = self.nodes[beginning.0 as usize];
        open.iter().map(move |kind| (kind, longer[kind as usize]))
    }

    /// Marks every queue that begins so.
    pub(super) fn mark_solved(&mut self, mut beginning: Beginning) {
        let newly_solved = self.nodes[beginning.0 as usize].unsolved;
        self.close(beginning);
        while beginning != Self::ROOT {
            let Node { shorter, last, unsolved, .. } = self.nodes[beginning.0 as usize];
            let node = &mut self.nodes[shorter.0 as usize];
            node.unsolved -= newly_solved;
            if unsolved == 0 {
                node.open = node.open - last;
            }
            beginning = shorter;
        }
    }

    fn close(&mut self, beginning: Beginning) {
        for (_, longer) in self.open_after(beginning) {
            self.close(longer);
        }
        let node = &mut self.nodes[beginning.0 as usize];
        node.unsolved = 0;
        node.open = Kinds::default();
    }
}
