//! What can be done between tries, and doing it.

use bevy::prelude::*;

use crate::{
    exercise::Standing,
    input::{MenuAction, MenuInput},
    shell::Frame,
    storage::Control,
    text::{Phrase, say},
    training::{Attempt, Course, ExerciseState, Feat, Session, Subject},
    ui::{Shortcut, widget::Tone},
};

pub(super) fn plugin(app: &mut App) {
    let is_up = resource_exists::<Session>.and_then(state_exists::<ExerciseState>);
    app.add_systems(Update, choose.in_set(Frame::Choose).run_if(is_up));
}

#[derive(Component, Clone, Copy, PartialEq, strum::VariantArray)]
pub(super) enum Choice {
    Try,
    Next,
    NextLesson,
    LessonAgain,
    TryAgain,
    Hint,
    Restart,
    Answer,
    Skip,
    Drop,
}

impl Choice {
    pub(super) fn button(self) -> (Tone, Phrase, Shortcut) {
        let confirm = Shortcut::Action(MenuAction::Confirm);
        match self {
            Self::Try => (Tone::Gold, say!("exercise-try"), confirm),
            Self::Next => (Tone::Gold, say!("retry-next"), confirm),
            Self::NextLesson => (Tone::Gold, say!("exercise-next-lesson"), confirm),
            Self::LessonAgain => {
                (Tone::Dark, say!("exercise-lesson-again"), Shortcut::Control(Control::Restart))
            }
            Self::TryAgain => (Tone::Gold, say!("exercise-again"), confirm),
            Self::Hint => (Tone::Dark, say!("hint-hint"), Shortcut::Control(Control::Hint)),
            Self::Restart => (Tone::Dark, say!("hint-restart"), Shortcut::Control(Control::Restart)),
            Self::Answer => (Tone::Dark, say!("exercise-answer"), Shortcut::Action(MenuAction::Review)),
            Self::Skip => (Tone::Dark, say!("hint-skip"), Shortcut::Action(MenuAction::Switch)),
            Self::Drop => (Tone::Dark, say!("exercise-drop"), Shortcut::Action(MenuAction::Remove)),
        }
    }

    pub(super) fn offered(state: ExerciseState, session: &Session, attempt: Option<&Attempt>) -> Vec<Self> {
        let Some((posed, attempt)) = session.posed.as_ref().zip(attempt) else { return Vec::new() };
        let is_lesson = matches!(posed.subject, Subject::Task(_));
        let mut choices = match state {
            ExerciseState::Preparing => return Vec::new(),
            ExerciseState::Trying => return vec![Self::Hint, Self::Restart],
            ExerciseState::Watching => vec![Self::Try],
            ExerciseState::Judged if attempt.standing != Standing::Won => vec![Self::TryAgain, Self::Answer],
            ExerciseState::Judged if session.stars().is_some() => vec![Self::NextLesson, Self::LessonAgain],
            ExerciseState::Judged if is_lesson => vec![Self::Next],
            ExerciseState::Judged => vec![Self::Next, Self::Answer],
        };
        if !is_lesson && !choices.contains(&Self::Next) {
            choices.push(Self::Skip);
        }
        if matches!(posed.subject, Subject::Mistake(..)) {
            choices.push(Self::Drop);
        }
        choices
    }
}

fn choose(
    input: MenuInput,
    state: Res<State<ExerciseState>>,
    attempt: Option<Res<Attempt>>,
    course: Course,
    mut session: ResMut<Session>,
    mut commands: Commands,
) {
    use MenuAction::{Back, Confirm, Pause, Remove, Restart, Review, Switch};
    let Some(action) = input.chosen(&[Confirm, Back, Pause, Review, Switch, Remove, Restart]) else { return };
    let offered = Choice::offered(**state, &session, attempt.as_deref());
    match offered.iter().find(|choice| choice.button().2 == Shortcut::Action(action)) {
        Some(Choice::Try | Choice::TryAgain) => commands.set_state(ExerciseState::Trying),
        Some(Choice::Next | Choice::NextLesson | Choice::Skip) => session.go_on(&course, &mut commands),
        Some(Choice::Answer) => {
            session.take_help();
            commands.set_state(ExerciseState::Watching);
        }
        Some(Choice::Drop) => {
            if let Some(Subject::Mistake(id, _)) = session.posed.as_ref().map(|posed| &posed.subject) {
                commands.trigger(Feat::Dropped(id.clone()));
            }
            session.go_on(&course, &mut commands);
        }
        _ if matches!(action, Back | Pause) => commands.set_state(session.back_to),
        _ if action == Restart && offered.contains(&Choice::LessonAgain) => session.start_over(&mut commands),
        _ if action == Restart && !offered.is_empty() => commands.set_state(ExerciseState::Trying),
        _ => {}
    }
}
