//! `minofall lab ladder`: each of the bot's levels against the one below.

use std::io::{self, Write};

use crate::{
    bot::{Pilot, Skill},
    playfield::{Bout, Clock, Phase, Playfield, Setup, Stats},
    rules::{Mode, RuleSet},
};

/// A round that lasts longer than this counts as drawn.
const LONGEST_ROUND_MS: u32 = 900_000;

pub(super) fn measure(games: u64) -> io::Result<()> {
    Skill::ALL.windows(2).zip(2..).try_for_each(|(pair, level)| {
        let wins = (0..games).filter(|&seed| first_wins([pair[1], pair[0]], seed)).count();
        writeln!(io::stdout(), "level {level} beats level {} in {wins} of {games}", level - 1)
    })
}

fn first_wins(skills: [Skill; 2], seed: u64) -> bool {
    let (setup, mut bout) = (Setup::new(Mode::Versus, RuleSet::modern(), seed), Bout::default());
    let mut sides = skills.map(|skill| (Pilot::unhurried(skill, seed), Playfield::new(&setup)));
    while !sides[0].1.world().resource::<Phase>().is_over()
        && sides[0].1.world().resource::<Clock>().ms < LONGEST_ROUND_MS
    {
        bout.tick(sides.each_mut().map(|(pilot, playfield)| {
            playfield.take_journal();
            pilot.steer(playfield.world_mut());
            playfield.world_mut()
        }));
    }
    sides[0].1.world().resource::<Stats>().rounds_won > 0
}
