//! The course, and the one thing to do next.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Drill, Progress};
use crate::{
    assets::Lessons,
    exercise::{Chapter, Habit, Lesson, PuzzleKind},
    text::{Phrase, say},
};

/// A lesson with fewer stars is offered again while its habit lasts.
const STARS_TO_PASS: u8 = 2;
const PUZZLES_A_REVIEW: usize = 5;

pub(crate) struct NextStep {
    pub drill: Drill,
    pub title: Phrase,
    pub reason: Phrase,
}

#[derive(SystemParam)]
pub(crate) struct Course<'w> {
    pub lessons: Lessons<'w>,
    pub progress: Res<'w, Progress>,
}

impl Course<'_> {
    pub(crate) fn lessons_of(&self, chapter: Chapter) -> Vec<&Lesson> {
        self.lessons.all().into_iter().filter(|lesson| lesson.chapter == chapter).collect()
    }

    /// Those earned in all the lessons, and the most that there are.
    pub(crate) fn stars(&self) -> (usize, usize) {
        let lessons = self.lessons.all();
        let earned = lessons.iter().map(|lesson| usize::from(self.progress.stars(&lesson.id))).sum();
        (earned, lessons.len() * usize::from(super::MOST_STARS))
    }

    /// Such as "Digging · lesson 3 of 5".
    pub(crate) fn place_of(&self, lesson: &Lesson) -> Phrase {
        let lessons = self.lessons_of(lesson.chapter);
        let number = lessons.iter().position(|other| other.id == lesson.id).unwrap_or(0) + 1;
        say!("train-place", stage = lesson.chapter.name(), lesson = number, lessons = lessons.len())
    }

    /// The first that has no star, going on from the one that was done last.
    pub(crate) fn next_lesson(&self) -> Option<&Lesson> {
        let mut lessons = self.lessons.all();
        let last = lessons.iter().position(|lesson| Some(&lesson.id) == self.progress.last_lesson.as_ref());
        lessons.rotate_left(last.unwrap_or(0));
        lessons.into_iter().find(|lesson| self.progress.stars(&lesson.id) == 0)
    }

    pub(crate) fn next_step(&self) -> NextStep {
        let to_lesson = |lesson: &Lesson, reason| NextStep {
            drill: Drill::Lesson(lesson.id.clone()),
            title: lesson.title(),
            reason,
        };
        let habit = self.progress.habit();
        let mends = |habit: Habit| say!("next-habit", habit = habit.name());
        if let Some(habit) = habit
            && let Some(lesson) = self.lesson_against(habit)
        {
            return to_lesson(lesson, mends(habit));
        }
        if let due @ 1.. = self.progress.mistakes_due().len() {
            return NextStep {
                drill: Drill::Mistakes,
                title: say!("train-mistakes"),
                reason: say!("next-due", due = due),
            };
        }
        if let Some(habit) = habit
            && self.progress.puzzles_since_review < PUZZLES_A_REVIEW
            && self.knows_the_keys()
        {
            let kind = puzzles_against(habit);
            return NextStep { drill: Drill::Puzzles(Some(kind)), title: kind.name(), reason: mends(habit) };
        }
        match self.next_lesson() {
            Some(lesson) => to_lesson(lesson, self.place_of(lesson)),
            None => NextStep {
                drill: Drill::Puzzles(None),
                title: say!("train-puzzles"),
                reason: say!("next-rating", rating = self.progress.rating()),
            },
        }
    }

    /// Someone who does need not be shown the keys.
    fn plays_online(&self) -> bool {
        !self.progress.names.is_empty()
    }

    fn knows_the_keys(&self) -> bool {
        let basics = self.lessons_of(Chapter::Moving);
        self.plays_online() || basics.iter().all(|lesson| self.progress.stars(&lesson.id) > 0)
    }

    fn lesson_against(&self, habit: Habit) -> Option<&Lesson> {
        let is_due = |lesson: &&Lesson| {
            let is_too_basic = self.plays_online() && lesson.chapter == Chapter::Moving;
            lesson.habits.contains(&habit) && self.progress.stars(&lesson.id) < STARS_TO_PASS && !is_too_basic
        };
        self.lessons.all().into_iter().find(is_due)
    }
}

fn puzzles_against(habit: Habit) -> PuzzleKind {
    match habit {
        Habit::BlockingSlots | Habit::SpendingT | Habit::SmallClears => PuzzleKind::Spin,
        Habit::CoveringHoles | Habit::BuryingHoles | Habit::MissingClears | Habit::Height => PuzzleKind::Dig,
        // These train seeing how the next shapes fit together.
        _ => PuzzleKind::Perfect,
    }
}
