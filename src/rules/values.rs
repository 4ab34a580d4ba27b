//! Everything that a file in `assets/rules/` says.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Board, Cell, Clear, Collapse, Dealer, Dealt, FrameFall, FrameRules, Occasion, Orientation, Randomizer,
    Shape, ShapeKind, Spin, SpinRules, Streak, Turn,
    attack::AttackRules,
    defaults::{is_default, is_yes, one, yes},
    grades::GradeRules,
    gravity::{GravityRules, PARTS_A_ROW},
    levels::LevelRules,
    mode_numbers::ModeNumbers,
    points::ScoreRules,
    randomizer::DrawRules,
    scoring::ClearRules,
};
use crate::text::{any_case, each_in_any_case, plain_punctuation};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleValues {
    #[serde(default = "one")]
    pub(super) version: u32,
    /// Only a file has it. A rule set holds all its values itself.
    #[serde(default, skip_serializing)]
    pub(super) extends: Option<String>,
    pub(crate) points_per_line: u32,
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "each_in_any_case")]
    pub(crate) figures: Vec<RuleFigure>,
    pub(crate) board: BoardRules,
    pub(crate) deal: DealRules,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) draws: DrawRules,
    pub(crate) moves: MoveRules,
    /// With it, the game changes only in frames, and the player's handling does not apply.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) frames: Option<FrameRules>,
    pub(crate) gravity: GravityRules,
    pub(crate) lock: LockRules,
    pub(crate) lines: LineRules,
    pub(crate) level: LevelRules,
    /// Without it there are no spins, combos, back-to-back or attack.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) clears: Option<ClearRules>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) spins: SpinRules,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) attack: Option<AttackRules>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) score: Option<ScoreRules>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) grades: Option<GradeRules>,
    #[serde(default)]
    pub(crate) garbage: GarbageRules,
    #[serde(default)]
    pub(crate) modes: ModeNumbers,
    pub(super) shapes: BTreeMap<ShapeKind, ShapeRules>,
    /// Tables by name; in each, the offsets by the orientations before and after, as in `01`.
    #[serde(default)]
    pub(super) kicks: BTreeMap<String, BTreeMap<String, Vec<Cell>>>,
}

/// A figure that the players of a rule set go by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RuleFigure {
    FourLineRate,
    Drought,
    Burn,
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
    #[serde(default, skip_serializing_if = "is_default", deserialize_with = "any_case")]
    pub blocked_spawn: BlockedSpawn,
}

/// What becomes of a new shape that overlaps the stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BlockedSpawn {
    #[default]
    EndsGame,
    /// It may still move clear. The game ends if it lands there.
    PlaysOn,
    /// Just after a clear it rises until it fits. At any other time the game ends.
    RisesAfterClear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MoveRules {
    pub half_turn: bool,
    pub soft_drop_points: u32,
    pub hard_drop_points: u32,
    #[serde(default = "yes", skip_serializing_if = "is_yes")]
    pub hard_drop: bool,
    /// Whether a turn that is first blocked in the anchor's column may still kick.
    #[serde(default = "yes", skip_serializing_if = "is_yes")]
    pub centre_column_kicks: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub ghost_below_level: Option<u32>,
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
    #[serde(default, skip_serializing_if = "is_default")]
    pub rest_frames: u32,
    /// Whether a shape that lands wholly out of view ends the game.
    #[serde(default = "yes", skip_serializing_if = "is_yes")]
    pub out_of_view_ends_game: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum LockAfter {
    /// The gravity step that finds the shape at rest, or brings it there.
    Step,
    /// A time at rest, which moves restart.
    Delay,
    /// By frames: the fall that is blocked.
    Blocked,
    /// By frames: a time at rest, which only a fall restarts, or soft drop.
    Rest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LineRules {
    #[serde(deserialize_with = "any_case")]
    pub collapse: Collapse,
    #[serde(default)]
    pub pause_ms: u16,
    #[serde(default)]
    pub spawn_pause_ms: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct GarbageRules {
    pub delay_ms: u16,
    pub rows_per_shape: u8,
    /// For this many shapes of a round, an attack cancels double if no more has been sent than is pending.
    #[serde(skip_serializing_if = "is_default")]
    pub opener_shapes: u8,
}

impl Default for GarbageRules {
    fn default() -> Self {
        Self { delay_ms: 333, rows_per_shape: 8, opener_shapes: 0 }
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
    pub(crate) fn score(
        &self,
        streak: &mut Streak,
        lines: u8,
        spin: Spin,
        perfect: bool,
        occasion: Occasion,
    ) -> Clear {
        let before = *streak;
        streak.clears = if lines == 0 { 0 } else { streak.clears.saturating_add(1) };
        let points = u64::from(self.points_per_line) * u64::from(lines);
        let combo = streak.clears.saturating_sub(1);
        let mut clear = Clear { lines, spin, perfect, points, combo, ..Clear::default() };
        let Some(tables) = &self.clears else { return clear };
        match &self.attack {
            Some(attack) if lines > 0 => {
                tables.add_worth(&mut clear, streak, attack.perfect_back_to_back);
                attack.multiply(&mut clear, before, *streak, occasion);
            }
            _ => {
                tables.add_worth(&mut clear, streak, 0);
                if perfect && lines > 0 {
                    clear.attack = clear.perfect_attack;
                }
            }
        }
        clear
    }

    /// The rows of attack that the end of the back-to-back run would let go.
    #[inline]
    pub(crate) fn stored_attack(&self, streak: Streak) -> u8 {
        self.attack.as_ref().map_or(0, |attack| attack.stored_by(streak))
    }

    /// Microseconds a row, under rules that do not run by frames.
    pub(crate) fn step_us(&self, level: u32, round_ms: u32) -> u32 {
        self.gravity.step_us(level.saturating_sub(self.level.first), round_ms)
    }

    /// Microseconds a row, under any rules.
    pub(crate) fn row_us(&self, level: u32, round_ms: u32) -> u32 {
        let Some(frames) = &self.frames else { return self.step_us(level, round_ms) };
        let frame_us = frames.frame_us();
        match self.frame_fall(level) {
            FrameFall::Every(frames_a_row) => frame_us.saturating_mul(frames_a_row.into()),
            FrameFall::Parts(parts) => frame_us.saturating_mul(PARTS_A_ROW) / parts.max(1),
        }
    }

    pub(crate) fn frame_fall(&self, level: u32) -> FrameFall {
        self.gravity.frame_fall(level, level.saturating_sub(self.level.first))
    }

    pub(crate) fn has_ghost_at(&self, level: u32) -> bool {
        self.moves.ghost_below_level.is_none_or(|limit| level < limit)
    }

    pub(crate) fn deal(&self, dealer: &mut Dealer) -> Dealt {
        dealer.deal(self.deal.randomizer, &self.draws)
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

    /// A shape as play first sees it, or nothing if it ends the game.
    pub(crate) fn enter(&self, board: &Board, dealt: Dealt, streak: Streak) -> Option<Shape> {
        let shape = self.spawn(dealt);
        let shape = match self.deal.blocked_spawn {
            _ if board.fits(&shape) => shape,
            BlockedSpawn::PlaysOn => shape,
            BlockedSpawn::RisesAfterClear if streak.clears > 0 => board.lift(shape)?,
            BlockedSpawn::RisesAfterClear | BlockedSpawn::EndsGame => return None,
        };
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
        if !self.moves.centre_column_kicks && is_first_blocked_at_centre(board, &turned) {
            return None;
        }
        let kicks = self.kicks(shape.kind, shape.orientation, turn);
        let index = kicks.iter().position(|&kick| board.fits(&turned.moved(kick)))?;
        Some(Turned {
            shape: turned.moved(kicks[index]),
            by_last_kick: turn != Turn::Half && index > 0 && index + 1 == kicks.len(),
        })
    }
}

/// Whether the first blocked cell, as one reads a page, is in the anchor's column.
fn is_first_blocked_at_centre(board: &Board, shape: &Shape) -> bool {
    let blocked = shape.cells().into_iter().filter(|&cell| !board.is_free(cell));
    blocked.min_by_key(|cell| (-cell.y, cell.x)).is_some_and(|cell| cell.x == shape.anchor.x)
}
