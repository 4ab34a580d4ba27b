//! Which figures each mode shows while it is played.

use super::Notes;
use crate::{
    playfield::Snapshot,
    rules::{Goal, LevelBy, Mode},
    widgets::figures::{count, per_second, plural, ratio, time},
};

pub(super) type Figure = (&'static str, String);

/// The large figure to the right of the well.
pub(super) fn main_figure(game: &Snapshot) -> Figure {
    let left = |goal: u32, done| goal.saturating_sub(done).to_string();
    let modes = &game.rules.modes;
    match game.terms.mode {
        Mode::Sprint => ("LINES LEFT", left(modes.sprint_lines, game.stats.lines)),
        Mode::Dig => ("ROWS LEFT", left(modes.dig_rows, game.stats.garbage_cleared)),
        Mode::Versus => ("ROUNDS", format!("{} of {}", game.stats.rounds_won, modes.versus_rounds)),
        Mode::Practice => ("SHAPES", count(game.stats.shapes.into())),
        Mode::Classic | Mode::Marathon | Mode::Endless | Mode::Ultra => ("SCORE", count(game.score.0)),
    }
}

/// The figures to the left of the well, from the bottom up.
pub(super) fn side_figures(game: &Snapshot, notes: &Notes) -> Vec<Figure> {
    let (stats, ms) = (game.stats, game.clock.ms);
    let clock = ("TIME", time(ms, 2));
    let lines = ("LINES", stats.lines.to_string());
    let level = ("LEVEL", game.level.to_string());
    let speed = ("SHAPES/S", per_second(stats.shapes, ms));
    let keys = ("KEYS/SHAPE", ratio(stats.presses, stats.shapes as f32));
    let attack = ("ATTACK", stats.attack.to_string());
    let mut figures = match game.terms.mode {
        Mode::Classic => vec![clock, lines, level],
        Mode::Marathon | Mode::Endless => vec![clock, lines, level, speed, keys],
        Mode::Sprint | Mode::Dig => vec![clock, speed, keys],
        Mode::Ultra => {
            vec![("TIME LEFT", time(game.rules.modes.ultra_ms.saturating_sub(ms), 2)), lines, speed, keys]
        }
        Mode::Versus => vec![clock, attack, speed],
        Mode::Practice => vec![lines, attack, keys],
    };
    figures.extend(notes.finesse.map(|percent| ("FINESSE", format!("{percent}%"))));
    figures
}

/// How far the game is towards its goal or its next level, from 0 to 1, and words for that.
pub(super) fn progress(game: &Snapshot) -> Option<(f32, String)> {
    let share = |done: u32, goal: u32| Some((done as f32 / goal as f32, String::new()));
    let mode = game.terms.mode;
    match mode.goal(&game.rules.modes) {
        Goal::Lines(goal) if mode.levels_up() => {
            let left = plural(goal.saturating_sub(game.stats.lines), "line");
            Some((game.stats.lines as f32 / goal as f32, format!("{left} left")))
        }
        Goal::Lines(goal) => share(game.stats.lines, goal),
        Goal::Milliseconds(goal) => share(game.clock.ms, goal),
        Goal::GarbageRows(goal) => share(game.stats.garbage_cleared, goal),
        Goal::None if mode.levels_up() => {
            let every = u64::from(game.rules.level.every);
            let done = match game.rules.level.by {
                LevelBy::Score => game.score.0,
                LevelBy::Lines => game.stats.lines.into(),
            };
            let left = (u64::from(game.level.0) * every).saturating_sub(done);
            Some((
                1.0 - left as f32 / every as f32,
                format!("{} to level {}", count(left), game.level.saturating_add(1)),
            ))
        }
        Goal::None => None,
    }
}
