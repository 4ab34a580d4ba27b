//! `minofall lab ladder`: each of the bot's levels against the one below.

use std::io::{self, Write};

use crate::{
    bot::{Pilot, Skill},
    playfield::{Bout, Clock, Phase, Playfield, Setup, Stats},
    rules::{Mode, RuleSet},
    tasks,
};

/// A round that lasts longer than this counts as drawn.
const LONGEST_ROUND_MS: u32 = 900_000;

pub(super) fn measure(games: u64) -> io::Result<()> {
    for (&[weaker, stronger], level) in Skill::ALL.array_windows().zip(2..) {
        let results = tasks::pool().scope(|scope| {
            for seed in 0..games {
                scope.spawn(async move { beats(stronger, weaker, seed) });
            }
        });
        let wins = results.into_iter().filter(|&has_won| has_won).count();
        writeln!(io::stdout(), "level {level} beats level {} in {wins} of {games}", level - 1)?;
    }
    Ok(())
}

struct Side {
    pilot: Pilot,
    playfield: Playfield,
}

impl Side {
    fn new(skill: Skill, seed: u64) -> Self {
        let setup = Setup::new(Mode::Versus, RuleSet::modern(), seed);
        Self { pilot: Pilot::unhurried(skill, seed), playfield: Playfield::new(&setup) }
    }

    fn is_playing(&self) -> bool {
        let world = self.playfield.world();
        !world.resource::<Phase>().is_over() && world.resource::<Clock>().ms < LONGEST_ROUND_MS
    }

    fn steer(&mut self, rival: &Self) {
        self.playfield.take_journal();
        self.pilot.steer_facing(self.playfield.world_mut(), Some(rival.playfield.world()));
    }
}

fn beats(skill: Skill, rival_skill: Skill, seed: u64) -> bool {
    let mut side = Side::new(skill, seed);
    let mut rival = Side::new(rival_skill, seed);
    let mut bout = Bout::default();
    while side.is_playing() {
        side.steer(&rival);
        rival.steer(&side);
        bout.tick([side.playfield.world_mut(), rival.playfield.world_mut()]);
    }
    side.playfield.world().resource::<Stats>().rounds_won > 0
}
