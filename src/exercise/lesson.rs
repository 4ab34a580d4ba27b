//! A lesson, as a file in `lessons/` gives it.

use std::{ops::Deref, path::Path, sync::Arc};

use serde::Deserialize;
use strum::{Display, VariantArray};

use super::{
    Drawn, Exercise, Goal, Habit, Objective, Standing, Trial,
    file::{check_words, id_of},
    land_on,
};
use crate::{
    bot::{Hold, keys_without_hovering},
    fumen::Fumen,
    rules::{RuleSet, ShapeKind},
    text::{BadValue, FileError, Phrase, TomlFile, any_case, each_in_any_case},
};

const MOST_TASKS: usize = 12;
const MOST_SHAPES: usize = 40;

/// A stretch of the course.
#[derive(Clone, Copy, Debug, Display, VariantArray, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Chapter {
    Moving,
    Stacking,
    Finesse,
    Digging,
    Spins,
    Attack,
    Openers,
    Perfect,
}

impl Chapter {
    pub(crate) fn name(self) -> Phrase {
        Phrase::one_of("chapter", self)
    }
}

/// It has been proven that each of its tasks can be solved. Cloning it is cheap.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lesson(Arc<LessonValues>);

#[derive(Debug, PartialEq)]
pub(crate) struct LessonValues {
    /// Its file's name.
    pub id: String,
    pub name: String,
    pub chapter: Chapter,
    pub order: u16,
    /// What is said while the first task's answer is shown.
    idea: String,
    /// The faults that it mends.
    pub habits: Vec<Habit>,
    /// What is said of each, and the task itself. There is at least one.
    pub tasks: Vec<(String, Arc<Exercise>)>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    version: u32,
    name: String,
    #[serde(deserialize_with = "any_case")]
    stage: Chapter,
    order: Option<u16>,
    idea: String,
    #[serde(default, deserialize_with = "each_in_any_case")]
    habits: Vec<Habit>,
    tasks: Vec<TaskFile>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TaskFile {
    say: String,
    fumen: String,
    goal: Goal,
    queue: Option<String>,
    #[serde(default)]
    hold: bool,
    #[serde(default)]
    incoming: u8,
}

impl Lesson {
    /// Parses a file, and plays each of its answers through. The last part of `path` gives its id.
    pub(crate) fn from_toml(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let file = TomlFile::new(path, bytes);
        Self::checked(id_of(path), file.parse()?).map_err(|bad| file.blame(&bad))
    }

    pub(crate) fn title(&self) -> Phrase {
        Phrase::from_file(format!("lesson-{}-name", self.id), &self.name)
    }

    pub(crate) fn idea(&self) -> Phrase {
        Phrase::from_file(format!("lesson-{}-idea", self.id), &self.idea)
    }

    pub(crate) fn task_words(&self, index: usize) -> Option<Phrase> {
        let (words, _) = self.tasks.get(index)?;
        Some(Phrase::from_file(format!("lesson-{}-task-{}", self.id, index + 1), words))
    }

    fn checked(id: String, file: LessonFile) -> Result<Self, BadValue> {
        let LessonFile { version, name, stage, order, idea, habits, tasks: written } = file;
        BadValue::unless_version(version, 1)?;
        check_words("name", &name, 32)?;
        check_words("idea", &idea, 280)?;
        let count = format_args!("must have from 1 to {MOST_TASKS} tasks");
        BadValue::unless((1..=MOST_TASKS).contains(&written.len()), "tasks", count)?;
        let mut tasks = Vec::new();
        for (index, task) in written.into_iter().enumerate() {
            let exercise = task
                .exercise()
                .map_err(|bad| BadValue::new(&format!("tasks.{index}.{}", bad.key), bad.cause))?;
            tasks.push((task.say, exercise));
        }
        let order = order.unwrap_or(u16::MAX);
        Ok(Self(Arc::new(LessonValues { id, name, chapter: stage, order, idea, habits, tasks })))
    }
}

impl Deref for Lesson {
    type Target = LessonValues;

    fn deref(&self) -> &LessonValues {
        &self.0
    }
}

impl TaskFile {
    fn exercise(&self) -> Result<Arc<Exercise>, BadValue> {
        check_words("say", &self.say, 200)?;
        BadValue::within("incoming", self.incoming, 0..=20)?;
        BadValue::unless(
            self.goal != Goal::default(),
            "goal",
            "asks for nothing: write one such as { lines = 2 }",
        )?;
        BadValue::unless(
            self.incoming > 0 || !self.goal.cancel,
            "goal",
            "has `cancel`, and there is no `incoming`",
        )?;

        let wrong = |cause: String| BadValue::new("fumen", format!("is wrong: {cause}"));
        let Fumen { pages, damage } = Fumen::read(&self.fumen).map_err(|error| wrong(error.to_string()))?;
        if let Some(error) = damage {
            return Err(wrong(error.to_string()));
        }
        let board = pages[0].position.check(&RuleSet::modern()).map_err(|bad| wrong(bad.to_string()))?;
        let drawn = pages.iter().filter_map(|page| page.placement);
        let answer: Vec<_> = drawn.map(|(shape, cells)| Drawn { shape, cells }).collect();
        let count =
            format_args!("must give the answer, a shape on each page, with from 1 to {MOST_SHAPES} shapes");
        BadValue::unless((1..=MOST_SHAPES).contains(&answer.len()), "fumen", count)?;

        let exercise = Exercise {
            hold: if self.hold { Hold::Ready(None) } else { Hold::Off },
            incoming: self.incoming,
            ..Exercise::new(board, self.shapes(&answer)?, Objective::Reach(self.goal))
        };
        let exercise = Arc::new(exercise.answered_by(&answer).map_err(wrong)?);
        prove(&exercise)
            .map_err(|cause| BadValue::new("goal", format!("is not reached by the answer: {cause}")))?;
        Ok(exercise)
    }

    fn shapes(&self, answer: &[Drawn]) -> Result<Vec<ShapeKind>, BadValue> {
        let mut queue: Vec<_> = match &self.queue {
            None => answer.iter().map(|drawn| drawn.shape).collect(),
            Some(letters) => {
                let letters = letters.chars().filter(|&letter| !letter.is_whitespace() && letter != ',');
                let shapes =
                    letters.take(MOST_SHAPES + 1).map(ShapeKind::from_letter).collect::<Result<_, _>>();
                shapes.map_err(|cause| BadValue::new("queue", format!("is wrong: {cause}")))?
            }
        };
        let too_short = format_args!("is shorter than the answer's {} shapes", answer.len());
        BadValue::unless(queue.len() >= answer.len(), "queue", too_short)?;
        // The last shape can only come out of hold in exchange for another. One of its own kind adds no choice.
        if self.hold && queue.len() == answer.len() {
            queue.extend(answer.last().map(|drawn| drawn.shape));
        }
        Ok(queue)
    }
}

fn prove(exercise: &Arc<Exercise>) -> Result<(), String> {
    let mut trial = Trial::new(exercise.clone());
    let mut board = exercise.board.clone();
    for (number, &placement) in (1..).zip(&exercise.answer) {
        if keys_without_hovering(&board, &placement).is_none() {
            return Err(format!("shape {number} would have to stop in mid-air on its way down"));
        }
        land_on(&mut board, &placement);
        match trial.land(placement) {
            Standing::Open => {}
            Standing::Won => break,
            Standing::Missed(miss) => return Err(format!("after shape {number}, \"{}\"", miss.in_words())),
        }
    }
    Ok(())
}
