//! Ends the game when the mode's goal is reached or the stack has grown out of the board.

use bevy::prelude::*;

use super::{
    Clock, Ending, FallingShape, GameEnded, GarbageRose, Input, InputTaken, Level, Phase, Score, ShapeJammed,
    ShapeLanded, Stats, resources::Terms,
};
use crate::rules::{Goal, RuleSet};

pub(super) fn end_game(
    mut inputs: MessageReader<InputTaken>,
    mut landings: MessageReader<ShapeLanded>,
    mut jams: MessageReader<ShapeJammed>,
    mut risen: MessageReader<GarbageRose>,
    rules: Res<RuleSet>,
    terms: Res<Terms>,
    clock: Res<Clock>,
    score: Res<Score>,
    level: Res<Level>,
    mut stats: ResMut<Stats>,
    mut phase: ResMut<Phase>,
    mut falling: ResMut<FallingShape>,
    mut ended: MessageWriter<GameEnded>,
) {
    let rival_out = matches!(inputs.read().last(), Some(InputTaken(Input::RivalOut)));
    let out_of_sight = |landed: &ShapeLanded| landed.shape.lowest_row() >= rules.board.visible_rows as i8;
    let locked_out = landings.read().last().is_some_and(out_of_sight)
        && rules.lock.out_of_view_ends_game
        && !terms.is_scripted;
    let is_jammed = jams.read().count() > 0;
    let pushed_out = risen.read().filter(|rose| rose.overflowed).count() > 0;
    if phase.is_over() {
        return;
    }
    let reached = is_reached(terms.mode.goal_under(&rules), &stats, &clock, *level);
    let ending = if reached || rival_out {
        Ending::Completed
    } else if locked_out || is_jammed || pushed_out {
        Ending::ToppedOut
    } else {
        return;
    };
    if rival_out {
        stats.rounds_won = stats.rounds_won.saturating_add(1);
    }
    falling.0 = None;
    *phase = Phase::Over(ending);
    ended.write(GameEnded { ending, score: score.0 });
}

pub(super) fn is_reached(goal: Goal, stats: &Stats, clock: &Clock, level: Level) -> bool {
    match goal {
        // A round is won by outlasting the rival.
        Goal::None | Goal::Rounds(_) => false,
        Goal::Lines(lines) => stats.lines >= lines,
        Goal::Milliseconds(ms) => clock.ms >= ms,
        Goal::GarbageRows(rows) => stats.garbage_cleared >= rows,
        Goal::Level(goal) => level.0 >= goal,
    }
}
