//! `minofall play`.

use bevy::prelude::*;
use bevy_rand::prelude::{ChaCha8Rng, GlobalRng};
use clap::{ValueEnum, builder::PossibleValue};
use rand_chacha::rand_core::SeedableRng;
use strum::VariantArray;

use super::{failure::Failure, window::run_app};
use crate::{
    app::GamePlugin,
    assets::{self, AssetFolder},
    bot::{CANNOT_PLAY, Skill, can_play},
    play::{FumenPages, StartGame},
    playfield::{Level, Position},
    replay::Fumen,
    rules::{Mode, RuleSet},
    shell::{Notices, Screen},
    storage::Rival,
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
        let Choice::Stacker(mode) = self.mode else {
            return self.play_tictactoe(game);
        };
        let request = self.request(mode, game.assets.as_ref())?;
        let mut app = window::app(game);
        app.world_mut().write_message(request);
        if let Some(fumen) = self.fumen.and_then(|text| Fumen::read(&text).ok()) {
            if mode == Mode::Practice {
                app.insert_resource(FumenPages::new(fumen));
            } else if fumen.pages.len() > 1 {
                app.world_mut()
                    .resource_mut::<Notices>()
                    .warn("This is the fumen's first page. Practice has them all.");
            }
        }
        run_app(app)
    }

    fn play_tictactoe(self, game: GamePlugin) -> Result<(), Failure> {
        if self.level.is_some() || self.rules.is_some() || self.friend || self.fumen.is_some() {
            return Err(Failure::Usage("tictactoe takes only --seed".into()));
        }
        let mut app = window::app(game);
        let world = app.world_mut();
        if let Some(seed) = self.seed {
            for mut rng in world.query_filtered::<&mut ChaCha8Rng, With<GlobalRng>>().iter_mut(world) {
                *rng = ChaCha8Rng::seed_from_u64(seed);
            }
        }
        world.resource_mut::<NextState<Screen>>().set(Screen::TicTacToe);
        run_app(app)
    }

    /// All that can be wrong with it is found here, before any window opens.
    fn request(&self, mode: Mode, folder: Option<&AssetFolder>) -> Result<StartGame, Failure> {
        let level = self.level.unwrap_or(1);
        let mut request =
            StartGame { seed: self.seed, level, rival: self.rival(mode, level)?, ..StartGame::new(mode) };
        // A fault in the mode's own file is the window's to show, and the built-in rules then play.
        let mut rules = assets::read_rules(folder, mode.rule_file()).ok();
        if let Some(name) = &self.rules {
            request.rule_file = name.to_lowercase().trim_end_matches(".toml").into();
            let chosen = assets::read_rules(folder, &request.rule_file)?;
            if matches!(request.rival, Some(Rival::Bot(_))) && !can_play(&chosen) {
                return Err(Failure::Other(format!("--rules {name}: {CANNOT_PLAY}")));
            }
            rules = Some(chosen);
        }
        if let Some(text) = &self.fumen {
            let position = read_position(text, rules.as_ref());
            request.position = Some(position.map_err(|cause| Failure::Other(format!("--fumen: {cause}")))?);
        }
        Ok(request)
    }

    fn rival(&self, mode: Mode, level: u32) -> Result<Option<Rival>, Failure> {
        match mode {
            Mode::Versus if self.friend => Ok(Some(Rival::Person)),
            Mode::Versus if level <= Skill::LEVELS.into() => Ok(Some(Rival::Bot(level as u8))),
            Mode::Versus => Err(Failure::Usage(format!("the bot's levels are 1 to {}", Skill::LEVELS))),
            _ if self.friend => Err(Failure::Usage("--friend is for versus".into())),
            _ if level > 1 && !mode.takes_level() => {
                Err(Failure::Usage(format!("{mode} always starts at level 1")))
            }
            _ => Ok(None),
        }
    }
}

fn read_position(fumen: &str, rules: Option<&RuleSet>) -> Result<Position, String> {
    let position = Position::from_fumen(fumen).map_err(|error| error.to_string())?;
    if let Some(rules) = rules {
        position.check(rules).map_err(|bad| bad.to_string())?;
    }
    Ok(position)
}
