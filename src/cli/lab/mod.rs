//! `minofall lab`: tunes the bot, and measures it, the coach and the window for the docs.

mod frames;
mod grades;
mod ladder;

use std::{
    io::{self, Write},
    time::Instant,
};

use strum::VariantArray;

use super::Failure;
use crate::{
    Mode,
    bot::{Budget, Term, sparring},
};

const SOLO_SHAPES: u32 = 500;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Tune the evaluation by self-play, printing the weights after each round of 32 games
    Tune {
        #[arg(long, default_value_t = 100)]
        rounds: u32,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// Play 500 shapes with no rival, and print the attack a shape and the time a move
    Solo {
        #[arg(long, default_value_t = 300_000)]
        nodes: u32,
        #[arg(long, default_value_t = 5)]
        games: u64,
    },
    /// Play single rounds between each level and the one below, on real playfields
    Ladder {
        #[arg(long, default_value_t = 20)]
        games: u64,
    },
    /// Open a window on a scene, and print its frame rate
    Frames { scene: frames::Scene },
    /// Review each level's games, and placements that needlessly cover a cell
    Grades {
        #[arg(long, default_value_t = 20)]
        games: u64,
        /// Shapes a game
        #[arg(long, default_value_t = 30)]
        shapes: usize,
        /// The mode to play, whose aim the coach judges by
        #[arg(long, default_value = "endless")]
        mode: Mode,
    },
}

impl Command {
    pub(super) fn run(self) -> Result<(), Failure> {
        match self {
            Self::Tune { rounds, seed } => tune(rounds, seed)?,
            Self::Solo { nodes, games } => solo(nodes, games)?,
            Self::Ladder { games } => ladder::measure(games)?,
            Self::Frames { scene } => frames::measure(scene)?,
            Self::Grades { games, shapes, mode } => grades::measure(mode, games, shapes)?,
        }
        Ok(())
    }
}

fn tune(rounds: u32, seed: u64) -> io::Result<()> {
    let mut tuner = sparring::Tuner::new(seed);
    (0..rounds).try_for_each(|_| {
        tuner.round();
        let weights = tuner.weights();
        writeln!(
            io::stdout(),
            "{:?}",
            Vec::from_iter(Term::VARIANTS.iter().map(|&term| (term, weights[term])))
        )
    })
}

fn solo(nodes: u32, games: u64) -> io::Result<()> {
    (0..games).try_for_each(|seed| {
        let start = Instant::now();
        let attack = sparring::solo(Budget { nodes, depth: 6 }, seed, SOLO_SHAPES);
        let result = attack.map_or("topped out".into(), |attack| {
            format!("{:.3} attack a shape", f64::from(attack) / f64::from(SOLO_SHAPES))
        });
        writeln!(io::stdout(), "seed {seed}: {result}, {:.1?} a move", start.elapsed() / SOLO_SHAPES)
    })
}
