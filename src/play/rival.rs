//! The other side of a match: a private playfield, and the bot or the second person who plays it.

use bevy::prelude::*;

use super::{game::GameStarting, order::PlayStep};
use crate::{
    bot::{Pilot, Skill},
    input::Seating,
    playfield::{Bout, Entry, InputQueue, Journal, Playfield, Setup, Stats},
    shell::{Frame, PlayState, Screen},
    storage::Rival,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            clear_journal.in_set(Frame::Read).run_if(resource_exists::<RivalSide>),
            set_up_rival.in_set(PlayStep::Open),
        ),
    );
    app.add_systems(OnEnter(PlayState::Running), seat_players);
    app.add_systems(OnEnter(PlayState::Paused), seat_players);
    app.add_systems(OnExit(Screen::Play), seat_one_player);
}

/// It exists only in a match.
#[derive(Resource)]
pub(crate) struct RivalSide {
    pub rival: Rival,
    pub playfield: Playfield,
    pilot: Option<Pilot>,
    bout: Bout,
}

impl RivalSide {
    pub(super) fn new(rival: Rival, setup: &Setup) -> Self {
        let pilot = match rival {
            Rival::Bot(level) => {
                Some(Pilot::new(Skill::level(level).unwrap_or_else(Skill::strongest), setup.seed))
            }
            Rival::Person => None,
        };
        Self { rival, playfield: Playfield::new(setup), pilot, bout: default() }
    }

    pub(super) fn is_person(&self) -> bool {
        self.rival == Rival::Person
    }

    /// This frame's happenings.
    pub(crate) fn journal(&self) -> &[Entry] {
        self.playfield.world().resource::<Journal>()
    }

    pub(crate) fn stats(&self) -> &Stats {
        self.playfield.world().resource()
    }

    /// How many of a person's keys are waiting for a tick.
    pub(super) fn keys_waiting(&self) -> usize {
        if self.is_person() { self.playfield.world().resource::<InputQueue>().len() } else { 0 }
    }

    /// Runs both sides, tick by tick together.
    pub(super) fn run_beside(&mut self, players_world: &mut World, ticks: u32) {
        for _ in 0..ticks {
            if let Some(pilot) = &mut self.pilot {
                pilot.steer_facing(self.playfield.world_mut(), Some(players_world));
            }
            self.bout.tick([players_world, self.playfield.world_mut()]);
        }
    }
}

fn clear_journal(mut rival: ResMut<RivalSide>) {
    rival.playfield.take_journal();
}

fn set_up_rival(mut starting: MessageReader<GameStarting>, mut commands: Commands) {
    for game in starting.read() {
        match game.request.rival {
            Some(rival) => commands.insert_resource(RivalSide::new(rival, &game.setup)),
            None => commands.remove_resource::<RivalSide>(),
        }
    }
}

pub(super) fn seat_players(rival: Option<Res<RivalSide>>, mut seating: ResMut<Seating>) {
    let is_shared = rival.is_some_and(|rival| rival.is_person());
    seating.set_if_neq(if is_shared { Seating::Two } else { Seating::One });
}

fn seat_one_player(mut seating: ResMut<Seating>) {
    seating.set_if_neq(Seating::One);
}
