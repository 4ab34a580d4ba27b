//! `minofall lab tune`: teaches one of the bot's networks by self-play.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use crate::{
    bot::{Aim, learning::School},
    cli::failure::Failure,
    text::FileError,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, default_value_t = 100)]
    rounds: u32,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value = "attack")]
    aim: Aim,
    /// Start from nothing, and not from the built-in network
    #[arg(long)]
    fresh: bool,
    /// The first round's learning rate, which falls evenly towards 0
    #[arg(long, default_value_t = 0.002)]
    rate: f32,
    /// Write the network here after each round, as for src/bot/networks/
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

pub(super) fn tune(args: &Args) -> Result<(), Failure> {
    let mut school = School::new(args.aim, (!args.fresh).then(|| args.aim.network()), args.seed);
    for round in 0..args.rounds {
        let report = school.round(args.rate * (1.0 - round as f32 / args.rounds as f32));
        writeln!(
            io::stdout(),
            "round {}: {} shapes, {:.3} attack a shape, {} top-outs, mean value {:.2}, error {:.2}",
            round + 1,
            report.shapes,
            f64::from(report.attack) / f64::from(report.shapes.max(1)),
            report.top_outs,
            report.mean_value,
            report.error,
        )?;
        if let Some(file) = &args.out {
            fs::write(file, school.network().to_bytes()).map_err(|error| FileError::new(file, error))?;
        }
    }
    Ok(())
}
