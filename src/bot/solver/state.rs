//! What both searches work with: the rules' moves, the queues, and what has been solved so far.

use super::{Holding, Queues};
use crate::{
    bot::{Placement, Stack, Turns, lanes::LaneWork, moves::Generate, tables::Tables},
    rules::{RuleSet, ShapeKind},
};

pub(crate) struct Solver {
    tables: Tables,
    turns: Turns,
    pub(super) holding: Holding,
    pub queues: Queues,
    /// The first that was found. Its spins are not filled in.
    pub(super) solution: Option<Vec<Placement>>,
}

impl Solver {
    /// There is none for rules that the move generator cannot take.
    pub(crate) fn new(rules: &RuleSet, turns: Turns, holding: Holding, queues: Queues) -> Option<Self> {
        Some(Self { tables: Tables::of(rules)?, turns, holding, queues, solution: None })
    }

    pub(super) fn list_placements(&self, stack: &Stack, kind: ShapeKind, placements: &mut Vec<Placement>) {
        placements.clear();
        let table = self.tables.get(kind);
        Generate { board: &stack.rows(), table, turns: self.turns, may_rise: false, sink: placements }
            .run_fastest();
    }
}
