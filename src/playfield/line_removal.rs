//! Runs a pass after each landing, and again when a clearing pause ends.

use bevy::prelude::*;

use super::{LinesRemoved, Phase, ShapeLanded};
use crate::rules::{Board, Collapse, RuleSet};

pub(super) fn remove_lines(
    mut landings: MessageReader<ShapeLanded>,
    rules: Res<RuleSet>,
    mut board: ResMut<Board>,
    mut phase: ResMut<Phase>,
    mut removed: MessageWriter<LinesRemoved>,
) {
    if landings.read().count() == 0 && *phase != (Phase::Clearing { ms: 0 }) {
        return;
    }
    let lines = rules.lines;
    *phase = Phase::Waiting { ms: lines.spawn_pause_ms };
    let removal = board.remove_full_rows(lines.collapse);
    if removal.rows.is_empty() {
        return;
    }
    // Whole rows cannot complete another, so without a pause they need no second pass.
    if lines.pause_ms > 0 || lines.collapse == Collapse::Blocks {
        *phase = Phase::Clearing { ms: lines.pause_ms };
    }
    removed.write(LinesRemoved(removal));
}
