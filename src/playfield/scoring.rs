//! Keeps the score, the level and the totals.

use bevy::prelude::*;

use super::{
    ClearScored, Clock, Level, LevelUp, LinesRemoved, Motion, Score, ShapeDropped, ShapeLanded, ShapeMoved,
    Stats, resources::Terms,
};
use crate::rules::{Board, Colour, LevelBy, Mode, RuleSet, Spin, Streak};

pub(super) fn add_score(
    mut moves: MessageReader<ShapeMoved>,
    mut drops: MessageReader<ShapeDropped>,
    mut landings: MessageReader<ShapeLanded>,
    mut removals: MessageReader<LinesRemoved>,
    rules: Res<RuleSet>,
    terms: Res<Terms>,
    board: Res<Board>,
    clock: Res<Clock>,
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
    let landing = landings.read().last();
    let rows = removals.read().last().map_or(&[][..], |removal| &removal.rows);
    if landing.is_some() || !rows.is_empty() {
        let spin = landing.map_or(Spin::None, |landed| landed.spin);
        let clear = rules.score(&mut streak, rows.len() as u8, spin, board.stack_height() == 0);
        score.add(clear.points, level.0);
        let garbage = rows.iter().filter(|row| row.blocks.contains(&Colour::Garbage));
        stats.garbage_cleared = stats.garbage_cleared.saturating_add(garbage.count() as u32);
        if landing.is_some() {
            stats.shapes = stats.shapes.saturating_add(1);
            stats.presses_at_landing = stats.presses;
            stats.ms_at_landing = clock.ms;
        }
        stats.lines = stats.lines.saturating_add(clear.lines.into());
        stats.attack = stats.attack.saturating_add(clear.attack.into());
        if clear.lines > 0 || clear.spin != Spin::None || clear.attack > 0 {
            scored.write(ClearScored(clear));
        }
    }

    let earned = if terms.mode == Mode::Versus {
        1 + clock.round_ms / rules.modes.versus_level_ms
    } else if terms.mode.levels_up() && !rows.is_empty() {
        match rules.level.by {
            LevelBy::Lines => (stats.lines / rules.level.every).saturating_add(1),
            LevelBy::Score => {
                let reached = score.0 >= u64::from(level.0) * u64::from(rules.level.every);
                level.0.saturating_add(reached.into())
            }
        }
    } else {
        level.0
    };
    if earned > level.0 {
        level.0 = earned;
        level_ups.write(LevelUp { level: earned });
    }
}

impl Score {
    fn add(&mut self, points: u64, times: u32) {
        self.0 = self.0.saturating_add(points.saturating_mul(times.into()));
    }
}
