//! Finesse: placing each shape with the fewest shift and turn presses.

use super::strokes::{Conditions, Stroke, fewest_strokes};
use crate::{
    playfield::{Action, Entry, Happening, Input, Setup, ShapeLanded, Snapshot},
    rules::{Cell, Shape, Spin},
};

/// The right presses for a shape that had a fault.
pub(crate) struct ShorterWay {
    /// Where the shape landed.
    pub cells: [Cell; 4],
    pub strokes: Vec<Stroke>,
}

/// Counts the finesse faults of the shapes that stand, from a game's journal.
#[derive(Default)]
pub(crate) struct FinesseCount {
    /// The shape in play as it came, and what it came into.
    in_play: Option<(Shape, Conditions)>,
    /// What the presses for it have cost so far.
    spent: usize,
    /// The faults up to and including each shape. Those past `standing` have been undone.
    faults_so_far: Vec<u32>,
    standing: usize,
    /// The shapes that the game's first position already counted.
    shapes_before: u32,
    /// For the last shape, if it was a fault.
    pub shorter_way: Option<ShorterWay>,
}

impl FinesseCount {
    pub(crate) fn new(setup: &Setup) -> Self {
        Self {
            shapes_before: setup.position.as_ref().map_or(0, |position| position.shapes),
            ..Self::default()
        }
    }

    /// Follows entries that end no later than the next spawn's tick. `snapshot` gives the game as they left it.
    pub(crate) fn follow(&mut self, journal: &[Entry], snapshot: impl Fn() -> Snapshot) {
        for entry in journal {
            match &entry.what {
                Happening::Input(Input::Position(position)) => {
                    self.spent = 0;
                    let standing = position.shapes.saturating_sub(self.shapes_before) as usize;
                    self.standing = standing.min(self.faults_so_far.len());
                }
                Happening::Input(input) => self.spent += input.pressed().map_or(0, press_cost),
                Happening::GameBegan(_) | Happening::ShapeHeld(_) => self.spent = 0,
                Happening::ShapeSpawned(spawned) => {
                    self.in_play = conditions(snapshot()).map(|it| (spawned.shape, it))
                }
                Happening::ShapeLanded(landed) => self.judge(landed),
                _ => {}
            }
        }
    }

    fn judge(&mut self, landed: &ShapeLanded) {
        let spent = std::mem::take(&mut self.spent);
        let Some((start, conditions)) = self.in_play.take() else { return };
        self.shorter_way = shorter_way(landed, spent, start, &conditions);
        let faults = self.faults() + u32::from(self.shorter_way.is_some());
        self.faults_so_far.truncate(self.standing);
        self.faults_so_far.push(faults);
        self.standing += 1;
    }

    fn faults(&self) -> u32 {
        self.faults_so_far[..self.standing].last().copied().unwrap_or(0)
    }

    /// The share of shapes without a fault, once there is a shape.
    pub(crate) fn percent(&self) -> Option<u32> {
        let shapes = self.standing as u32;
        ((shapes - self.faults()) * 100).checked_div(shapes)
    }
}

/// How many of the presses that took a shape from `start` to its landing were more than needed.
pub(super) fn extra_presses(game: &Snapshot, start: Shape, landed: &ShapeLanded, spent: usize) -> usize {
    let way = conditions(game.clone()).and_then(|conditions| shorter_way(landed, spent, start, &conditions));
    way.map_or(0, |way| spent - way.strokes.len())
}

/// For finesse, a half turn counts as two presses, and a drop or a hold as none.
pub(crate) fn press_cost(action: Action) -> usize {
    if action == Action::Flip { 2 } else { usize::from(action.side().is_some() || action.turn().is_some()) }
}

/// Finesse is a skill only of rules in which every shape enters the same way, and moves by the player's handling.
fn conditions(game: Snapshot) -> Option<Conditions> {
    (game.rules.deal.randomizer.has_bags() && game.rules.frames.is_none()).then(|| Conditions {
        step_us: game.terms.gravity.then(|| game.rules.step_us(game.level.0, game.clock.round_ms)),
        rules: game.rules,
        board: game.board,
        handling: game.handling,
    })
}

/// A way with fewer presses that could really have been played.
///
/// The textbook way, which is for open air, is never a fault even where the stack offers a short cut.
fn shorter_way(
    landed: &ShapeLanded,
    spent: usize,
    start: Shape,
    conditions: &Conditions,
) -> Option<ShorterWay> {
    let cells = landed.shape.cells();
    let is_exempt = landed.tucked || landed.spin != Spin::None;
    if is_exempt || spent <= fewest_strokes(&conditions.rules, landed.shape.kind, cells)?.len() {
        return None;
    }
    let strokes = conditions.fewest_strokes(start, cells)?;
    (strokes.len() < spent).then_some(ShorterWay { cells, strokes })
}
