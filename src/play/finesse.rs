//! Counts finesse faults as the game goes, and in Practice's drill takes each faulty shape back.

use bevy::prelude::*;

use super::{game::GameStarting, order::PlayStep, undo::Tool};
use crate::{
    coach::{FinesseCount, ShorterWay},
    playfield::{CurrentPlayfield, Journal, ShapeLanded, Tick, TickSystems},
    rules::ToolKind,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Finesse>();
    // A shape is judged on the board that it came into, which only its own tick can see.
    app.add_systems(Tick, count_faults.after(TickSystems));
    app.add_systems(
        Update,
        (
            take_back_fault.in_set(PlayStep::Follow).run_if(on_message::<ShapeLanded>),
            reset_count.in_set(PlayStep::Open),
        ),
    );
}

#[derive(Resource, Default)]
pub(crate) struct Finesse {
    pub count: FinesseCount,
    /// Whether Practice takes back a shape that had a fault.
    pub is_drilling: bool,
}

impl Finesse {
    /// In the drill, what to do better with the shape that was taken back.
    pub(crate) fn shorter_way(&self) -> Option<&ShorterWay> {
        self.count.shorter_way.as_ref().filter(|_| self.is_drilling)
    }
}

fn count_faults(playfield: CurrentPlayfield, journal: Res<Journal>, mut finesse: ResMut<Finesse>) {
    finesse.count.follow(journal.since(playfield.clock.tick), || playfield.snapshot());
}

fn take_back_fault(finesse: Res<Finesse>, mut commands: Commands) {
    if finesse.shorter_way().is_some() {
        commands.trigger(Tool::Undo);
    }
}

fn reset_count(mut starting: MessageReader<GameStarting>, mut finesse: ResMut<Finesse>) {
    for game in starting.read() {
        finesse.count = FinesseCount::new(&game.setup);
        finesse.is_drilling &= game.setup.mode_file().allows(ToolKind::Undo);
    }
}
