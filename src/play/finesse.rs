//! Counts finesse faults as the game goes, and in Practice's drill takes each faulty shape back.

use bevy::prelude::*;

use super::{
    game::{Game, GameStarting},
    order::PlayStep,
    undo::Tool,
};
use crate::{
    coach::{FinesseCount, Lesson},
    playfield::Journal,
    rules::Mode,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Finesse>();
    app.add_systems(Update, (count_faults.in_set(PlayStep::Follow), reset_count.in_set(PlayStep::Open)));
}

#[derive(Resource, Default)]
pub(crate) struct Finesse {
    pub count: FinesseCount,
    /// Whether Practice takes back a shape that had a fault.
    pub is_drilling: bool,
}

impl Finesse {
    /// In the drill, what to do better with the shape that was taken back.
    pub(crate) fn lesson(&self) -> Option<&Lesson> {
        self.count.lesson.as_ref().filter(|_| self.is_drilling)
    }
}

fn count_faults(
    game: Res<Game>,
    journal: Res<Journal>,
    mut finesse: ResMut<Finesse>,
    mut commands: Commands,
) {
    let faults_before = finesse.count.faults();
    finesse.count.follow(&game.setup().rules, &journal);
    if finesse.is_drilling && finesse.count.faults() > faults_before {
        commands.trigger(Tool::Undo);
    }
}

fn reset_count(mut starting: MessageReader<GameStarting>, mut finesse: ResMut<Finesse>) {
    for game in starting.read() {
        finesse.count = FinesseCount::default();
        finesse.is_drilling &= game.setup.mode == Mode::Practice;
    }
}
