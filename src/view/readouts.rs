//! Which figures each mode shows while it is played.

use super::{
    field::Notes,
    figures::{Figure, attack_figures},
};
use crate::{
    playfield::{Phase, Snapshot},
    rules::{Goal, LevelBy, Levels, Ranking},
    ui::figures::{count, per_second, plural, ratio, time},
};

/// The large figure to the right of the well.
pub(super) fn main_figure(game: &Snapshot) -> Figure {
    let left = |goal: u32, done| goal.saturating_sub(done).to_string();
    let mode = &game.terms.mode;
    match (mode.goal_under(&game.rules), mode.ranking(), game.grade()) {
        (Goal::Rounds(rounds), ..) => ("Rounds", format!("{} of {rounds}", game.stats.rounds_won)),
        (Goal::Lines(lines), Ranking::Time, _) => ("Lines left", left(lines, game.stats.lines)),
        (Goal::GarbageRows(rows), ..) => ("Rows left", left(rows, game.stats.garbage_cleared)),
        (_, Ranking::Survival, _) => ("Time", time(game.clock.ms, 1)),
        (_, Ranking::None, _) => ("Shapes", count(game.stats.shapes.into())),
        (_, _, Some(grade)) => ("Grade", grade.into()),
        _ => ("Score", count(game.score.0)),
    }
}

/// The figures to the left of the well, from the bottom up.
pub(super) fn side_figures(game: &Snapshot, notes: &Notes) -> Vec<Figure> {
    let Snapshot { stats, rules, .. } = game;
    let mode = &game.terms.mode;
    let ms = game.clock.ms;
    let clock = match mode.goal_under(rules) {
        Goal::Milliseconds(goal) => ("Time left", time(goal.saturating_sub(ms), 2)),
        _ => ("Time", time(ms, 2)),
    };
    let lines = ("Lines", stats.lines.to_string());
    let speed = ("Shapes/s", per_second(stats.shapes, ms));
    let keys = ("Keys/shape", ratio(stats.presses, stats.shapes as f32));

    let mut figures = match mode.ranking() {
        _ if mode.is_match() => [clock, speed].into_iter().chain(attack_figures(stats, ms)).collect(),
        Ranking::None => vec![lines, ("Attack", stats.attack.to_string()), keys],
        Ranking::Time => vec![clock, speed, keys],
        Ranking::Survival => vec![lines, ("Garbage", stats.garbage_cleared.to_string()), speed, keys],
        Ranking::Score => {
            let mut figures = vec![clock, lines];
            if mode.levels != Levels::Steady {
                figures.push(("Level", level(game)));
            }
            if rules.grades.is_some() {
                figures.push(("Score", count(game.score.0)));
            }
            figures.extend(rules.figures.iter().map(|figure| figure.in_play(stats)));
            if rules.clears.is_some() {
                figures.extend([speed, keys]);
            }
            figures
        }
    };
    if let Some(percent) = notes.finesse {
        figures.push(("Finesse", format!("{percent}%")));
    }
    figures
}

/// The lines under the previews: the attack figures of a game that is no match, or a match's stored attack.
pub(super) fn small_lines(game: &Snapshot) -> Vec<String> {
    if game.terms.mode.is_match() {
        let stored = game.rules.stored_attack(game.streak);
        return (stored > 0).then(|| format!("Surge {stored}")).into_iter().collect();
    }
    let figures = game.rules.clears.as_ref().map(|_| attack_figures(&game.stats, game.clock.ms));
    figures.into_iter().flatten().map(|(name, value)| format!("{name} {value}")).collect()
}

/// Where levels come in sections, with the end of this one.
fn level(game: &Snapshot) -> String {
    match game.rules.level.by {
        LevelBy::Shapes => format!("{}/{}", game.level.0, game.rules.level.section_end(game.level.0)),
        LevelBy::Score | LevelBy::Lines => game.level.to_string(),
    }
}

/// How far the game is towards its goal or its next level.
pub(super) struct Progress {
    /// From 0 to 1.
    pub share: f32,
    pub words: String,
}

pub(super) fn progress(game: &Snapshot) -> Option<Progress> {
    let towards = |done: u32, goal: u32| Progress { share: done as f32 / goal as f32, words: String::new() };
    let mode = &game.terms.mode;
    let earns_levels = mode.levels == Levels::Earned;
    match mode.goal_under(&game.rules) {
        Goal::Lines(goal) if !mode.is_sprint() => {
            let left = plural(goal.saturating_sub(game.stats.lines), "line");
            Some(Progress { words: format!("{left} left"), ..towards(game.stats.lines, goal) })
        }
        Goal::Lines(goal) => Some(towards(game.stats.lines, goal)),
        Goal::Milliseconds(goal) => Some(towards(game.clock.ms, goal)),
        Goal::GarbageRows(goal) => Some(towards(game.stats.garbage_cleared, goal)),
        Goal::Level(goal) => {
            let next_grade = game.rules.grades.as_ref().and_then(|grades| grades.next_score(game.score.0));
            let words = next_grade.map(|score| format!("Next grade at {}", count(score)));
            Some(Progress { words: words.unwrap_or_default(), ..towards(game.level.0, goal) })
        }
        Goal::None => earns_levels.then(|| towards_next_level(game)),
        Goal::Rounds(_) => None,
    }
}

fn towards_next_level(game: &Snapshot) -> Progress {
    let rules = &game.rules.level;
    let level = game.level.0;
    let left = rules.left_to_next(game.terms.standing(game.level, &game.stats, game.score));
    let next = if rules.by == LevelBy::Shapes { rules.section_end(level) } else { level.saturating_add(1) };
    Progress {
        share: 1.0 - left as f32 / rules.every as f32,
        words: format!("{} to level {next}", count(left)),
    }
}

/// The number that the countdown shows: it is divided in three, however long it is.
pub(super) fn countdown_number(game: &Snapshot) -> Option<u16> {
    let Phase::Countdown { ms: ms_left @ 1.. } = game.phase else { return None };
    let ms_a_number = game.rules.modes.countdown_ms.div_ceil(3).max(1);
    Some(ms_left.div_ceil(ms_a_number).min(3))
}
