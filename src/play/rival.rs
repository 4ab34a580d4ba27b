//! The other side of a match: a private playfield, and the bot or the second person who plays it.

use bevy::prelude::*;

use super::Game;
use crate::{
    bot::{Pilot, Skill},
    controls::Seating,
    playfield::{Bout, Entry, InputQueue, Journal, Playfield, Setup},
    shell::Screen,
    storage::Rival,
};

pub(crate) struct OtherSide {
    pub rival: Rival,
    pub playfield: Playfield,
    pilot: Option<Pilot>,
    bout: Bout,
}

impl OtherSide {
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
        self.pilot.is_none()
    }

    /// This frame's happenings.
    pub(crate) fn journal(&self) -> &[Entry] {
        self.playfield.world().resource::<Journal>()
    }

    /// How many of a person's keys are waiting for a tick.
    pub(super) fn keys_waiting(&self) -> usize {
        if self.is_person() { self.playfield.world().resource::<InputQueue>().0.len() } else { 0 }
    }

    /// Runs both sides, tick by tick together.
    pub(super) fn run_beside(&mut self, player: &mut World, ticks: u32) {
        for _ in 0..ticks {
            self.pilot.iter_mut().for_each(|pilot| pilot.steer(self.playfield.world_mut()));
            self.bout.tick([player, self.playfield.world_mut()]);
        }
    }
}

pub(super) fn seat_players(
    game: Option<Res<Game>>,
    screen: Res<State<Screen>>,
    mut seating: ResMut<Seating>,
) {
    let is_two = *screen == Screen::Play
        && game.is_some_and(|game| game.other.as_ref().is_some_and(OtherSide::is_person));
    seating.set_if_neq(if is_two { Seating::Two } else { Seating::One });
}
