//! Turns a request into a new game, or says why it cannot start.

use bevy::prelude::*;
use bevy_rand::prelude::{ChaCha8Rng, GlobalRng};
use rand_chacha::rand_core::Rng;

use super::{
    game::{GameStarting, OpenGame},
    order::PlayStep,
    request::StartGame,
};
use crate::{
    assets::RuleFiles,
    bot::{CANNOT_PLAY, Skill, can_play},
    playfield::{Level, Setup},
    rules::{Handling, Mode, RuleSet},
    shell::Notices,
    storage::{Rival, Settings},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<StartGame>();
    app.add_systems(Update, (check_request.in_set(PlayStep::Start), open_new_game.in_set(PlayStep::Open)));
}

fn check_request(
    mut requests: MessageReader<StartGame>,
    rule_files: RuleFiles,
    settings: Res<Settings>,
    mut rng: Single<&mut ChaCha8Rng, With<GlobalRng>>,
    mut notices: ResMut<Notices>,
    mut starting: MessageWriter<GameStarting>,
) {
    let Some(request) = requests.read().last() else { return };
    // A seed of 32 bits is short enough to type, and survives any JSON reader.
    let seed = request.seed.unwrap_or_else(|| rng.next_u32().into());
    match set_up(request, &rule_files, seed, settings.handling) {
        Ok(setup) => {
            starting.write(GameStarting { setup, request: request.clone() });
        }
        Err(cause) => notices.warn(format!("The game cannot start: {cause}.")),
    }
}

fn set_up(
    request: &StartGame,
    rule_files: &RuleFiles,
    seed: u64,
    handling: Handling,
) -> Result<Setup, String> {
    let Some(rules) = request.rules.as_ref().or(rule_files.get(&request.rule_file)) else {
        return Err(format!("there is no rule file rules/{}.toml", request.rule_file));
    };
    check_rival(request, rules)?;
    let mut setup = Setup::new(request.mode, rules.clone(), seed);
    if request.mode.takes_level() {
        setup.level = request.level.clamp(1, Level::HIGHEST_START);
    }
    setup.handling = handling;
    setup.set_rows_are_unpaid = request.position.is_some() || request.mode == Mode::Practice;
    setup.position = request.position.clone();
    setup.check().map_err(|bad| bad.to_string())?;
    Ok(setup)
}

fn check_rival(request: &StartGame, rules: &RuleSet) -> Result<(), String> {
    match request.rival {
        Some(_) if request.mode != Mode::Versus => Err("only Versus has a rival".into()),
        Some(Rival::Bot(level)) if Skill::level(level).is_none() => {
            Err(format!("the bot has no level {level}"))
        }
        Some(Rival::Bot(_)) if !can_play(rules) => Err(CANNOT_PLAY.into()),
        _ => Ok(()),
    }
}

fn open_new_game(mut starting: MessageReader<GameStarting>, mut commands: Commands) {
    for game in starting.read() {
        commands.queue(OpenGame { setup: game.setup.clone(), request: game.request.clone(), reached: None });
    }
}
