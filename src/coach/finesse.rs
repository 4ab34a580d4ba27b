//! Finesse: placing each shape with the fewest shift and turn presses.

use std::collections::VecDeque;

use strum::Display;

use crate::{
    playfield::{Action, Entry, Happening, Input},
    rules::{Board, Cell, Randomizer, RuleSet, Shape, ShapeKind, Side, Spin, Turn},
};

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

impl Stroke {
    const ALL: [Self; 6] = [
        Self::TapLeft,
        Self::TapRight,
        Self::HoldLeft,
        Self::HoldRight,
        Self::TurnClockwise,
        Self::TurnAnticlockwise,
    ];

    fn apply(self, rules: &RuleSet, board: &Board, shape: Shape) -> Shape {
        let shift = |side: Side, columns| board.slide(shape, side.offset(), columns).0;
        let turn = |turn| rules.turn(board, shape, turn).map_or(shape, |turned| turned.shape);
        match self {
            Self::TapLeft => shift(Side::Left, 1),
            Self::TapRight => shift(Side::Right, 1),
            Self::HoldLeft => shift(Side::Left, u8::MAX),
            Self::HoldRight => shift(Side::Right, u8::MAX),
            Self::TurnClockwise => turn(Turn::Clockwise),
            Self::TurnAnticlockwise => turn(Turn::Anticlockwise),
        }
    }
}

/// Cells as they would lie on the floor.
fn footprint(mut cells: [Cell; 4]) -> [Cell; 4] {
    let lowest = cells.iter().map(|cell| cell.y).min().unwrap_or(0);
    cells.sort_unstable();
    cells.map(|cell| Cell::new(cell.x, cell.y - lowest))
}

/// The fewest presses that bring a new shape over `cells`, in open air.
pub fn fewest_strokes(rules: &RuleSet, kind: ShapeKind, cells: [Cell; 4]) -> Option<Vec<Stroke>> {
    let board = Board::empty(rules.board.height);
    let goal = footprint(cells);
    let start = rules.enter(&board, kind.into())?;
    let mut open = VecDeque::from([(start, Vec::new())]);
    let mut seen = vec![(start.anchor.x, start.orientation)];
    while let Some((shape, strokes)) = open.pop_front() {
        if footprint(shape.cells()) == goal {
            return Some(strokes);
        }
        for stroke in Stroke::ALL {
            let next = stroke.apply(rules, &board, shape);
            if !seen.contains(&(next.anchor.x, next.orientation)) {
                seen.push((next.anchor.x, next.orientation));
                open.push_back((next, [&strokes[..], &[stroke]].concat()));
            }
        }
    }
    None
}

/// The right presses for a shape that had a fault.
pub(crate) struct Lesson {
    /// Where the shape landed.
    pub cells: [Cell; 4],
    pub strokes: Vec<Stroke>,
}

/// Counts a game's finesse faults from its journal.
#[derive(Default)]
pub(crate) struct FinesseCount {
    /// What the presses for the shape in play have cost so far.
    spent: usize,
    shapes: u32,
    faults: u32,
    /// For the last shape, if it was a fault.
    pub lesson: Option<Lesson>,
}

impl FinesseCount {
    pub(crate) fn follow(&mut self, rules: &RuleSet, journal: &[Entry]) {
        // Finesse is a skill of rules in which every shape enters the same way.
        if rules.deal.randomizer != Randomizer::Bag {
            return;
        }
        for entry in journal {
            match &entry.what {
                Happening::Input(Input::Press(Action::Flip)) => self.spent += 2,
                Happening::Input(Input::Press(action))
                    if action.side().is_some() || action.turn().is_some() =>
                {
                    self.spent += 1;
                }
                Happening::GameBegan(_) | Happening::ShapeHeld(_) | Happening::Input(Input::Position(_)) => {
                    self.spent = 0
                }
                Happening::ShapeLanded(landed) => {
                    let spent = std::mem::take(&mut self.spent);
                    let is_exempt = landed.tucked || landed.spin != Spin::None;
                    let cells = landed.shape.cells();
                    self.lesson = fewest_strokes(rules, landed.shape.kind, cells)
                        .filter(|fewest| !is_exempt && spent > fewest.len())
                        .map(|strokes| Lesson { cells, strokes });
                    self.shapes += 1;
                    self.faults += u32::from(self.lesson.is_some());
                }
                _ => {}
            }
        }
    }

    pub(crate) fn faults(&self) -> u32 {
        self.faults
    }

    /// The share of shapes without a fault, once there is a shape.
    pub(crate) fn percent(&self) -> Option<u32> {
        ((self.shapes - self.faults) * 100).checked_div(self.shapes)
    }
}
