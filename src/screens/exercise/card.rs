//! What the card beside the field says.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    assets::Palette,
    exercise::Standing,
    playfield::Snapshot,
    screens::common::progress::rating_change,
    text::{Phrase, say},
    training::{
        Attempt, Course, Demonstration, ExerciseState, Guidance, OPENER_LEARNT, Press, Session, Subject,
        recipe,
    },
    ui::figures::dotted,
};

/// More names would crowd the card. The list of openers has them all.
const MOST_OTHERS: usize = 3;

pub(super) struct Card {
    pub title: Phrase,
    pub caption: Phrase,
    pub heading: Phrase,
    pub heading_colour: Palette,
    pub words: Phrase,
    pub remark: Option<Phrase>,
    pub checklist: Vec<(Phrase, bool)>,
    pub presses: Presses,
    pub stars: Option<u8>,
}

#[derive(Component, Default, PartialEq)]
pub(super) struct Presses {
    pub all: Vec<Press>,
    /// How many of them a demonstration has made.
    pub made: usize,
}

#[derive(SystemParam)]
pub(super) struct CurrentExercise<'w> {
    pub state: Res<'w, State<ExerciseState>>,
    pub session: Res<'w, Session>,
    pub attempt: Res<'w, Attempt>,
    demonstration: Option<Res<'w, Demonstration>>,
    course: Course<'w>,
}

impl CurrentExercise<'_> {
    /// There is none while the next exercise is being prepared.
    pub(super) fn card(&self) -> Option<Card> {
        let posed = self.session.posed.as_ref()?;
        let mut card = self.as_posed(&posed.subject);
        match (**self.state, &self.attempt.standing) {
            (ExerciseState::Preparing, _) => return None,
            (ExerciseState::Watching, _) => self.watch(&mut card, &posed.subject),
            (ExerciseState::Trying, _) | (_, Standing::Open) => self.guide(&mut card),
            (ExerciseState::Judged, Standing::Missed(miss)) => {
                card.heading = say!("exercise-missed");
                card.heading_colour = Palette::Warning;
                card.words = miss.in_words();
                card.remark = self.result(&posed.subject);
            }
            (ExerciseState::Judged, Standing::Won) => {
                let is_lesson = matches!(posed.subject, Subject::Task(_));
                card.stars = self.session.stars();
                card.heading =
                    if card.stars.is_some() { say!("exercise-lesson-done") } else { say!("exercise-won") };
                card.heading_colour = Palette::Good;
                card.words = if card.stars.is_some() {
                    say!("exercise-slips", slips = self.session.slips)
                } else if is_lesson {
                    say!("exercise-on")
                } else if posed.first_result == Some(false) {
                    say!("exercise-second-try")
                } else if card.checklist.iter().any(|(_, is_done)| !is_done) {
                    say!("exercise-bags-end")
                } else {
                    say!("exercise-first-try")
                };
                card.remark = self.result(&posed.subject);
                if is_lesson {
                    for (_, is_done) in &mut card.checklist {
                        *is_done = true;
                    }
                }
            }
        }
        Some(card)
    }

    fn as_posed(&self, subject: &Subject) -> Card {
        let progress = &self.course.progress;
        let round = self.session.round;
        let (title, caption, heading, words) = match subject {
            Subject::Task(lesson) => (
                lesson.title(),
                self.course.place_of(lesson),
                say!("exercise-task", task = round + 1, tasks = lesson.tasks.len()),
                lesson.task_words(round).unwrap_or_default(),
            ),
            &Subject::Puzzle { kind, rating } => (
                kind.name(),
                dotted(
                    say!("next-rating", rating = progress.rating()),
                    say!("exercise-rated", rating = rating),
                ),
                say!("exercise-puzzle", number = round + 1),
                say!("exercise-any-way"),
            ),
            Subject::Mistake(_, mistake) => (
                say!("train-mistakes"),
                say!("next-due", due = progress.mistakes_due().len()),
                say!("retry-find"),
                say!("exercise-mistake", habit = mistake.habit.name()),
            ),
            Subject::Opener { opener, level, .. } => (
                Phrase::name(&opener.name),
                say!("exercise-level", level = *level, levels = OPENER_LEARNT),
                say!("exercise-build"),
                if self.session.guidance() == Guidance::None {
                    say!("exercise-by-heart")
                } else {
                    say!("exercise-outlines")
                },
            ),
        };
        let checklist = self.attempt.trial.checklist();
        Card {
            title,
            caption,
            heading,
            heading_colour: Palette::Text,
            words,
            remark: None,
            checklist,
            presses: default(),
            stars: None,
        }
    }

    fn watch(&self, card: &mut Card, subject: &Subject) {
        if let Subject::Task(lesson) = subject
            && self.session.round == 0
        {
            card.heading = say!("exercise-watch");
            card.words = lesson.idea();
        } else {
            card.heading = say!("exercise-an-answer");
            card.words = say!("exercise-one-way");
        }
        card.checklist.clear();
        if let Some(shown) = &self.demonstration {
            card.presses = Presses { all: shown.presses.clone(), made: shown.made };
        }
    }

    fn guide(&self, card: &mut Card) {
        let Attempt { trial, guide, prospect, sandbox, .. } = &*self.attempt;
        let game = sandbox.playfield.snapshot();
        let mut is_astray = false;
        if let Some(falling) = game.falling.0
            && self.session.guidance() == Guidance::Keys
        {
            let next = guide.first().filter(|next| next.kind == falling.kind || !game.hold.used);
            card.presses.all = next.map(|next| recipe(&trial.exercise, &game, next)).unwrap_or_default();
            is_astray = card.presses.all.is_empty() && !self.attempt.is_looking_for_a_way();
        }
        card.remark = match (prospect, trial.shapes_left()) {
            (Some(prospect), _) => Some(prospect.in_words()),
            _ if is_astray => Some(say!("exercise-astray")),
            (None, Some(shapes)) => Some(say!("exercise-shapes-left", shapes = shapes)),
            (None, None) => self.other_openers(&game),
        };
    }

    fn other_openers(&self, game: &Snapshot) -> Option<Phrase> {
        let Subject::Opener { others, .. } = &self.session.posed.as_ref()?.subject else { return None };
        let names = others.iter().take(MOST_OTHERS).map(|name| Phrase::name(name)).reduce(dotted)?;
        (game.stats.shapes < 7)
            .then(|| say!("exercise-others", names = names, more = others.len().saturating_sub(MOST_OTHERS)))
    }

    /// What the first try has counted for.
    fn result(&self, subject: &Subject) -> Option<Phrase> {
        let progress = &self.course.progress;
        Some(match subject {
            Subject::Task(_) => return None,
            Subject::Puzzle { .. } => {
                let &[before, now] = progress.all_ratings().last_chunk()?;
                dotted(say!("next-rating", rating = now), rating_change(before, now))
            }
            Subject::Mistake(id, _) => match progress.rest_of(id) {
                None => say!("exercise-learnt"),
                Some(rest) if rest.as_hours() == 0 => {
                    say!("exercise-back-soon", minutes = rest.as_mins() as u64)
                }
                Some(rest) => say!("exercise-back-later", days = (rest.as_hours() as u64).div_ceil(24)),
            },
            Subject::Opener { opener, level, .. } if progress.opener_level(&opener.id) == *level => {
                return None;
            }
            Subject::Opener { opener, .. } => {
                say!("exercise-level", level = progress.opener_level(&opener.id), levels = OPENER_LEARNT)
            }
        })
    }
}
