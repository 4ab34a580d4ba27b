//! `minofall play`.

use bevy::prelude::*;
use bevy_rand::prelude::{ChaCha8Rng, GlobalRng};
use rand_chacha::rand_core::SeedableRng;

use super::{failure::Failure, window::run_app};
use crate::text::say;
use crate::{
    app::GamePlugin,
    assets::{self, AssetFolder},
    bot::{CANNOT_PLAY, Skill, can_play},
    fumen::Fumen,
    play::{FumenPages, StartGame},
    playfield::{Level, Position},
    rules::{ModeFile, RuleSet, ToolKind},
    shell::{Notices, Screen},
    storage::Rival,
    text::plain_name,
    window,
};

#[derive(clap::Args)]
#[command(arg_required_else_help = true)]
pub(super) struct Args {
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

impl Args {
    pub(super) fn run(self, game: GamePlugin) -> Result<(), Failure> {
        let id = plain_name(&self.mode);
        if matches!(id.as_str(), "tictactoe" | "tic-tac-toe") {
            return self.play_tictactoe(game);
        }
        let folder = game.asset_folder();
        let Some(mode) = assets::read_mode(&folder, &id)? else {
            let ids = Vec::from_iter(assets::mode_ids(&folder)).join(", ");
            return Err(Failure::Usage(format!(
                "there is no mode `{}`; there are {ids} and tictactoe",
                self.mode
            )));
        };
        let request = self.request(&mode, &folder)?;
        let mut app = window::app(game);
        app.world_mut().write_message(request);
        if let Some(fumen) = self.fumen.and_then(|text| Fumen::read(&text).ok()) {
            if mode.allows(ToolKind::Edit) {
                app.insert_resource(FumenPages::new(fumen));
            } else if fumen.pages.len() > 1 {
                app.world_mut().resource_mut::<Notices>().warn(say!("notice-first-page"));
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
    fn request(&self, mode: &ModeFile, folder: &AssetFolder) -> Result<StartGame, Failure> {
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
            return Err(Failure::Other(format!("the rules `{name}`: {CANNOT_PLAY}")));
        }
        if !mode.is_match() {
            request.level = self.starting_level(mode, &rules)?;
        }
        if let Some(text) = &self.fumen {
            let position = read_position(text, &rules);
            request.position = Some(position.map_err(|cause| Failure::Other(format!("--fumen: {cause}")))?);
        }
        Ok(request)
    }

    fn rival(&self, mode: &ModeFile) -> Result<Option<Rival>, Failure> {
        if !mode.is_match() {
            return if self.friend {
                Err(Failure::Usage("--friend is for a match, such as versus".into()))
            } else {
                Ok(None)
            };
        }
        match u8::try_from(self.level.unwrap_or(1)) {
            _ if self.friend => Ok(Some(Rival::Person)),
            Ok(level @ 1..=Skill::LEVELS) => Ok(Some(Rival::Bot(level))),
            _ => Err(Failure::Usage(format!("the bot's levels are 1 to {}", Skill::LEVELS))),
        }
    }

    fn starting_level(&self, mode: &ModeFile, rules: &RuleSet) -> Result<u32, Failure> {
        let first = mode.first_level(rules);
        match self.level.unwrap_or(first) {
            level if level < first => {
                Err(Failure::Usage(format!("{} starts at level {first} or above", mode.name)))
            }
            level if level > first && mode.highest_start.is_none() => {
                Err(Failure::Usage(format!("{} always starts at level {first}", mode.name)))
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
