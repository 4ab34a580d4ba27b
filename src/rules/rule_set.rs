//! A rule set: everything that a file in `assets/rules/` says.

use std::{
    collections::BTreeMap,
    ops::Deref,
    path::Path,
    sync::{Arc, LazyLock},
};

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::{
    Board, Cell, Dealt, Orientation, Randomizer, Shape, ShapeKind, Turn, mode::ModeRules, scoring::ClearRules,
};
use crate::text::{BadValue, FileError, TomlFile};

/// A rule set that has been checked. Cloning it is cheap.
#[derive(Resource, Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "RuleValues")]
pub struct RuleSet(Arc<RuleValues>);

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
    pub collapse: Collapse,
    pub pause_ms: u16,
    pub spawn_pause_ms: u16,
}

/// What falls after rows are removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Collapse {
    Rows,
    Blocks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LevelRules {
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

impl RuleSet {
    /// The built-in classic rules.
    pub fn classic() -> Self {
        static RULES: LazyLock<RuleSet> =
            LazyLock::new(|| built_in(include_bytes!("../../assets/rules/classic.toml")));
        RULES.clone()
    }

    /// The built-in modern rules.
    pub fn modern() -> Self {
        static RULES: LazyLock<RuleSet> =
            LazyLock::new(|| built_in(include_bytes!("../../assets/rules/modern.toml")));
        RULES.clone()
    }

    /// Parses and checks a rule file. `path` only names it in errors.
    pub fn from_toml(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let file = TomlFile::new(path, bytes);
        Self::try_from(file.parse::<RuleValues>()?).map_err(|bad| file.blame(&bad))
    }

    /// Whether shapes enter, move and clear lines just as under `other`.
    pub(crate) fn has_geometry_of(&self, other: &Self) -> bool {
        let plain = |rules: &Self| {
            (
                rules.board,
                rules.deal.randomizer,
                rules.deal.drop_on_spawn,
                rules.lines.collapse,
                rules.lock.after,
                rules.clears.is_some(),
            )
        };
        Arc::ptr_eq(&self.0, &other.0)
            || plain(self) == plain(other) && self.shapes == other.shapes && self.kicks == other.kicks
    }

    /// These rules with the numbers of `newer`. What a game in progress stands on stays.
    pub(crate) fn retuned(&self, newer: &Self) -> Self {
        Self(Arc::new(RuleValues {
            board: self.board,
            deal: DealRules { randomizer: self.deal.randomizer, ..newer.deal },
            shapes: self.shapes.clone(),
            kicks: self.kicks.clone(),
            ..RuleValues::clone(newer)
        }))
    }
}

fn built_in(bytes: &[u8]) -> RuleSet {
    RuleSet::from_toml(Path::new("built-in rules"), bytes).expect("the built-in rules are valid")
}

impl TryFrom<RuleValues> for RuleSet {
    type Error = BadValue;

    fn try_from(values: RuleValues) -> Result<Self, BadValue> {
        values.check()?;
        Ok(Self(Arc::new(values)))
    }
}

impl Deref for RuleSet {
    type Target = RuleValues;

    fn deref(&self) -> &RuleValues {
        &self.0
    }
}

impl RuleValues {
    /// Microseconds a row at `level`.
    pub(crate) fn step_us(&self, level: u32) -> u32 {
        super::scoring::or_last(&self.gravity.step_us, level.saturating_sub(1))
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
        let shape = Some(self.spawn(dealt)).filter(|shape| board.fits(shape))?;
        Some(board.slide(shape, Cell::DOWN, self.deal.drop_on_spawn.into()).0)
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
