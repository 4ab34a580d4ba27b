//! A game that is asked for at launch, by `minofall play` or by a link.

use bevy::prelude::*;
use bevy_rand::prelude::{ChaCha8Rng, GlobalRng};
use rand_chacha::rand_core::SeedableRng;

use crate::{
    assets::{self, AssetFolder},
    bot::{CANNOT_PLAY, Skill, can_play},
    fumen::Fumen,
    play::{FumenPages, StartGame},
    playfield::{Level, Position},
    rules::{ModeFile, RuleSet, ToolKind},
    shell::{Notices, Screen},
    storage::Rival,
    text::{FileError, plain_name, say},
};

#[derive(clap::Args)]
#[command(arg_required_else_help = true)]
pub(crate) struct Launch {
    /// The name of a file of modes/, such as classic, marathon, sprint, console, arcade, versus, league or practice; or tictactoe
    mode: String,
    /// Deal the shapes of this seed, again after each restart
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start at this level if the mode allows it, or in a match play the bot at this level, 1 to 8
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(0..=i64::from(Level::HIGHEST_START)))]
    level: Option<u32>,
    /// Play under this file of the assets' rules/ folder
    #[arg(long, value_name = "NAME")]
    rules: Option<String>,
    /// In a match, play a second person in place of the bot
    #[arg(long, conflicts_with = "level")]
    friend: bool,
    /// Start from this board and queue; such a game sets no record
    #[arg(long, value_name = "TEXT")]
    fumen: Option<String>,
}

/// Why a game cannot start as it was asked for.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BadLaunch {
    #[error(transparent)]
    File(#[from] FileError),
    /// Choices that do not go together.
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Other(String),
}

/// What an app is to open with, in place of the menu.
pub(crate) enum Opening {
    TicTacToe { seed: Option<u64> },
    Game { request: Box<StartGame>, fumen: Option<Fumen>, can_be_edited: bool },
}

impl Opening {
    pub(crate) fn begin_in(self, world: &mut World) {
        match self {
            Self::TicTacToe { seed } => {
                if let Some(seed) = seed {
                    for mut rng in world.query_filtered::<&mut ChaCha8Rng, With<GlobalRng>>().iter_mut(world)
                    {
                        *rng = ChaCha8Rng::seed_from_u64(seed);
                    }
                }
                world.resource_mut::<NextState<Screen>>().set(Screen::TicTacToe);
            }
            Self::Game { request, fumen, can_be_edited } => {
                world.write_message(*request);
                match fumen {
                    Some(fumen) if can_be_edited => world.insert_resource(FumenPages::new(fumen)),
                    Some(fumen) if fumen.pages.len() > 1 => {
                        world.resource_mut::<Notices>().warn(say!("notice-first-page"));
                    }
                    _ => {}
                }
            }
        }
    }
}

impl Launch {
    /// All that can be wrong with it is found here, before any window opens.
    pub(crate) fn check(self, folder: &AssetFolder) -> Result<Opening, BadLaunch> {
        let id = plain_name(&self.mode);
        if matches!(id.as_str(), "tictactoe" | "tic-tac-toe") {
            if self.level.is_some() || self.rules.is_some() || self.friend || self.fumen.is_some() {
                return Err(BadLaunch::Usage("tictactoe takes only --seed".into()));
            }
            return Ok(Opening::TicTacToe { seed: self.seed });
        }
        let Some(mode) = assets::read_mode(folder, &id)? else {
            let ids = Vec::from_iter(assets::mode_ids(folder)).join(", ");
            return Err(BadLaunch::Usage(format!(
                "there is no mode `{}`; there are {ids} and tictactoe",
                self.mode
            )));
        };
        Ok(Opening::Game {
            request: Box::new(self.request(&mode, folder)?),
            fumen: self.fumen.and_then(|text| Fumen::read(&text).ok()),
            can_be_edited: mode.allows(ToolKind::Edit),
        })
    }

    fn request(&self, mode: &ModeFile, folder: &AssetFolder) -> Result<StartGame, BadLaunch> {
        let mut request =
            StartGame { seed: self.seed, rival: self.rival(mode)?, ..StartGame::named(mode.id()) };
        let rules = match &self.rules {
            Some(name) => {
                request.rule_file = plain_name(name);
                assets::read_rules(folder, &request.rule_file)?
            }
            // A fault in a built-in file's stand-in is the window's to show, and the built-in rules then play.
            None => assets::read_rules(folder, &mode.rules)
                .or_else(|error| RuleSet::built_in(&mode.rules).ok_or(error))?,
        };
        if matches!(request.rival, Some(Rival::Bot(_))) && !can_play(&rules) {
            let name = self.rules.as_ref().unwrap_or(&mode.rules);
            return Err(BadLaunch::Other(format!("the rules `{name}`: {CANNOT_PLAY}")));
        }
        if !mode.is_match() {
            request.level = self.starting_level(mode, &rules)?;
        }
        if let Some(text) = &self.fumen {
            let position = read_position(text, &rules);
            request.position = Some(position.map_err(|cause| BadLaunch::Other(format!("--fumen: {cause}")))?);
        }
        Ok(request)
    }

    fn rival(&self, mode: &ModeFile) -> Result<Option<Rival>, BadLaunch> {
        if !mode.is_match() {
            return if self.friend {
                Err(BadLaunch::Usage("--friend is for a match, such as versus".into()))
            } else {
                Ok(None)
            };
        }
        match u8::try_from(self.level.unwrap_or(1)) {
            _ if self.friend => Ok(Some(Rival::Person)),
            Ok(level @ 1..=Skill::LEVELS) => Ok(Some(Rival::Bot(level))),
            _ => Err(BadLaunch::Usage(format!("the bot's levels are 1 to {}", Skill::LEVELS))),
        }
    }

    fn starting_level(&self, mode: &ModeFile, rules: &RuleSet) -> Result<u32, BadLaunch> {
        let first = mode.first_level(rules);
        match self.level.unwrap_or(first) {
            level if level < first => {
                Err(BadLaunch::Usage(format!("{} starts at level {first} or above", mode.name)))
            }
            level if level > first && mode.highest_start.is_none() => {
                Err(BadLaunch::Usage(format!("{} always starts at level {first}", mode.name)))
            }
            level => Ok(level),
        }
    }
}

fn read_position(fumen: &str, rules: &RuleSet) -> Result<Position, String> {
    let position = Position::from_fumen(fumen).map_err(|error| error.to_string())?;
    position.check(rules).map_err(|bad| bad.to_string())?;
    Ok(position)
}
