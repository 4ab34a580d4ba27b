//! What makes a landing a spin.

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Orientation, Shape, ShapeKind};
use crate::text::any_case;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

/// A shape is stuck if it can move neither left, right, up nor down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct SpinRules {
    #[serde(deserialize_with = "any_case")]
    pub last_kick: LastKick,
    /// For a stuck T that has too few corners filled.
    #[serde(deserialize_with = "any_case")]
    pub stuck_t: Spin,
    #[serde(deserialize_with = "any_case")]
    pub stuck_others: Spin,
}

/// The quarter turns whose last kick makes a T's spin a full one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LastKick {
    #[default]
    Any,
    ToUpright,
}

impl SpinRules {
    /// Judges a shape whose last movement was a turn.
    pub(crate) fn after_turn(&self, board: &Board, shape: &Shape, by_last_kick: bool) -> Spin {
        let is_upright = matches!(shape.orientation, Orientation::East | Orientation::West);
        let kick_counts = by_last_kick && (is_upright || self.last_kick == LastKick::Any);
        if let Some(spin) = by_corners(board, shape, kick_counts) {
            return spin;
        }
        let if_stuck = self.if_stuck(shape.kind);
        if if_stuck != Spin::None && board.is_stuck(shape) { if_stuck } else { Spin::None }
    }

    pub(crate) fn if_stuck(&self, kind: ShapeKind) -> Spin {
        if kind == ShapeKind::T { self.stuck_t } else { self.stuck_others }
    }
}

/// The spin of a T that has three or four of the cells diagonal to its centre filled.
fn by_corners(board: &Board, shape: &Shape, kick_counts: bool) -> Option<Spin> {
    let (centre, nub) = centre_and_nub(shape)?;
    let filled = |offset: Cell| !board.is_free(centre + offset);
    let across = Cell::new(nub.y, nub.x);
    let front = [nub + across, nub - across];
    let corners = front.iter().flat_map(|&corner| [corner, Cell::ZERO - corner]);
    if corners.filter(|&corner| filled(corner)).count() < 3 {
        None
    } else if kick_counts || front.into_iter().all(filled) {
        Some(Spin::Full)
    } else {
        Some(Spin::Mini)
    }
}

/// The middle cell of a T, and the direction of its nub from there.
fn centre_and_nub(shape: &Shape) -> Option<(Cell, Cell)> {
    if shape.kind != ShapeKind::T {
        return None;
    }
    let cells = shape.cells();
    let directions = [(0, 1), (1, 0), (0, -1), (-1, 0)].map(|(x, y)| Cell::new(x, y));
    cells.into_iter().find_map(|centre| {
        let mut open = directions.into_iter().filter(|&way| !cells.contains(&(centre + way)));
        let back = open.next()?;
        open.next().is_none().then_some((centre, Cell::ZERO - back))
    })
}
