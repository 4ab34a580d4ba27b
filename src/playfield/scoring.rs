//! Keeps the score, the level and the totals.

use bevy::prelude::*;

use super::{
    ClearScored, Clock, FrameClock, Level, LevelUp, LinesRemoved, Motion, Score, ShapeDropped, ShapeLanded,
    ShapeMoved, Stats, resources::Terms,
};
use crate::rules::{Board, Clear, Colour, Landing, Levels, Occasion, RuleSet, ShapeKind, Spin, Streak};

pub(super) fn add_score(
    mut moves: MessageReader<ShapeMoved>,
    mut drops: MessageReader<ShapeDropped>,
    mut landings: MessageReader<ShapeLanded>,
    mut removals: MessageReader<LinesRemoved>,
    rules: Res<RuleSet>,
    terms: Res<Terms>,
    board: Res<Board>,
    clock: Res<Clock>,
    frame_clock: Res<FrameClock>,
    mut score: ResMut<Score>,
    mut level: ResMut<Level>,
    mut streak: ResMut<Streak>,
    mut stats: ResMut<Stats>,
    mut scored: MessageWriter<ClearScored>,
    mut level_ups: MessageWriter<LevelUp>,
) {
    for moved in moves.read().filter(|moved| moved.motion == Motion::SoftDrop) {
        score.add(rules.moves.soft_drop_points.into(), moved.distance.into());
    }
    for drop in drops.read() {
        score.add(rules.moves.hard_drop_points.into(), drop.rows.into());
    }
    let level_before = level.0;
    let landing = landings.read().last();
    let rows = removals.read().last().map_or(&[][..], |removal| &removal.rows);
    if landing.is_some() || !rows.is_empty() {
        let garbage_rows = rows.iter().filter(|row| row.blocks.contains(&Colour::Garbage)).count() as u32;
        let occasion = Occasion { round_ms: clock.round_ms, removes_garbage: garbage_rows > 0 };
        let spin = landing.map_or(Spin::None, |landed| landed.spin);
        let clear = rules.score(&mut streak, rows.len() as u8, spin, board.stack_height() == 0, occasion);
        score.add(clear.points, rules.level.counted_from_one(level_before));
        stats.count_clear(&clear, garbage_rows);
        if let Some(landed) = landing {
            stats.count_shape(landed.shape.kind, clock.ms);
        }
        if clear.lines > 0 && terms.mode.levels == Levels::Earned {
            level.0 = rules.level.after_clear(terms.standing(*level, &stats, *score), clear.lines);
        }
        if let Some(scoring) = &rules.score {
            let pushes = landing.map_or(0, |landed| landed.pushes);
            let landing = Landing { level_before, level_after: level.0, pushes };
            score.add(scoring.points(&clear, landing, &mut streak), 1);
        }
        if let Some(grades) = &rules.grades {
            let passed = grades.trials_passed(level_before, level.0, score.0, frame_clock.frame);
            stats.tally.trials_passed = stats.tally.trials_passed.saturating_add(passed);
        }
        if clear.lines > 0 || clear.spin != Spin::None || clear.attack > 0 {
            scored.write(ClearScored(clear));
        }
    }
    if let Some(most) = rules.score.as_ref().and_then(|scoring| scoring.most) {
        score.0 = score.0.min(most);
    }

    if terms.mode.levels == Levels::Timed {
        level.0 = level.0.max(terms.mode.first_level(&rules) + clock.round_ms / rules.modes.versus_level_ms);
    }
    if rules.level.is_level_up(level_before, level.0) {
        level_ups.write(LevelUp { level: level.0 });
    }
}

impl Stats {
    fn count_clear(&mut self, clear: &Clear, garbage_rows: u32) {
        let lines = u32::from(clear.lines);
        self.lines = self.lines.saturating_add(lines);
        self.attack = self.attack.saturating_add(clear.attack.into());
        self.garbage_cleared = self.garbage_cleared.saturating_add(garbage_rows);
        if lines >= 4 {
            self.tally.lines_in_fours = self.tally.lines_in_fours.saturating_add(lines);
            self.tally.burn = 0;
        } else {
            self.tally.burn = self.tally.burn.saturating_add(lines);
        }
    }

    fn count_shape(&mut self, kind: ShapeKind, ms: u32) {
        self.shapes = self.shapes.saturating_add(1);
        self.presses_at_landing = self.presses;
        self.ms_at_landing = ms;
        self.tally.drought = if kind == ShapeKind::I { 0 } else { self.tally.drought.saturating_add(1) };
        self.tally.longest_drought = self.tally.longest_drought.max(self.tally.drought);
    }
}

impl Score {
    fn add(&mut self, points: u64, times: u32) {
        self.0 = self.0.saturating_add(points.saturating_mul(times.into()));
    }
}
