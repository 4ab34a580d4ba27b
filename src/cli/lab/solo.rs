//! `minofall lab solo` and `lab dig`: the bot's strength and speed with no rival.

use std::{
    io::{self, Write},
    time::Instant,
};

use bevy::tasks::block_on;

use crate::bot::{Budget, sparring};

const SHAPES: u32 = 500;
const GARBAGE_ROWS: u32 = 100;
/// The falling shape, five previews, and the last of a bag.
const DEPTH: u8 = 7;

pub(super) fn measure(nodes: u32, games: u64) -> io::Result<()> {
    for seed in 0..games {
        let start = Instant::now();
        let result = match block_on(sparring::solo(Budget { nodes, depth: DEPTH }, seed, SHAPES)) {
            Some(attack) => format!("{:.3} attack a shape", f64::from(attack) / f64::from(SHAPES)),
            None => "topped out".into(),
        };
        writeln!(io::stdout(), "seed {seed}: {result}, {:.1?} a move", start.elapsed() / SHAPES)?;
    }
    Ok(())
}

pub(super) fn measure_digging(nodes: u32, games: u64) -> io::Result<()> {
    for seed in 0..games {
        let start = Instant::now();
        let result = match block_on(sparring::dig(Budget { nodes, depth: DEPTH }, seed, GARBAGE_ROWS)) {
            Some(shapes) => format!("{shapes} shapes, {:.1?} a move", start.elapsed() / shapes),
            None => "topped out".into(),
        };
        writeln!(io::stdout(), "seed {seed}: {result}")?;
    }
    Ok(())
}
