//! The few things in a game that are most worth a look.

use std::cmp::Reverse;

use serde::Serialize;
use strum::Display;

use super::{Basis, Grade, Habit, Review, effect::clear_name, timing::seconds};
use crate::{
    rules::Clear,
    text::{Phrase, say},
};

const LEAST: usize = 3;
const MOST: usize = 5;
/// Faults that are closer than this are one mishap.
const SHAPES_APART: usize = 3;
/// So that a run of pauses leaves room for other things.
const MOST_OF_A_HABIT: usize = 2;
const SHORTEST_DELAY_MS: u32 = 300;

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum MomentKind {
    Blunder,
    Mistake,
    Inaccuracy,
    Pause,
    Slow,
    Finesse,
    Hold,
    Good,
}

impl MomentKind {
    fn of_fault(grade: Grade) -> Self {
        match grade {
            Grade::Blunder => Self::Blunder,
            Grade::Mistake => Self::Mistake,
            _ => Self::Inaccuracy,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Moment {
    pub shape: usize,
    pub kind: MomentKind,
    /// A few words, for a list.
    pub summary: Phrase,
    pub sentence: Phrase,
    /// For a moment of time.
    pub lost_ms: Option<u32>,
}

impl Review {
    /// Of the shapes judged so far: the costliest first, and last what went well.
    pub(crate) fn moments(&self) -> Vec<Moment> {
        let mut good = good_moments(self).into_iter().peekable();
        let room = MOST - usize::from(good.peek().is_some());
        let mut chosen: Vec<Moment> = Vec::new();
        let mut habits = Vec::new();
        for (_, habit, moment) in bad_moments(self) {
            let is_beside = |other: &Moment| {
                let are_placements = other.lost_ms.is_none() && moment.lost_ms.is_none();
                other.shape.abs_diff(moment.shape) < if are_placements { SHAPES_APART } else { 1 }
            };
            let is_repetitive = habits.iter().filter(|&&other| other == habit).count() >= MOST_OF_A_HABIT;
            if chosen.len() < room && !is_repetitive && !chosen.iter().any(is_beside) {
                habits.push(habit);
                chosen.push(moment);
            }
        }
        let wanted = LEAST.saturating_sub(chosen.len()).max(1);
        let good: Vec<_> = good
            .filter(|moment| chosen.iter().all(|other| other.shape != moment.shape))
            .take(wanted)
            .collect();
        chosen.extend(good);
        chosen
    }
}

/// Each fault and delay, with its loss and its habit, the costliest first.
fn bad_moments(review: &Review) -> Vec<(u32, Habit, Moment)> {
    let mut bad = Vec::new();
    for (shape, verdict) in review.faults() {
        let Some(reason) = &verdict.reason else { continue };
        let moment = Moment {
            shape,
            kind: MomentKind::of_fault(verdict.grade),
            summary: reason.habit().name(),
            sentence: reason.sentence.clone(),
            lost_ms: None,
        };
        bad.push((verdict.loss, reason.habit(), moment));
    }
    for delay in review.timing.delays.iter().filter(|delay| delay.ms >= SHORTEST_DELAY_MS) {
        let kind = match delay.habit {
            Habit::Pausing => MomentKind::Pause,
            Habit::SlowStretches => MomentKind::Slow,
            Habit::Finesse => MomentKind::Finesse,
            _ => MomentKind::Hold,
        };
        let summary = say!("time-lost", seconds = seconds(delay.ms), habit = delay.habit.name());
        let moment = Moment {
            shape: delay.shape,
            kind,
            summary,
            sentence: delay.sentence.clone(),
            lost_ms: Some(delay.ms),
        };
        bad.push((review.loss_of(delay.ms), delay.habit, moment));
    }
    bad.sort_by_key(|(loss, ..)| Reverse(*loss));
    bad
}

/// The sound placements, those that cleared most first.
fn good_moments(review: &Review) -> Vec<Moment> {
    let sound = review.verdicts().filter(|(_, verdict)| {
        verdict.grade <= Grade::Good && matches!(verdict.basis, Basis::Compared | Basis::Excused)
    });
    let mut sound: Vec<_> =
        sound.map(|(shape, verdict)| (shape, verdict.grade, review.decisions[shape].clear())).collect();
    sound.sort_by_key(|&(_, grade, clear)| (Reverse((clear.attack, clear.lines)), grade));
    let moment = |(shape, grade, clear): (usize, Grade, Clear)| {
        let played = review.decisions[shape].played;
        let name = played.kind.to_string();
        let (summary, sentence) = if clear.lines > 0 {
            let clear = clear_name(played.kind, &clear);
            (clear.clone(), say!("good-clear", shape = name, clear = clear))
        } else if grade == Grade::Best && review.verdict(shape)?.basis == Basis::Compared {
            (say!("good-summary"), say!("good-best", shape = name))
        } else {
            return None;
        };
        Some(Moment { shape, kind: MomentKind::Good, summary, sentence, lost_ms: None })
    };
    sound.into_iter().filter_map(moment).take(2 * MOST).collect()
}
