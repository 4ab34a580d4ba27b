//! Which figures each mode shows while it is played.

use bevy::prelude::*;

use super::{
    field::Field,
    figures::{Figure, attack_figures},
    notes::Notes,
    place::Place,
};
use crate::{
    playfield::{Happening, Phase, Snapshot},
    rules::{Goal, LevelBy, Levels, Ranking},
    text::{Phrase, say},
    ui::{
        Animator,
        figures::{per_second, percentage, ratio, time},
    },
};

const COUNT_UP_MS: u16 = 350;

/// What a field's texts and bars are to show in this frame.
#[derive(Component, Default)]
pub(super) struct Readouts {
    /// The large figure. A match has none.
    pub main: Option<Figure>,
    /// From the bottom up, the weightiest first.
    pub side: Vec<Figure>,
    /// Small, above the main figure, from the top down.
    pub extras: Vec<Figure>,
    pub progress: Option<Progress>,
    /// The points of the last clear, which the score counts up by.
    last_points: u64,
    /// How far that count has got, from 0 to 1.
    counted: f32,
}

/// How far the game is towards its goal or its next level.
pub(super) struct Progress {
    /// From 0 to 1.
    pub share: f32,
    pub words: Phrase,
    /// The name of the figure that it is of.
    measures: Phrase,
}

impl Readouts {
    /// Which of the side figures the progress is of.
    pub(super) fn measured_figure(&self) -> Option<usize> {
        let progress = self.progress.as_ref()?;
        self.side.iter().position(|(name, _)| *name == progress.measures)
    }
}

pub(super) fn work_out_readouts(mut fields: Query<(&Field, &Place, &mut Readouts)>, mut animator: Animator) {
    for (field, place, mut readouts) in &mut fields {
        let mut points = readouts.last_points;
        let mut counted = readouts.counted;
        for entry in &field.journal {
            if let Happening::ClearScored(clear) = entry.what {
                points = clear.points;
                counted = 0.0;
            }
        }
        let share_left = if points > 0 { 1.0 - animator.advance(&mut counted, COUNT_UP_MS) } else { 0.0 };
        let score = field.game.score.0.saturating_sub((points as f32 * share_left) as u64);
        *readouts = Readouts {
            main: main_figure(&field.game, score),
            side: side_figures(&field.game, &field.notes, place),
            extras: extras(&field.game),
            progress: progress(&field.game),
            last_points: points,
            counted,
        };
    }
}

fn main_figure(game: &Snapshot, score: u64) -> Option<Figure> {
    let left = |goal: u32, done| goal.saturating_sub(done).into();
    let mode = &game.terms.mode;
    Some(match (mode.goal_under(&game.rules), mode.ranking(), game.grade()) {
        (Goal::Rounds(_), ..) => return None,
        (Goal::Lines(lines), Ranking::Time, _) => (say!("figure-lines-left"), left(lines, game.stats.lines)),
        (Goal::GarbageRows(rows), ..) => (say!("figure-rows-left"), left(rows, game.stats.garbage_cleared)),
        (_, Ranking::Survival, _) => (say!("figure-time"), time(game.clock.ms, 1)),
        (_, Ranking::None, _) => (say!("figure-shapes"), game.stats.shapes.into()),
        (_, _, Some(grade)) => (say!("figure-grade"), Phrase::verbatim(grade)),
        _ => (say!("figure-score"), score.into()),
    })
}

fn side_figures(game: &Snapshot, notes: &Notes, place: &Place) -> Vec<Figure> {
    let Snapshot { stats, rules, .. } = game;
    let mode = &game.terms.mode;
    let ms = game.clock.ms;
    let clock = match mode.goal_under(rules) {
        Goal::Milliseconds(goal) => {
            (say!("figure-time-left"), time(goal.saturating_sub(ms), if place.is_narrow { 0 } else { 2 }))
        }
        _ if place.is_narrow && mode.ranking() != Ranking::Time => (say!("figure-time"), time(ms, 0)),
        _ => (say!("figure-time"), time(ms, 1)),
    };
    let lines = (say!("figure-lines"), stats.lines.into());
    let speed = (say!("figure-speed"), per_second(stats.shapes, ms));
    let keys = (say!("figure-keys"), ratio(stats.presses, stats.shapes as f32));

    let mut figures = match mode.ranking() {
        _ if mode.is_match() => {
            let [a_minute, a_shape, vs] = attack_figures(stats, ms);
            // A large figure's name stands beside it, where there is room for three letters.
            let speed = (say!("figure-pps"), speed.1);
            let a_shape = (say!("figure-app"), a_shape.1);
            let stored = rules.stored_attack(game.streak);
            let surge = (stored > 0).then(|| (say!("figure-surge"), stored.into()));
            return [vs, speed, a_minute, a_shape].into_iter().chain(surge).collect();
        }
        Ranking::None => vec![lines, (say!("figure-attack"), stats.attack.into()), keys],
        Ranking::Time => vec![clock, speed, keys],
        Ranking::Survival => vec![lines, (say!("figure-garbage"), stats.garbage_cleared.into()), speed, keys],
        Ranking::Score => {
            let mut figures = vec![clock, lines];
            if mode.levels != Levels::Steady {
                figures.push((say!("figure-level"), level(game)));
            }
            if rules.grades.is_some() {
                figures.push((say!("figure-score"), game.score.0.into()));
            }
            figures.extend(rules.figures.iter().map(|figure| figure.in_play(stats)));
            if rules.clears.is_some() {
                figures.extend([speed, keys]);
            }
            figures
        }
    };
    if let Some(percent) = notes.finesse {
        figures.push((say!("figure-finesse"), percentage(percent)));
    }
    figures
}

/// The attack figures, which a match has among its side figures.
fn extras(game: &Snapshot) -> Vec<Figure> {
    if game.terms.mode.is_match() || game.rules.clears.is_none() {
        return Vec::new();
    }
    attack_figures(&game.stats, game.clock.ms).into()
}

/// Where levels come in sections, with the end of this one.
fn level(game: &Snapshot) -> Phrase {
    match game.rules.level.by {
        LevelBy::Shapes => format!("{}/{}", game.level.0, game.rules.level.section_end(game.level.0)).into(),
        LevelBy::Score | LevelBy::Lines => game.level.0.into(),
    }
}

/// How much of a goal of lines these are.
pub(super) fn share_of_lines(game: &Snapshot, lines: u32) -> Option<f32> {
    let Goal::Lines(goal) = game.terms.mode.goal_under(&game.rules) else { return None };
    Some(lines as f32 / goal as f32)
}

fn progress(game: &Snapshot) -> Option<Progress> {
    let towards = |done: u32, goal: u32, measures| Progress {
        share: done as f32 / goal as f32,
        words: default(),
        measures,
    };
    let mode = &game.terms.mode;
    let earns_levels = mode.levels == Levels::Earned;
    match mode.goal_under(&game.rules) {
        Goal::Lines(goal) if !mode.is_sprint() => {
            let words = say!("field-lines-left", lines = goal.saturating_sub(game.stats.lines));
            Some(Progress { words, ..towards(game.stats.lines, goal, say!("figure-lines")) })
        }
        Goal::Lines(goal) => Some(towards(game.stats.lines, goal, say!("figure-lines-left"))),
        Goal::Milliseconds(goal) => Some(towards(game.clock.ms, goal, say!("figure-time-left"))),
        Goal::GarbageRows(goal) => Some(towards(game.stats.garbage_cleared, goal, say!("figure-rows-left"))),
        Goal::Level(goal) => {
            let next_grade = game.rules.grades.as_ref().and_then(|grades| grades.next_score(game.score.0));
            let words = next_grade.map(|score| say!("field-next-grade", score = score));
            Some(Progress {
                words: words.unwrap_or_default(),
                ..towards(game.level.0, goal, say!("figure-level"))
            })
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
        words: say!("field-to-level", left = left, level = next),
        measures: say!("figure-level"),
    }
}

/// The number that the countdown shows: it is divided in three, however long it is.
pub(super) fn countdown_number(game: &Snapshot) -> Option<u16> {
    let Phase::Countdown { ms: ms_left @ 1.. } = game.phase else { return None };
    let ms_a_number = game.rules.modes.countdown_ms.div_ceil(3).max(1);
    Some(ms_left.div_ceil(ms_a_number).min(3))
}
