//! Where the player stands: stars, the puzzle rating, openers, and the mistakes that are to come back.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use jiff::{SignedDuration, Timestamp};

use super::{
    Feat,
    mistakes::{Mistake, MistakeId},
};
use crate::exercise::Habit;

pub(crate) const MOST_STARS: u8 = 3;
/// An opener is learnt at this level. Each success adds one, and each failure takes one away.
pub(crate) const OPENER_LEARNT: u8 = 4;
const FIRST_RATING: u32 = 700;
/// This many puzzles move the rating by the early swing.
const FIRST_PUZZLES: usize = 10;
/// The most that one puzzle moves the rating.
const EARLY_SWING: f64 = 160.0;
const LATER_SWING: f64 = 40.0;
/// How long a mistake stays away, by its right answers in a row. After one more it is gone.
const RESTS: [SignedDuration; 4] = [
    SignedDuration::from_mins(10),
    SignedDuration::from_hours(20),
    SignedDuration::from_hours(3 * 24 - 4),
    SignedDuration::from_hours(7 * 24 - 4),
];
const HABITS_LOOKED_AT: usize = 3;

#[derive(Resource, Default)]
pub(crate) struct Progress {
    /// By the lesson's id.
    stars: BTreeMap<String, u8>,
    pub(super) last_lesson: Option<String>,
    /// All the stars that there were after each lesson.
    pub star_totals: Vec<u32>,
    /// After each puzzle.
    pub ratings: Vec<(Timestamp, u32)>,
    openers: BTreeMap<String, u8>,
    mistakes: BTreeMap<MistakeId, Kept>,
    /// By the game, how many of its shapes have been reviewed.
    pub(super) reviewed: BTreeMap<String, usize>,
    /// The costliest of each review.
    habits: Vec<Habit>,
    pub(super) puzzles_since_review: usize,
    pub(super) names: BTreeSet<String>,
}

struct Kept {
    mistake: Mistake,
    right_in_a_row: usize,
    /// There is none once it has been learnt or dropped.
    due: Option<Timestamp>,
}

impl Progress {
    /// Whether the player has claimed a side of this name in an imported game.
    pub(crate) fn goes_by(&self, name: &str) -> bool {
        self.names.contains(name)
    }

    pub(super) fn add(&mut self, at: Timestamp, feat: Feat) {
        match feat {
            Feat::Lesson { id, stars } => {
                let best = self.stars.entry(id.clone()).or_default();
                let gained = stars.min(MOST_STARS).saturating_sub(*best);
                *best += gained;
                self.star_totals.push(self.star_totals.last().unwrap_or(&0) + u32::from(gained));
                self.last_lesson = Some(id);
            }
            Feat::Puzzle { rating, solved, .. } => {
                self.ratings.push((at, self.rating_after(rating, solved)));
                self.puzzles_since_review += 1;
            }
            Feat::Opener { id, built } => {
                let level = self.openers.entry(id).or_default();
                *level = if built { (*level + 1).min(OPENER_LEARNT) } else { level.saturating_sub(1) };
            }
            Feat::Review { game, shapes, habit, mistakes } => {
                for mistake in mistakes.into_iter().filter(|mistake| mistake.exercise().is_some()) {
                    let id = MistakeId { game: game.clone(), shape: mistake.shape };
                    self.mistakes.entry(id).or_insert(Kept { mistake, right_in_a_row: 0, due: Some(at) });
                }
                self.reviewed.insert(game, shapes);
                self.habits.extend(habit);
                self.puzzles_since_review = 0;
            }
            Feat::Retried { mistake, right } => {
                if let Some(kept) = self.mistakes.get_mut(&mistake) {
                    kept.right_in_a_row = if right { kept.right_in_a_row + 1 } else { 0 };
                    kept.due = RESTS.get(kept.right_in_a_row).and_then(|&rest| at.checked_add(rest).ok());
                }
            }
            Feat::Dropped(mistake) => {
                if let Some(kept) = self.mistakes.get_mut(&mistake) {
                    kept.due = None;
                }
            }
            Feat::Name(name) => {
                self.names.insert(name);
            }
            Feat::DamageNoted(_) => {}
        }
    }

    pub(crate) fn stars(&self, lesson: &str) -> u8 {
        self.stars.get(lesson).copied().unwrap_or(0)
    }

    pub(crate) fn opener_level(&self, opener: &str) -> u8 {
        self.openers.get(opener).copied().unwrap_or(0)
    }

    pub(crate) fn rating(&self) -> u32 {
        self.rating_at(Timestamp::MAX)
    }

    pub(crate) fn rating_at(&self, time: Timestamp) -> u32 {
        self.ratings.iter().rfind(|&&(at, _)| at <= time).map_or(FIRST_RATING, |&(_, rating)| rating)
    }

    /// From before the first puzzle on.
    pub(crate) fn all_ratings(&self) -> Vec<u32> {
        [FIRST_RATING].into_iter().chain(self.ratings.iter().map(|&(_, rating)| rating)).collect()
    }

    /// By Elo's rule.
    fn rating_after(&self, puzzles_rating: u32, is_solved: bool) -> u32 {
        let own = f64::from(self.rating());
        let expected = 1.0 / (1.0 + 10f64.powf((f64::from(puzzles_rating) - own) / 400.0));
        let swing = if self.ratings.len() < FIRST_PUZZLES { EARLY_SWING } else { LATER_SWING };
        (own + swing * (f64::from(u8::from(is_solved)) - expected)).round() as u32
    }

    /// Those that are due now, the longest due first.
    pub(crate) fn mistakes_due(&self) -> Vec<(&MistakeId, &Mistake)> {
        let now = Timestamp::now();
        let mut due: Vec<_> =
            self.mistakes.iter().filter(|(_, kept)| kept.due.is_some_and(|due| due <= now)).collect();
        due.sort_by_key(|(_, kept)| kept.due);
        due.into_iter().map(|(id, kept)| (id, &kept.mistake)).collect()
    }

    /// Due now or later.
    pub(crate) fn mistakes_kept(&self) -> usize {
        self.mistakes.values().filter(|kept| kept.due.is_some()).count()
    }

    /// How long it is until a mistake comes back, if it does.
    pub(crate) fn rest_of(&self, mistake: &MistakeId) -> Option<SignedDuration> {
        RESTS.get(self.mistakes.get(mistake).filter(|kept| kept.due.is_some())?.right_in_a_row).copied()
    }

    /// The one that cost most in most of the last reviews, and among equals the latest.
    pub(super) fn habit(&self) -> Option<Habit> {
        let latest = &self.habits[self.habits.len().saturating_sub(HABITS_LOOKED_AT)..];
        latest.iter().copied().max_by_key(|habit| latest.iter().filter(|&other| other == habit).count())
    }
}
