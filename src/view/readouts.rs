//! Which figures each mode shows while it is played.

use super::field::Notes;
use crate::{
    playfield::{Phase, Snapshot},
    rules::{Goal, LevelBy, Mode},
    ui::figures::{count, per_second, plural, ratio, time},
};

/// A caption and its value.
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
    let stats = game.stats;
    let ms = game.clock.ms;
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
    if let Some(percent) = notes.finesse {
        figures.push(("FINESSE", format!("{percent}%")));
    }
    figures
}

/// How far the game is towards its goal or its next level.
pub(super) struct Progress {
    /// From 0 to 1.
    pub share: f32,
    pub words: String,
}

pub(super) fn progress(game: &Snapshot) -> Option<Progress> {
    let towards = |done: u32, goal: u32| Progress { share: done as f32 / goal as f32, words: String::new() };
    let mode = game.terms.mode;
    match mode.goal(&game.rules.modes) {
        Goal::Lines(goal) if mode.levels_up() => {
            let left = plural(goal.saturating_sub(game.stats.lines), "line");
            Some(Progress { words: format!("{left} left"), ..towards(game.stats.lines, goal) })
        }
        Goal::Lines(goal) => Some(towards(game.stats.lines, goal)),
        Goal::Milliseconds(goal) => Some(towards(game.clock.ms, goal)),
        Goal::GarbageRows(goal) => Some(towards(game.stats.garbage_cleared, goal)),
        Goal::None => mode.levels_up().then(|| towards_next_level(game)),
    }
}

fn towards_next_level(game: &Snapshot) -> Progress {
    let every = u64::from(game.rules.level.every);
    let done = match game.rules.level.by {
        LevelBy::Score => game.score.0,
        LevelBy::Lines => game.stats.lines.into(),
    };
    let left = (u64::from(game.level.0) * every).saturating_sub(done);
    Progress {
        share: 1.0 - left as f32 / every as f32,
        words: format!("{} to level {}", count(left), game.level.saturating_add(1)),
    }
}

/// The number that the countdown shows: it is divided in three, however long it is.
pub(super) fn countdown_number(game: &Snapshot) -> Option<u16> {
    let Phase::Countdown { ms: ms_left @ 1.. } = game.phase else { return None };
    let ms_a_number = game.rules.modes.countdown_ms.div_ceil(3).max(1);
    Some(ms_left.div_ceil(ms_a_number).min(3))
}
