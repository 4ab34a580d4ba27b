//! Plays an exercise's answer by itself, a key at a time, again and again.

use bevy::prelude::*;

use super::{Attempt, ExerciseState, Press, Session, recipe};
use crate::{
    playfield::{Action, Input},
    rules::Handling,
    shell::{Activity, Frame, SceneCut},
    storage::Settings,
};

const HANDLING: Handling = Handling {
    das_ms: 160,
    arr_ms: 40,
    soft_drop_factor: 40,
    das_cut_ms: 0,
    drop_guard_ms: 0,
    fall_at_each_column: false,
};
/// The time before each shape's first press.
const LOOK_MS: u32 = 900;
/// From one press to the next.
const TAP_MS: u32 = 380;
const LONG_PRESS_MS: u32 = 700;
/// After the last shape.
const REST_MS: u32 = 1500;
/// A longer frame is a stall, and no time for a key to stay down in.
const LONGEST_FRAME_MS: u32 = 100;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(ExerciseState::Watching), begin_demonstration.run_if(resource_exists::<Session>));
    app.add_systems(OnExit(ExerciseState::Watching), end_demonstration);
    app.add_systems(Update, demonstrate.in_set(Frame::Advance).run_if(resource_exists::<Demonstration>));
}

#[derive(Resource, Default)]
pub(crate) struct Demonstration {
    /// Those of the falling shape, and how many of them have been made.
    pub presses: Vec<Press>,
    pub made: usize,
    /// How many shapes of the answer have been begun. It is one more than all of them once the answer is over.
    shapes: usize,
    down: Option<Action>,
    ms_to_wait: u32,
}

fn begin_demonstration(session: Res<Session>, mut commands: Commands) {
    let Some(posed) = &session.posed else { return };
    let mut attempt = Attempt::new(&posed.exercise);
    attempt.sandbox.playfield.push(Input::Handling(HANDLING));
    commands.insert_resource(attempt);
    commands.insert_resource(Demonstration::default());
    commands.write_message(SceneCut);
}

fn end_demonstration(mut commands: Commands) {
    commands.remove_resource::<Demonstration>();
}

fn demonstrate(
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut shown: ResMut<Demonstration>,
    mut attempt: ResMut<Attempt>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    let ms = (time.delta().as_millis() as u32).min(LONGEST_FRAME_MS);
    attempt.sandbox.playfield.run(ms);
    attempt.follow_sandbox();
    shown.ms_to_wait = shown.ms_to_wait.saturating_sub(ms);
    let exercise = attempt.trial.exercise.clone();
    let playfield = &mut attempt.sandbox.playfield;
    if shown.ms_to_wait > 0 {
        return activity.keep_awake();
    }
    if let Some(action) = shown.down.take() {
        playfield.push(Input::Release(action));
    }

    if let Some(&Press { action, is_long }) = shown.presses.get(shown.made) {
        playfield.push(Input::Press(action));
        shown.made += 1;
        shown.ms_to_wait = if is_long { LONG_PRESS_MS } else { TAP_MS };
        if is_long {
            shown.down = Some(action);
        } else {
            playfield.push(Input::Release(action));
        }
    } else if shown.shapes > exercise.answer.len() {
        if settings.reduce_motion {
            return;
        }
        commands.set_state(ExerciseState::Watching);
    } else if let game = playfield.snapshot()
        && game.falling.is_some()
    {
        let presses =
            exercise.answer.get(shown.shapes).map(|next| recipe(&exercise, &game, next)).unwrap_or_default();
        // It stops at a shape that it cannot place, with that shape's outline on the board.
        let (shapes, ms_to_wait) = if presses.is_empty() {
            (exercise.answer.len() + 1, REST_MS)
        } else {
            (shown.shapes + 1, LOOK_MS)
        };
        *shown = Demonstration { presses, shapes, ms_to_wait, ..default() };
    }
    activity.keep_awake();
}
