//! The fewest presses that place a shape: in open air, and on a real board under gravity.

use std::collections::{HashSet, VecDeque};

use strum::Display;

use crate::rules::{Board, Cell, Handling, RuleSet, Shape, ShapeKind, Side, Streak, Turn};

/// The time from one press to the next for a very quick hand.
const TAP_MS: u32 = 50;

/// One press. A half turn costs as much as two quarter turns, so it is never needed.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[strum(serialize_all = "title_case")]
#[non_exhaustive]
pub enum Stroke {
    TapLeft,
    TapRight,
    HoldLeft,
    HoldRight,
    TurnClockwise,
    TurnAnticlockwise,
}

const STROKES: [Stroke; 6] = [
    Stroke::TapLeft,
    Stroke::TapRight,
    Stroke::HoldLeft,
    Stroke::HoldRight,
    Stroke::TurnClockwise,
    Stroke::TurnAnticlockwise,
];

/// What a shape was played under.
pub(super) struct Conditions {
    pub rules: RuleSet,
    pub board: Board,
    pub handling: Handling,
    /// The microseconds that a row takes, if gravity is on.
    pub step_us: Option<u32>,
}

impl Conditions {
    /// The fewest presses after which a hard drop puts the shape in `cells`.
    pub(super) fn fewest_strokes(&self, start: Shape, cells: [Cell; 4]) -> Option<Vec<Stroke>> {
        self.search(start, |shape| self.board.ghost(shape).cells() == cells)
    }

    fn search(&self, start: Shape, is_goal: impl Fn(Shape) -> bool) -> Option<Vec<Stroke>> {
        let mut open = VecDeque::from([(start, Vec::new())]);
        let mut seen = HashSet::from([(start.anchor, start.orientation)]);
        while let Some((shape, strokes)) = open.pop_front() {
            if is_goal(shape) {
                return Some(strokes);
            }
            for stroke in STROKES {
                let next = self.after(stroke, self.fall(shape, TAP_MS));
                if seen.insert((next.anchor, next.orientation)) {
                    open.push_back((next, [&strokes[..], &[stroke]].concat()));
                }
            }
        }
        None
    }

    fn after(&self, stroke: Stroke, shape: Shape) -> Shape {
        let turn = |turn| self.rules.turn(&self.board, shape, turn).map_or(shape, |turned| turned.shape);
        match stroke {
            Stroke::TapLeft => self.shift(shape, Side::Left),
            Stroke::TapRight => self.shift(shape, Side::Right),
            Stroke::HoldLeft => self.auto_shift(shape, Side::Left),
            Stroke::HoldRight => self.auto_shift(shape, Side::Right),
            Stroke::TurnClockwise => turn(Turn::Clockwise),
            Stroke::TurnAnticlockwise => turn(Turn::Anticlockwise),
        }
    }

    fn auto_shift(&self, shape: Shape, side: Side) -> Shape {
        let ms_a_column = self.handling.arr_ms.max(self.handling.fall_at_each_column.into());
        let mut shape = self.fall(self.shift(shape, side), self.handling.das_ms.into());
        while self.shift(shape, side) != shape {
            shape = self.fall(self.shift(shape, side), ms_a_column.into());
        }
        shape
    }

    fn shift(&self, shape: Shape, side: Side) -> Shape {
        self.board.slide(shape, side.offset(), 1).0
    }

    fn fall(&self, shape: Shape, ms: u32) -> Shape {
        let rows = self.step_us.map_or(0, |step_us| ms * 1000 / step_us);
        self.board.slide(shape, Cell::DOWN, rows.try_into().unwrap_or(u8::MAX)).0
    }
}

/// The fewest presses that bring a new shape over `cells`, in open air.
pub fn fewest_strokes(rules: &RuleSet, kind: ShapeKind, cells: [Cell; 4]) -> Option<Vec<Stroke>> {
    let open_air = Conditions {
        rules: rules.clone(),
        board: Board::empty(rules.board.height),
        handling: Handling::default(),
        step_us: None,
    };
    let goal = footprint(cells);
    open_air.search(rules.enter(&open_air.board, kind.into(), Streak::default())?, |shape| {
        footprint(shape.cells()) == goal
    })
}

/// Cells as they would lie on the floor.
fn footprint(mut cells: [Cell; 4]) -> [Cell; 4] {
    let lowest = cells.iter().map(|cell| cell.y).min().unwrap_or(0);
    cells.sort_unstable();
    cells.map(|cell| Cell::new(cell.x, cell.y - lowest))
}
