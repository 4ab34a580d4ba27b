//! Everything that a file in `assets/rules/` says.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Board, Cell, Clear, Collapse, Dealt, Orientation, Randomizer, Shape, ShapeKind, Spin, Streak, Turn,
    mode::ModeRules,
    scoring::{ClearRules, or_last},
};
use crate::text::{any_case, plain_punctuation};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleValues {
    #[serde(default = "first_version")]
    pub(super) version: u32,
    pub(crate) points_per_line: u32,
    pub(crate) board: BoardRules,
    pub(crate) deal: DealRules,
    pub(crate) moves: MoveRules,
    pub(super) gravity: GravityRules,
    pub(crate) lock: LockRules,
    pub(crate) lines: LineRules,
    pub(crate) level: LevelRules,
    /// Without it there are no spins, combos, back-to-back or attack.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) clears: Option<ClearRules>,
    #[serde(default)]
    pub(crate) garbage: GarbageRules,
    #[serde(default)]
    pub(crate) modes: ModeRules,
    pub(super) shapes: BTreeMap<ShapeKind, ShapeRules>,
    /// Tables by name; in each, the offsets by the orientations before and after, as in `01`.
    #[serde(default)]
    pub(super) kicks: BTreeMap<String, BTreeMap<String, Vec<Cell>>>,
}

fn first_version() -> u32 {
    1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoardRules {
    pub height: u8,
    pub visible_rows: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DealRules {
    #[serde(deserialize_with = "any_case")]
    pub randomizer: Randomizer,
    pub previews: u8,
    pub hold: bool,
    pub drop_on_spawn: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MoveRules {
    pub half_turn: bool,
    pub soft_drop_points: u32,
    pub hard_drop_points: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GravityRules {
    pub step_us: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LockRules {
    #[serde(deserialize_with = "any_case")]
    pub after: LockAfter,
    #[serde(default)]
    pub delay_ms: u32,
    #[serde(default)]
    pub move_limit: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum LockAfter {
    /// The gravity step that finds the shape at rest, or brings it there.
    Step,
    /// A time at rest, which moves restart.
    Delay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LineRules {
    #[serde(deserialize_with = "any_case")]
    pub collapse: Collapse,
    pub pause_ms: u16,
    pub spawn_pause_ms: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelRules {
    #[serde(deserialize_with = "any_case")]
    pub by: LevelBy,
    pub every: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum LevelBy {
    Score,
    Lines,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct GarbageRules {
    pub delay_ms: u16,
    pub rows_per_shape: u8,
}

impl Default for GarbageRules {
    fn default() -> Self {
        Self { delay_ms: 333, rows_per_shape: 8 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ShapeRules {
    pub spawn: Cell,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kicks: Option<String>,
    pub cells: Vec<Vec<Cell>>,
}

/// A turn that fits.
pub(crate) struct Turned {
    pub shape: Shape,
    /// Whether it was a quarter turn that needed the last of its kicks.
    pub by_last_kick: bool,
}

impl RuleValues {
    /// A kick table's name is a key in one place and a value in another. This spells both one way.
    pub(super) fn match_kick_names(&mut self) {
        let plain = |name: &str| plain_punctuation(name).to_ascii_lowercase();
        for shape in self.shapes.values_mut() {
            shape.kicks = shape.kicks.as_deref().map(plain);
        }
        let tables = std::mem::take(&mut self.kicks);
        self.kicks = tables.into_iter().map(|(name, table)| (plain(&name), table)).collect();
    }

    /// Scores the removal of `lines` rows, which may be none, and advances the streak.
    pub(crate) fn score(&self, streak: &mut Streak, lines: u8, spin: Spin, perfect: bool) -> Clear {
        streak.clears = if lines == 0 { 0 } else { streak.clears.saturating_add(1) };
        let points = u64::from(self.points_per_line) * u64::from(lines);
        let combo = streak.clears.saturating_sub(1);
        let mut clear = Clear { lines, spin, perfect, points, combo, ..Clear::default() };
        if let Some(rules) = &self.clears {
            rules.add_worth(&mut clear, streak);
        }
        clear
    }

    /// Microseconds a row at `level`.
    pub(crate) fn step_us(&self, level: u32) -> u32 {
        or_last(&self.gravity.step_us, level.saturating_sub(1))
    }

    fn offsets(&self, kind: ShapeKind, orientation: Orientation) -> [Cell; 4] {
        let cells = &self.shapes[&kind].cells[orientation as usize];
        std::array::from_fn(|index| cells[index])
    }

    /// A shape where it enters the board.
    pub(crate) fn spawn(&self, Dealt { kind, orientation, colour }: Dealt) -> Shape {
        let top_row = Cell::new(0, self.board.visible_rows as i8 - 1);
        Shape {
            kind,
            orientation,
            colour,
            anchor: self.shapes[&kind].spawn + top_row,
            offsets: self.offsets(kind, orientation),
        }
    }

    /// A shape as play first sees it, or nothing if it overlaps the stack.
    pub(crate) fn enter(&self, board: &Board, dealt: Dealt) -> Option<Shape> {
        let shape = self.spawn(dealt);
        if !board.fits(&shape) {
            return None;
        }
        let (shape, _) = board.slide(shape, Cell::DOWN, self.deal.drop_on_spawn.into());
        Some(shape)
    }

    /// The offsets that a turn tries, in order.
    pub(crate) fn kicks(&self, kind: ShapeKind, from: Orientation, turn: Turn) -> &[Cell] {
        let digits = [from, from.turned(turn)].map(|orientation| b'0' + orientation as u8);
        let listed = || {
            let table = self.kicks.get(self.shapes[&kind].kicks.as_ref()?)?;
            table.get(str::from_utf8(&digits).ok()?)
        };
        listed().map_or(&[Cell::ZERO], Vec::as_slice)
    }

    /// Turns a shape by the first kick that fits.
    pub(crate) fn turn(&self, board: &Board, shape: Shape, turn: Turn) -> Option<Turned> {
        if turn == Turn::Half && !self.moves.half_turn {
            return None;
        }
        let orientation = shape.orientation.turned(turn);
        let offsets = self.offsets(shape.kind, orientation);
        let turned = Shape { orientation, offsets, ..shape };
        let kicks = self.kicks(shape.kind, shape.orientation, turn);
        let index = kicks.iter().position(|&kick| board.fits(&turned.moved(kick)))?;
        Some(Turned {
            shape: turned.moved(kicks[index]),
            by_last_kick: turn != Turn::Half && index > 0 && index + 1 == kicks.len(),
        })
    }
}
