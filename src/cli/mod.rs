//! The command line, one file a command.

mod assets;
mod bot;
mod export;
mod failure;
mod import;
mod lab;
mod lines;
mod outcome;
mod part;
mod perft;
mod play;
mod progress;
mod puzzles;
mod review;
mod scenario;
mod settings;
mod simulate;
mod solve;
mod verify;
mod watch;
mod window;

use std::{
    env, io,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::{CommandFactory, Parser, Subcommand, error::ErrorKind};
use failure::Failure;

use crate::{app::GamePlugin, launch::Launch, replay::is_import, storage::Folders, text::FileError};

/// An offline falling-block game with replays, a bot and a coach. Without a command, it opens the menu.
#[derive(Parser)]
#[command(name = "minofall", version)]
struct Cli {
    /// Use and watch this folder of assets; files missing from it come from the built-in ones
    #[arg(long, global = true, value_name = "DIR")]
    assets: Option<PathBuf>,
    /// Keep settings.toml, the records, replays/ and saved modes/ here, in place of the platform's usual folders
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Start a game at once
    Play(Launch),
    /// Open a replay in the viewer
    Watch(part::GameArgs),
    /// Play a replay through, print the result as JSON, and fail if the file states another
    Verify { file: PathBuf },
    /// Print the coach's review of a replay as JSON
    Review(part::GameArgs),
    /// Add TETR.IO's .ttrm and .ttr files to the replays screen, or take in a .minodata file
    Import {
        #[arg(required = true)]
        files: Vec<PathBuf>,
    },
    /// Write the settings, records, training, replays and saved modes to one .minodata file
    Export { file: PathBuf },
    /// Run scenarios, one JSON object a line, through the game's own systems
    Simulate(simulate::Args),
    /// Count the queues of a pattern that can clear a board perfectly
    Solve(solve::Args),
    /// Print puzzles, each as a scenario with its answer
    Puzzles(puzzles::Args),
    /// Speak the Tetris Bot Protocol on standard input and output
    Bot,
    /// Count the ways to place a queue of shapes, such as IOLJS, on an empty board
    Perft { queue: String },
    /// Tune the bot, and measure it, the coach and the frame rate
    #[command(subcommand)]
    Lab(lab::Command),
    /// Print the settings in use, and say what is wrong with settings.toml
    Settings,
    /// Write out or check the assets
    #[command(subcommand)]
    Assets(assets::Command),
}

/// Runs the `minofall` command with the process's arguments.
pub fn run() -> ExitCode {
    match Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has all that they want.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Usage(cause)) => Cli::command().error(ErrorKind::ArgumentConflict, cause).exit(),
        Err(failure) => {
            eprintln!("minofall: {failure}");
            ExitCode::FAILURE
        }
    }
}

impl Cli {
    fn run(self) -> Result<(), Failure> {
        if let Some(folder) = self.assets.as_ref().filter(|folder| !folder.is_dir()) {
            return Err(FileError::new(
                folder,
                "there is no such folder of assets; `minofall assets export` makes one",
            )
            .into());
        }
        let game = GamePlugin {
            assets: self.assets.or_else(checkout_assets),
            folders: self.data_dir.map(Folders::all_in).or_else(Folders::usual),
            offers_handling: false,
        };
        match self.command {
            None => window::run_app(crate::window::app(game.with_welcome())),
            Some(Command::Play(launch)) => play::play(launch, game),
            Some(Command::Watch(args)) => watch::watch(args, game),
            Some(Command::Verify { file }) if is_import(&file) => import::verify(&file),
            Some(Command::Import { files }) => import::import(&files, game.folders.as_ref()),
            Some(Command::Export { file }) => export::export(&file, game.folders.as_ref()),
            Some(Command::Verify { file }) => verify::verify(&file),
            Some(Command::Review(args)) => review::review(&args),
            Some(Command::Settings) => settings::show(game.folders.as_ref()),
            Some(Command::Solve(args)) => args.run(),
            Some(Command::Puzzles(args)) => args.run(),
            Some(Command::Bot) => bot::speak_protocol(),
            Some(Command::Perft { queue }) => perft::perft(&queue),
            Some(Command::Lab(command)) => command.run(),
            Some(Command::Simulate(args)) => args.run(&game.asset_folder()),
            Some(Command::Assets(command)) => command.run(&game.asset_folder()),
        }
    }
}

/// The checkout's `assets/`, under `cargo run`.
fn checkout_assets() -> Option<PathBuf> {
    let is_ours = env::var("CARGO_PKG_NAME").is_ok_and(|name| name == env!("CARGO_PKG_NAME"));
    let folder = Path::new(&env::var_os("CARGO_MANIFEST_DIR")?).join("assets");
    (is_ours && folder.is_dir()).then_some(folder)
}
