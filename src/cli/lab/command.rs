//! The arguments of `minofall lab`.

use super::{frames, grades, ladder, openers, solo, tune};
use crate::{cli::Failure, rules::Mode};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Teach one of the bot's networks by self-play, printing how each round went
    Tune(tune::Args),
    /// Dig out 100 garbage rows, and print the shapes that it took and the time a move
    Dig {
        #[arg(long, default_value_t = 100_000)]
        nodes: u32,
        #[arg(long, default_value_t = 5)]
        games: u64,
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
    /// Count the first bags that build each built-in opener
    Openers,
    /// Open a window on a scene, and print its frame rate
    Frames {
        scene: frames::Scene,
        /// A file in the built-in looks/, in place of the standard look
        #[arg(long, value_parser = ["neon", "plain"])]
        look: Option<String>,
    },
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
    pub(crate) fn run(self) -> Result<(), Failure> {
        match self {
            Self::Tune(args) => tune::tune(&args)?,
            Self::Dig { nodes, games } => solo::measure_digging(nodes, games)?,
            Self::Solo { nodes, games } => solo::measure(nodes, games)?,
            Self::Ladder { games } => ladder::measure(games)?,
            Self::Openers => openers::count_first_bags()?,
            Self::Frames { scene, look } => frames::measure(scene, look)?,
            Self::Grades { games, shapes, mode } => grades::measure(mode, games, shapes)?,
        }
        Ok(())
    }
}
