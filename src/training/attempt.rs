//! One try at the exercise in hand: a playfield of its own, and the judging of each shape that lands there.

use std::{mem, sync::Arc};

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use super::{ExerciseState, Session};
use crate::{
    assets::{Cue, Sound},
    bot::{Placement, solver::Problem},
    coach::{fewest_strokes, press_cost},
    exercise::{Exercise, Miss, Standing, Trial},
    input::{Edges, HeldControls},
    play::{Prospect, Sandbox},
    playfield::{Entry, Happening, Input, Phase, ShapeLanded},
    rules::RuleSet,
    shell::{Activity, Frame, SceneCut, Screen},
    storage::{Control, Settings},
    tasks,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(ExerciseState::Trying), begin_try.run_if(resource_exists::<Session>));
    app.add_systems(OnExit(Screen::Exercise), remove_attempt);
    app.add_systems(
        Update,
        (
            (play, end_try).chain().run_if(in_state(ExerciseState::Trying)),
            let_rows_clear.run_if(in_state(ExerciseState::Judged)),
        )
            .in_set(Frame::Advance)
            .run_if(resource_exists::<Attempt>.and_then(resource_exists::<Session>)),
    );
}

#[derive(Resource)]
pub(crate) struct Attempt {
    pub sandbox: Sandbox,
    /// What has happened in the sandbox and has yet to be shown.
    pub journal: Vec<Entry>,
    pub trial: Trial,
    pub standing: Standing,
    /// The next shapes of some answer, if one is known.
    pub guide: Vec<Placement>,
    /// The guide before the last shape landed.
    pub earlier_guide: Vec<Placement>,
    guiding: Option<Task<Result<Vec<Placement>, Standing>>>,
    /// Once an opener has come to its perfect clear.
    pub prospect: Option<Prospect>,
    /// The shifts and turns of the falling shape so far.
    presses: usize,
}

impl Attempt {
    pub(super) fn new(exercise: &Arc<Exercise>) -> Self {
        let mut sandbox = Sandbox::new(&exercise.setup());
        if exercise.incoming > 0 {
            sandbox.playfield.push(Input::Garbage(exercise.incoming));
            sandbox.playfield.run(RuleSet::modern().garbage.delay_ms.into());
        }
        Self {
            sandbox,
            journal: Vec::new(),
            trial: Trial::new(exercise.clone()),
            standing: Standing::Open,
            guide: exercise.answer.clone(),
            earlier_guide: Vec::new(),
            guiding: None,
            prospect: None,
            presses: 0,
        }
    }

    pub(crate) fn is_looking_for_a_way(&self) -> bool {
        self.guiding.is_some()
    }

    pub(crate) fn counts_presses(&self) -> bool {
        self.trial.exercise.counts_presses()
    }

    /// Judges what has happened in the sandbox since the last call.
    pub(super) fn follow_sandbox(&mut self) {
        for entry in self.sandbox.playfield.take_journal() {
            match &entry.what {
                Happening::Input(input) => self.presses += input.pressed().map_or(0, press_cost),
                Happening::ShapeSpawned(_) => self.presses = 0,
                Happening::ShapeLanded(landed) if self.standing == Standing::Open => self.judge(landed),
                _ => {}
            }
            self.journal.push(entry);
        }
    }

    fn judge(&mut self, landed: &ShapeLanded) {
        let Some(placement) = Placement::of(&landed.shape, landed.spin) else { return };
        self.standing = self.trial.land(placement);
        let fewest = fewest_strokes(&RuleSet::modern(), placement.kind, placement.cells());
        let is_wasteful = self.counts_presses()
            && !landed.tucked
            && fewest.is_some_and(|strokes| self.presses > strokes.len());
        if is_wasteful && !matches!(self.standing, Standing::Missed(_)) {
            self.standing = Standing::Missed(Miss::TooManyPresses);
        }
        self.prospect = None;
        self.earlier_guide = mem::replace(&mut self.guide, self.trial.rest_of_answer().into());
        let is_lost = self.guide.is_empty() && self.standing == Standing::Open;
        self.guiding = is_lost.then(|| tasks::spawn(self.trial.clone().way_on()));
    }

    fn look_ahead(&mut self) {
        if let Some(way_on) = self.guiding.as_mut().and_then(check_ready) {
            self.guiding = None;
            match way_on {
                Ok(guide) => self.guide = guide,
                Err(standing) => self.standing = standing,
            }
        }
        let game = self.sandbox.playfield.snapshot();
        if self.trial.is_at_perfect_clear() && game.falling.is_some() {
            let shapes = self.trial.shapes_left_in_bag();
            self.prospect
                .get_or_insert_with(|| Prospect::of(&game, |now| Problem::all_within(now.stack, shapes)))
                .update();
        }
        if game.phase.is_over() && self.standing == Standing::Open {
            self.standing = Standing::Missed(Miss::TooHigh);
        }
    }
}

fn begin_try(session: Res<Session>, held: HeldControls, mut commands: Commands) {
    let Some(posed) = &session.posed else { return };
    let mut attempt = Attempt::new(&posed.exercise);
    attempt.sandbox.take_keys(&held);
    commands.insert_resource(attempt);
    commands.write_message(SceneCut);
}

fn remove_attempt(mut commands: Commands) {
    commands.remove_resource::<Attempt>();
}

fn play(
    edges: Res<Edges>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    mut session: ResMut<Session>,
    mut attempt: ResMut<Attempt>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    activity.keep_awake();
    attempt.sandbox.play(&edges, settings.handling, time.elapsed());
    attempt.follow_sandbox();
    attempt.look_ahead();
    if edges.was_pressed(Control::Hint) {
        session.take_help();
        if let Some(prospect) = &mut attempt.prospect {
            prospect.step();
        }
    }
    if attempt.standing != Standing::Open {
        return;
    }
    if edges.was_pressed(Control::Pause) {
        commands.set_state(session.back_to);
    } else if edges.was_pressed(Control::Restart) || edges.was_pressed(Control::Undo) {
        // Starting again is giving up, once a shape is down.
        if !attempt.trial.placed.is_empty()
            && let Some(feat) = session.end_try(false)
        {
            commands.trigger(feat);
        }
        commands.set_state(ExerciseState::Trying);
    }
}

fn end_try(
    attempt: Res<Attempt>,
    mut session: ResMut<Session>,
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) {
    if attempt.standing == Standing::Open {
        return;
    }
    let is_won = attempt.standing == Standing::Won;
    if let Some(feat) = session.end_try(is_won) {
        commands.trigger(feat);
    }
    let sound = match session.stars() {
        _ if !is_won => Sound::Draw,
        Some(_) => Sound::Record,
        None => Sound::Level,
    };
    cues.write(sound.into());
    commands.set_state(ExerciseState::Judged);
}

fn let_rows_clear(time: Res<Time<Real>>, mut attempt: ResMut<Attempt>, mut activity: ResMut<Activity>) {
    if matches!(attempt.sandbox.playfield.world().resource::<Phase>(), Phase::Clearing { .. }) {
        activity.keep_awake();
        attempt.sandbox.playfield.run(time.delta().as_millis() as u32);
        attempt.follow_sandbox();
    }
}
