//! What surrounds the playfield while it is being played.

use std::{path::PathBuf, time::Duration};

use bevy::prelude::*;

use super::{Advice, StartGame, Stopwatch, practice::Steps, recording::Tracker, rival::OtherSide};
use crate::{
    coach::Lesson,
    playfield::Setup,
    replay::Recorder,
    rules::{Handling, Mode, RuleSet},
};

/// The game on the play screen. Its board, score and so on are resources of their own.
#[derive(Resource)]
pub struct Game {
    pub(crate) setup: Setup,
    /// What starts it again.
    pub(crate) request: StartGame,
    pub(crate) status: Status,
    pub(super) stopwatch: Stopwatch,
    /// The rule file and the handling as the playfield was last told them.
    pub(super) told: (RuleSet, Handling),
    /// When the game ended, by the app's clock.
    pub(super) ended_at: Duration,
    /// Gone once the replay has its result.
    pub(super) recorder: Option<Recorder>,
    /// Where the replay is, or will be once a shape has landed.
    pub(crate) replay: PathBuf,
    /// Whether it counts for the records. It is settled when the game ends.
    pub(crate) ranked: bool,
    pub(crate) tracker: Tracker,
    pub(super) steps: Steps,
    pub(crate) other: Option<OtherSide>,
    pub(crate) advice: Advice,
    /// Whether Practice takes back a shape that had a finesse fault.
    pub(crate) drills_finesse: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    Running,
    Paused,
    Over,
}

impl Game {
    /// How long the result ignores keys, so that a last hard drop does not dismiss it.
    const DEAF_AFTER_END: Duration = Duration::from_millis(500);

    pub(super) fn new(setup: Setup, request: StartGame, recorder: Recorder) -> Self {
        Self {
            other: request.rival.map(|rival| OtherSide::new(rival, &setup)),
            advice: default(),
            drills_finesse: false,
            told: (setup.rules.clone(), setup.handling),
            setup,
            request,
            status: Status::Running,
            stopwatch: default(),
            ended_at: default(),
            replay: recorder.path().into(),
            ranked: recorder.ranked,
            recorder: Some(recorder),
            tracker: default(),
            steps: default(),
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub(crate) fn mode(&self) -> Mode {
        self.setup.mode
    }

    pub(crate) fn is_practice(&self) -> bool {
        self.mode() == Mode::Practice
    }

    /// In the finesse drill, what to do better with the shape that was taken back.
    pub(crate) fn lesson(&self) -> Option<&Lesson> {
        self.tracker.finesse.lesson.as_ref().filter(|_| self.drills_finesse)
    }

    /// Whether it has been begun and not finished.
    pub(crate) fn can_go_on(&self) -> bool {
        self.recorder.as_ref().is_some_and(|recorder| recorder.has_landed() || self.steps.has_several())
    }

    pub(crate) fn has_just_ended(&self, now: Duration) -> bool {
        self.status == Status::Over && now < self.ended_at + Self::DEAF_AFTER_END
    }
}
