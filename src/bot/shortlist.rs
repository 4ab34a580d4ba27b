//! Keeps the best of the positions that a search comes upon, for its next beam.

use std::{cmp::Reverse, collections::hash_map::Entry};

use rustc_hash::FxHashMap;

use super::Placement;

/// A node that may enter the next beam. It is only built if it does.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub value: i32,
    /// Among equals, the one found first is kept.
    pub order: u32,
    pub parent: u32,
    pub key: u64,
    pub placement: Placement,
}

/// The best children so far, without repeats.
pub(super) struct Shortlist {
    /// How many are wanted.
    width: usize,
    children: Vec<Child>,
    best_by_key: FxHashMap<u64, i32>,
    /// A child must be worth more than this to have a chance.
    pub floor: i32,
    offered: u32,
}

impl Shortlist {
    pub(super) fn new(width: usize) -> Self {
        let mut best_by_key = FxHashMap::default();
        best_by_key.reserve(8 * width);
        Self { width, children: Vec::with_capacity(2 * width + 64), best_by_key, floor: i32::MIN, offered: 0 }
    }

    #[inline(never)]
    pub(super) fn offer(&mut self, child: Child) {
        match self.best_by_key.entry(child.key) {
            Entry::Occupied(seen) if *seen.get() >= child.value => return,
            entry => *entry.or_default() = child.value,
        }
        self.children.push(Child { order: self.offered, ..child });
        self.offered += 1;
        if self.children.len() >= 2 * self.width + 64 {
            self.trim();
        }
    }

    /// The best `width` children, best first.
    pub(super) fn into_best(mut self) -> Vec<Child> {
        self.trim();
        self.children.sort_unstable_by_key(Child::rank);
        self.children
    }

    fn trim(&mut self) {
        self.children.retain(|child| self.best_by_key[&child.key] == child.value);
        if self.children.len() > self.width {
            self.floor = self.children.select_nth_unstable_by_key(self.width, Child::rank).1.value;
            self.children.truncate(self.width);
        }
    }
}

impl Child {
    fn rank(&self) -> (Reverse<i32>, u32) {
        (Reverse(self.value), self.order)
    }
}
