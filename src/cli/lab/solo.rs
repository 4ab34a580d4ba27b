//! `minofall lab solo`: the bot's attack and speed with no rival.

use std::{
    io::{self, Write},
    time::Instant,
};

use bevy::tasks::block_on;

use crate::bot::{Budget, sparring};

const SHAPES: u32 = 500;

pub(super) fn measure(nodes: u32, games: u64) -> io::Result<()> {
    for seed in 0..games {
        let start = Instant::now();
        let result = match block_on(sparring::solo(Budget { nodes, depth: 6 }, seed, SHAPES)) {
            Some(attack) => format!("{:.3} attack a shape", f64::from(attack) / f64::from(SHAPES)),
            None => "topped out".into(),
        };
        writeln!(io::stdout(), "seed {seed}: {result}, {:.1?} a move", start.elapsed() / SHAPES)?;
    }
    Ok(())
}
