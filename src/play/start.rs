//! Starts a game.

use bevy::prelude::*;
use bevy_rand::prelude::{ChaCha8Rng, GlobalRng};
use rand_chacha::rand_core::Rng;

use super::{CarryOn, Game, keys::carry_over_shifts, recording};
use crate::{
    bot::{CANNOT_PLAY, Skill, can_play},
    playfield::{Level, Position, Setup, Snapshot},
    replay::{Header, Recorder},
    rules::{Mode, RuleSet},
    shell::{Notices, SceneCut, Screen},
    storage::{Folders, Rival, Settings},
    tuning::RuleFiles,
};

/// Send this to start a game and open the play screen.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StartGame {
    pub mode: Mode,
    /// Without one, each game draws its own.
    pub seed: Option<u64>,
    /// Used by the modes that take a starting level.
    pub level: u32,
    /// The name of a file in `assets/rules/`.
    pub rule_file: String,
    pub position: Option<Position>,
    /// Who is on the other side in Versus.
    pub rival: Option<Rival>,
    /// Rules to play under in place of the file's.
    pub(crate) rules: Option<RuleSet>,
}

impl StartGame {
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            seed: None,
            level: 1,
            rule_file: mode.rule_file().into(),
            position: None,
            rules: None,
            rival: (mode == Mode::Versus).then_some(Rival::Bot(1)),
        }
    }

    /// Practice from where a game stands, with the same shapes to come.
    pub(crate) fn on_from(game: &Snapshot, rule_file: &str) -> Self {
        Self {
            seed: Some(game.queue.seed),
            rule_file: rule_file.into(),
            position: Some(game.position()),
            rules: Some(game.rules.clone()),
            ..Self::new(Mode::Practice)
        }
    }

    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }
}

pub(super) fn start_game(world: &mut World) {
    let Some(request) = world.resource_mut::<Messages<StartGame>>().drain().last() else {
        return;
    };
    match set_up(world, &request) {
        Ok(setup) => {
            // A restart gives the old game up. One that was left for the menu can still be continued.
            if *world.resource::<State<Screen>>() == Screen::Play {
                recording::finish(world);
            }
            world.remove_resource::<CarryOn>();
            setup.begin(world);
            carry_over_shifts(world);
            let recorder = Recorder::new(
                Header::new(setup.clone(), request.rule_file.clone(), request.rival),
                world.get_resource::<Folders>(),
            );
            let drills_finesse = world
                .get_resource::<Game>()
                .is_some_and(|old| old.drills_finesse && setup.mode == Mode::Practice);
            open(world, Game { drills_finesse, ..Game::new(setup, request, recorder) });
        }
        Err(cause) => world.resource_mut::<Notices>().warn(format!("The game cannot start: {cause}.")),
    }
}

fn set_up(world: &mut World, request: &StartGame) -> Result<Setup, String> {
    let rules = request.rules.as_ref().or(world.resource::<RuleFiles>().get(&request.rule_file)).cloned();
    let rules = rules.ok_or(format!("there is no rule file rules/{}.toml", request.rule_file))?;
    match request.rival {
        Some(_) if request.mode != Mode::Versus => return Err("only Versus has a rival".into()),
        Some(Rival::Bot(level)) if Skill::level(level).is_none() => {
            return Err(format!("the bot has no level {level}"));
        }
        Some(Rival::Bot(_)) if !can_play(&rules) => return Err(CANNOT_PLAY.into()),
        _ => {}
    }
    let mut generators = world.query_filtered::<&mut ChaCha8Rng, With<GlobalRng>>();
    // A seed of 32 bits is short enough to type, and survives any JSON reader.
    let drawn = || generators.single_mut(world).map_or(0, |mut rng| rng.next_u32().into());
    let mut setup = Setup::new(request.mode, rules, request.seed.unwrap_or_else(drawn));
    if request.mode.takes_level() {
        setup.level = request.level.clamp(1, Level::HIGHEST_START);
    }
    setup.handling = world.resource::<Settings>().handling;
    setup.position = request.position.clone();
    setup.check().map_err(|bad| bad.to_string())?;
    Ok(setup)
}

/// Puts a game, whose playfield is already in the world, on screen.
pub(super) fn open(world: &mut World, mut game: Game) {
    // Only a change of the file from now on changes the game.
    if let Some(rules) = world.resource::<RuleFiles>().get(&game.request.rule_file) {
        game.told.0 = rules.clone();
    }
    world.insert_resource(game);
    world.write_message(SceneCut);
    world.resource_mut::<NextState<Screen>>().into_inner().set_if_neq(Screen::Play);
}
