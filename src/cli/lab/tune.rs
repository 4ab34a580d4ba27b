//! `minofall lab tune`: tunes the bot's weights by self-play.

use std::io::{self, Write};

use strum::VariantArray;

use crate::bot::{Term, sparring::Tuner};

pub(super) fn tune(rounds: u32, seed: u64) -> io::Result<()> {
    let mut tuner = Tuner::new(seed);
    for _ in 0..rounds {
        tuner.round();
        let weights = tuner.weights();
        let terms: Vec<_> = Term::VARIANTS.iter().map(|&term| (term, weights[term])).collect();
        writeln!(io::stdout(), "{terms:?}")?;
    }
    Ok(())
}
