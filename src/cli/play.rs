//! `minofall play`.

use bevy::prelude::*;
use bevy_rand::prelude::{ChaCha8Rng, GlobalRng};
use clap::{CommandFactory, ValueEnum, builder::PossibleValue, error::ErrorKind};
use rand_chacha::rand_core::SeedableRng;
use strum::VariantArray;

use super::{Cli, Failure};
use crate::{
    GamePlugin, Rival, Screen, StartGame,
    bot::{CANNOT_PLAY, Skill, can_play},
    playfield::{Level, Position},
    rules::Mode,
    tuning::RuleFiles,
    window,
};

#[derive(clap::Args)]
#[command(arg_required_else_help = true)]
pub(super) struct Args {
    #[arg(ignore_case = true)]
    mode: Choice,
    /// Deal the shapes of this seed, again after each restart
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start at this level (classic, marathon, endless, practice), or in versus play the bot at this level, 1 to 8
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Level::HIGHEST_START)))]
    level: Option<u32>,
    /// Play under this file of the assets' rules/ folder
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,
    /// In versus, play a second person in place of the bot
    #[arg(long, conflicts_with = "level")]
    friend: bool,
    /// Start from this board and queue; such a game sets no record
    #[arg(long, value_name = "TEXT")]
    fumen: Option<String>,
}

#[derive(Clone, Copy)]
enum Choice {
    Stacker(Mode),
    TicTacToe,
}

impl ValueEnum for Choice {
    fn value_variants<'a>() -> &'a [Self] {
        Mode::VARIANTS.iter().copied().map(Self::Stacker).chain([Self::TicTacToe]).collect::<Vec<_>>().leak()
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::TicTacToe => PossibleValue::new("tictactoe").alias("tic-tac-toe"),
            Self::Stacker(mode) => PossibleValue::new(&*mode.to_string().to_lowercase().leak()),
        })
    }
}

impl Args {
    pub(super) fn run(self, game: GamePlugin) -> Result<(), Failure> {
        let misused =
            |cause: String| -> ! { Cli::command().error(ErrorKind::ArgumentConflict, cause).exit() };
        let Choice::Stacker(mode) = self.mode else {
            if self.level.is_some() || self.rules.is_some() || self.friend || self.fumen.is_some() {
                misused("tictactoe takes only --seed".into());
            }
            return open_window(game, |world| {
                if let Some(seed) = self.seed {
                    let mut generators = world.query_filtered::<&mut ChaCha8Rng, With<GlobalRng>>();
                    generators.iter_mut(world).for_each(|mut rng| *rng = ChaCha8Rng::seed_from_u64(seed));
                }
                world.insert_resource(NextState::Pending(Screen::TicTacToe));
            });
        };
        let level = self.level.unwrap_or(1);
        let rival = match mode {
            Mode::Versus if self.friend => Some(Rival::Person),
            Mode::Versus if level <= Skill::LEVELS.into() => Some(Rival::Bot(level as u8)),
            Mode::Versus => misused(format!("the bot's levels are 1 to {}", Skill::LEVELS)),
            _ if self.friend => misused("--friend is for versus".into()),
            _ if level > 1 && !mode.takes_level() => misused(format!("{mode} always starts at level 1")),
            _ => None,
        };
        let mut request = StartGame { seed: self.seed, level, rival, ..StartGame::new(mode) };
        let mut rules = RuleFiles::read(game.assets.as_ref(), mode.rule_file()).ok();
        if let Some(name) = self.rules {
            request.rule_file = name.to_lowercase().trim_end_matches(".toml").into();
            let chosen = rules.insert(RuleFiles::read(game.assets.as_ref(), &request.rule_file)?);
            if matches!(rival, Some(Rival::Bot(_))) && !can_play(chosen) {
                return Err(Failure::Other(format!("--rules {name}: {CANNOT_PLAY}")));
            }
        }
        if let Some(text) = &self.fumen {
            let unusable = |cause: String| Failure::Other(format!("--fumen: {cause}"));
            let position = Position::from_fumen(text).map_err(|error| unusable(error.to_string()))?;
            rules
                .iter()
                .try_for_each(|rules| position.check(rules).map(drop))
                .map_err(|bad| unusable(bad.to_string()))?;
            request.position = Some(position);
        }
        open_window(game, |world| {
            world.write_message(request);
        })
    }
}

/// Runs the game in a window, after `prepare` has said where to begin.
pub(super) fn open_window(game: GamePlugin, prepare: impl FnOnce(&mut World)) -> Result<(), Failure> {
    let mut app = window::app(game);
    prepare(app.world_mut());
    run_app(app)
}

pub(super) fn run_app(mut app: App) -> Result<(), Failure> {
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(Failure::Other("the window closed after an error".into())),
    }
}
