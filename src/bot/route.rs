//! Finds the keys that take a shape to a placement, by the playfield's own rules.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::Placement;
use crate::{
    playfield::Action,
    rules::{Board, Cell, RuleSet, Shape, Spin, Streak},
};

/// Each key to tap, with where the shape is before it. The last is the hard drop.
pub(super) type Route = VecDeque<(Shape, Action)>;

/// Turns come first and falling last, so that of equally short routes the most usual is found.
const KEYS: [Action; 6] = [Action::Cw, Action::Ccw, Action::Flip, Action::Left, Action::Right, Action::Soft];

struct Visit {
    shape: Shape,
    /// What it would count as if it locked here.
    spin: Spin,
    came_by: Option<(usize, Action)>,
}

/// The fewest taps that take a shape from its spawn to a placement under the modern rules, without
/// gravity. A soft drop is one row.
pub fn keys_to(board: &Board, placement: &Placement) -> Option<Vec<Action>> {
    keys_from_spawn(board, placement, 1)
}

/// Like [`keys_to`], where a soft drop goes all the way down, as it does for a person.
pub(crate) fn keys_without_hovering(board: &Board, placement: &Placement) -> Option<Vec<Action>> {
    keys_from_spawn(board, placement, u8::MAX)
}

/// Like [`keys_without_hovering`], for a shape that may have moved already.
pub(crate) fn keys_onward(board: &Board, shape: Shape, placement: &Placement) -> Option<Vec<Action>> {
    if shape.cells() == placement.cells() {
        return Some(vec![Action::Drop]);
    }
    keys_from(board, shape, placement, u8::MAX)
}

fn keys_from_spawn(board: &Board, placement: &Placement, soft_rows: u8) -> Option<Vec<Action>> {
    let start = RuleSet::modern().enter(board, placement.kind.into(), Streak::default())?;
    keys_from(board, start, placement, soft_rows)
}

fn keys_from(board: &Board, start: Shape, placement: &Placement, soft_rows: u8) -> Option<Vec<Action>> {
    let route = find(&RuleSet::modern(), board, start, &[*placement], soft_rows)?;
    Some(route.into_iter().map(|(_, key)| key).collect())
}

/// The route to the first of `wishes` that can be reached from `start`. A soft drop goes up to `soft_rows`.
pub(super) fn find(
    rules: &RuleSet,
    board: &Board,
    start: Shape,
    wishes: &[Placement],
    soft_rows: u8,
) -> Option<Route> {
    let wishes: Vec<_> =
        wishes.iter().filter(|wish| wish.kind == start.kind).map(|wish| (wish.cells(), wish.spin)).collect();
    let mut visits = vec![Visit { shape: start, spin: Spin::None, came_by: None }];
    let mut seen = FxHashSet::from_iter([(start.anchor, start.orientation, Spin::None)]);
    // The wish's rank, and the visit from which a drop fulfils it.
    let mut best: Option<(usize, usize)> = None;
    for index in 0.. {
        let Some(&Visit { shape, spin, .. }) = visits.get(index) else { break };
        let landed = board.ghost(shape);
        let outcome = (landed.cells(), if landed == shape { spin } else { Spin::None });
        let better = &wishes[..best.map_or(wishes.len(), |(rank, _)| rank)];
        if let Some(rank) = better.iter().position(|wish| *wish == outcome) {
            best = Some((rank, index));
        }
        if matches!(best, Some((0, _))) {
            break;
        }
        for key in KEYS {
            if let Some((shape, spin)) = tap(rules, board, shape, key, soft_rows)
                && seen.insert((shape.anchor, shape.orientation, spin))
            {
                visits.push(Visit { shape, spin, came_by: Some((index, key)) });
            }
        }
    }
    let (_, last_visit) = best?;
    let mut route = Route::new();
    let mut step = Some((last_visit, Action::Drop));
    while let Some((index, key)) = step {
        route.push_front((visits[index].shape, key));
        step = visits[index].came_by;
    }
    Some(route)
}

fn tap(rules: &RuleSet, board: &Board, shape: Shape, key: Action, soft_rows: u8) -> Option<(Shape, Spin)> {
    if let Some(turn) = key.turn() {
        let turned = rules.turn(board, shape, turn)?;
        return Some((turned.shape, rules.spins.after_turn(board, &turned.shape, turned.by_last_kick)));
    }
    let (moved, steps) = match key.side() {
        Some(side) => board.slide(shape, side.offset(), 1),
        None => board.slide(shape, Cell::DOWN, soft_rows),
    };
    (steps > 0).then_some((moved, Spin::None))
}
