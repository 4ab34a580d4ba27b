//! A run of exercises: which comes next, how much help it gets, and what its result counts for.

use std::sync::Arc;

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};
use bevy_rand::prelude::{ChaCha8Rng, GlobalRng};
use rand_chacha::rand_core::Rng;
use strum::VariantArray;

use super::{
    Course, Drill, Feat, MOST_STARS, OPENER_LEARNT, Progress, StartDrill,
    mistakes::{Mistake, MistakeId},
};
use crate::{
    assets::{Lessons, Openers, exercises_changed},
    exercise::{Exercise, Lesson, Objective, Opener, Puzzle, PuzzleKind},
    input::{InputContext, InputContextAppExt},
    shell::{Activity, Frame, Notices, Screen},
    tasks,
    text::say,
};

/// A puzzle is chosen this far below the player's rating, so that about two in three are solved.
const EASE: u32 = 100;
/// A lesson loses a star with its first slip, and another after this many.
const SLIPS_FOR_TWO_STARS: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<ExerciseState>();
    app.set_input_context(ExerciseState::Trying, InputContext::Play);
    app.add_observer(start_drill);
    app.add_systems(OnEnter(ExerciseState::Preparing), prepare_next.run_if(resource_exists::<Session>));
    app.add_systems(OnExit(Screen::Exercise), end_session);
    app.add_systems(
        Update,
        (follow_edits.run_if(exercises_changed()), pose_when_ready)
            .in_set(Frame::Advance)
            .run_if(resource_exists::<Session>),
    );
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Exercise)]
pub(crate) enum ExerciseState {
    #[default]
    Preparing,
    /// The answer plays by itself.
    Watching,
    Trying,
    Judged,
}

pub(crate) enum Subject {
    Task(Lesson),
    Puzzle {
        kind: PuzzleKind,
        rating: u32,
    },
    Mistake(MistakeId, Box<Mistake>),
    /// With the names of the other openers that its first bag allows, and the player's level before it.
    Opener {
        opener: Opener,
        others: Vec<String>,
        level: u8,
    },
}

/// The exercise in hand, through all tries at it.
pub(crate) struct Posed {
    pub subject: Subject,
    pub exercise: Arc<Exercise>,
    misses: usize,
    /// Whether a hint or the answer has been asked for.
    was_helped: bool,
    /// Whether its first try succeeded without help, once that has ended.
    pub first_result: Option<bool>,
}

impl Posed {
    fn new(subject: Subject, exercise: Arc<Exercise>) -> Self {
        Self { subject, exercise, misses: 0, was_helped: false, first_result: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub(crate) enum Guidance {
    None,
    Outline,
    /// The outline, and the presses that lead there.
    Keys,
}

#[derive(Resource)]
pub(crate) struct Session {
    drill: Drill,
    pub back_to: Screen,
    /// How many exercises came before this one.
    pub round: usize,
    /// Misses, restarts and hints.
    pub slips: u32,
    /// Whether it is a lesson that already had a star.
    is_repeat: bool,
    pub posed: Option<Posed>,
    preparing: Option<Task<Option<Posed>>>,
}

impl Session {
    /// The help that is given unasked. In a lesson it fades from task to task, and a miss brings some back.
    pub(crate) fn guidance(&self) -> Guidance {
        let Some(posed) = &self.posed else { return Guidance::None };
        let level = match &posed.subject {
            _ if posed.was_helped => Guidance::Keys,
            Subject::Task(_) if self.round == 0 => Guidance::Keys,
            Subject::Task(lesson) if self.round + 1 < lesson.tasks.len() => Guidance::Outline,
            Subject::Task(_) => Guidance::None,
            &Subject::Opener { level, .. } if level + 1 < OPENER_LEARNT => return Guidance::Outline,
            _ => return Guidance::None,
        };
        let level =
            (level as usize + posed.misses).saturating_sub((self.is_repeat && !posed.was_helped).into());
        let needs_outline = matches!(&posed.exercise.objective, Objective::Reach(goal) if goal.outline);
        Guidance::VARIANTS[level.clamp(needs_outline.into(), Guidance::Keys as usize)]
    }

    /// How far the outline has faded, from 0 to 1.
    pub(crate) fn outline_faded(&self) -> f32 {
        match &self.posed {
            Some(Posed { subject: Subject::Opener { level, .. }, was_helped: false, .. }) => {
                1.0 - 0.3f32.powi((*level).into())
            }
            _ => 0.0,
        }
    }

    pub(crate) fn take_help(&mut self) {
        let costs = self.guidance() < Guidance::Keys;
        if let Some(posed) = &mut self.posed {
            posed.was_helped = true;
            self.slips += u32::from(costs);
        }
    }

    /// The stars that a lesson has earned, if this is its last task.
    pub(crate) fn stars(&self) -> Option<u8> {
        let Subject::Task(lesson) = &self.posed.as_ref()?.subject else { return None };
        let lost = u8::from(self.slips > 0) + u8::from(self.slips > SLIPS_FOR_TWO_STARS);
        (self.round + 1 == lesson.tasks.len()).then_some(MOST_STARS - lost)
    }

    /// Counts a try that has ended, and gives what is to be recorded of it.
    pub(super) fn end_try(&mut self, is_won: bool) -> Option<Feat> {
        self.slips += u32::from(!is_won);
        let stars = self.stars().filter(|_| is_won);
        let posed = self.posed.as_mut()?;
        posed.misses += usize::from(!is_won);
        let is_first = posed.first_result.is_none();
        let result = *posed.first_result.get_or_insert(is_won && !posed.was_helped);
        match &posed.subject {
            Subject::Task(lesson) => Some(Feat::Lesson { id: lesson.id.clone(), stars: stars? }),
            _ if !is_first => None,
            &Subject::Puzzle { kind, rating } => Some(Feat::Puzzle { kind, rating, solved: result }),
            Subject::Mistake(id, _) => Some(Feat::Retried { mistake: id.clone(), right: result }),
            Subject::Opener { opener, .. } => Some(Feat::Opener { id: opener.id.clone(), built: result }),
        }
    }

    pub(crate) fn start_over(&self, commands: &mut Commands) {
        commands.trigger(StartDrill { drill: self.drill.clone(), back_to: self.back_to });
    }

    /// After a lesson's last task comes the next lesson.
    pub(crate) fn go_on(&mut self, course: &Course, commands: &mut Commands) {
        match (self.stars(), course.next_lesson()) {
            (None, _) => {
                self.round += 1;
                commands.set_state(ExerciseState::Preparing);
            }
            (Some(_), Some(lesson)) => commands
                .trigger(StartDrill { drill: Drill::Lesson(lesson.id.clone()), back_to: self.back_to }),
            (Some(_), None) => commands.set_state(self.back_to),
        }
    }
}

fn start_drill(start: On<StartDrill>, progress: Res<Progress>, mut commands: Commands) {
    commands.insert_resource(Session {
        drill: start.drill.clone(),
        back_to: start.back_to,
        round: 0,
        slips: 0,
        is_repeat: matches!(&start.drill, Drill::Lesson(id) if progress.stars(id) > 0),
        posed: None,
        preparing: None,
    });
    commands.set_state_if_neq(Screen::Exercise);
    commands.set_state(ExerciseState::Preparing);
}

fn end_session(mut commands: Commands) {
    commands.remove_resource::<Session>();
}

fn prepare_next(
    mut session: ResMut<Session>,
    progress: Res<Progress>,
    lessons: Lessons,
    openers: Openers,
    mut rng: Single<&mut ChaCha8Rng, With<GlobalRng>>,
) {
    let round = session.round;
    let fresh_seed = rng.next_u64();
    session.preparing = Some(match &session.drill {
        Drill::Lesson(id) => {
            let pose = |lesson: &Lesson| {
                Some(Posed::new(Subject::Task(lesson.clone()), lesson.tasks.get(round)?.1.clone()))
            };
            tasks::spawn(std::future::ready(lessons.get(id).and_then(pose)))
        }
        Drill::Mistakes => {
            let pose = |&(id, mistake): &(&MistakeId, &Mistake)| {
                Some(Posed::new(Subject::Mistake(id.clone(), mistake.clone().into()), mistake.exercise()?))
            };
            tasks::spawn(std::future::ready(progress.mistakes_due().first().and_then(pose)))
        }
        Drill::Puzzles(kind) => {
            let kind =
                kind.unwrap_or(PuzzleKind::VARIANTS[progress.ratings.len() % PuzzleKind::VARIANTS.len()]);
            tasks::spawn(pose_puzzle(kind, progress.rating().saturating_sub(EASE), fresh_seed))
        }
        Drill::Opener { id, seed } => {
            let all = openers.all().into_iter().cloned().collect();
            let seed = seed.filter(|_| round == 0);
            tasks::spawn(pose_opener(id.clone(), all, progress.opener_level(id), seed, fresh_seed))
        }
    });
}

async fn pose_puzzle(kind: PuzzleKind, rating: u32, seed: u64) -> Option<Posed> {
    let Puzzle { exercise, rating } = Puzzle::near(kind, rating, seed).await;
    Some(Posed::new(Subject::Puzzle { kind, rating }, exercise))
}

async fn pose_opener(
    id: String,
    mut all: Vec<Opener>,
    level: u8,
    seed: Option<u64>,
    fresh_seed: u64,
) -> Option<Posed> {
    let opener = all.remove(all.iter().position(|opener| opener.id == id)?);
    let seed = match seed.filter(|&seed| opener.is_allowed_by_seed(seed)) {
        Some(seed) => seed,
        None => opener.deal(fresh_seed).await?,
    };
    let others =
        all.iter().filter(|other| other.is_allowed_by_seed(seed)).map(|other| other.name.clone()).collect();
    let exercise = Arc::new(opener.exercise(seed).await);
    Some(Posed::new(Subject::Opener { opener, others, level }, exercise))
}

fn pose_when_ready(
    mut session: ResMut<Session>,
    mut notices: ResMut<Notices>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    let Some(task) = &mut session.preparing else { return };
    activity.keep_awake();
    let Some(posed) = check_ready(task) else { return };
    session.preparing = None;
    let Some(posed) = posed else {
        notices.tell(if session.drill == Drill::Mistakes {
            say!("notice-none-due")
        } else {
            say!("notice-no-exercise")
        });
        return commands.set_state(session.back_to);
    };
    let shows_idea = matches!(posed.subject, Subject::Task(_)) && session.round == 0;
    session.posed = Some(posed);
    commands.set_state(if shows_idea { ExerciseState::Watching } else { ExerciseState::Trying });
}

/// A teacher who saves the lesson or the opener in hand sees it at once.
fn follow_edits(mut session: ResMut<Session>, lessons: Lessons, openers: Openers, mut commands: Commands) {
    let is_edited = match session.posed.as_ref().map(|posed| &posed.subject) {
        Some(Subject::Task(lesson)) => lessons.get(&lesson.id) != Some(lesson),
        Some(Subject::Opener { opener, .. }) => openers.get(&opener.id) != Some(opener),
        _ => false,
    };
    if !is_edited {
        return;
    }
    if let Drill::Lesson(id) = &session.drill {
        session.round = session.round.min(lessons.get(id).map_or(0, |lesson| lesson.tasks.len() - 1));
    }
    commands.set_state(ExerciseState::Preparing);
}
