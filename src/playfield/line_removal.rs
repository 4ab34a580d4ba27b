//! Runs a pass after each landing, and again when a clearing pause ends.

use bevy::prelude::*;

use super::{FrameClock, LinesRemoved, Phase, ShapeLanded, resources::Terms};
use crate::rules::{Board, Collapse, RuleSet};

pub(super) fn remove_lines(
    mut landings: MessageReader<ShapeLanded>,
    rules: Res<RuleSet>,
    terms: Res<Terms>,
    mut frame_clock: ResMut<FrameClock>,
    mut board: ResMut<Board>,
    mut phase: ResMut<Phase>,
    mut removed: MessageWriter<LinesRemoved>,
) {
    let landing = landings.read().last();
    if landing.is_none() && *phase != (Phase::Clearing { ms: 0 }) {
        return;
    }
    let lines = rules.lines;
    *phase = Phase::Waiting { ms: lines.spawn_pause_ms };
    let mut removal = board.remove_full_rows(lines.collapse);
    if let (Some(frames), Some(landed)) = (&rules.frames, landing) {
        let now = frame_clock.frame;
        frame_clock.spawn_frame = frames.spawn_frame(now, landed.shape.anchor.y, !removal.rows.is_empty());
        let ticks = frame_clock.ticks_until(frame_clock.spawn_frame - now, frames);
        *phase = Phase::Waiting { ms: ticks.try_into().unwrap_or(u16::MAX) };
    }
    if removal.rows.is_empty() {
        return;
    }
    // Whole rows cannot complete another, so without a pause they need no second pass.
    if lines.pause_ms > 0 || lines.collapse == Collapse::Blocks {
        *phase = Phase::Clearing { ms: lines.pause_ms };
    }
    if let Some(landed) = landing
        && terms.set_rows_are_unpaid
    {
        removal.rows.retain(|row| landed.shape.cells().iter().any(|cell| cell.y == row.y));
    }
    if !removal.rows.is_empty() {
        removed.write(LinesRemoved(removal));
    }
}
