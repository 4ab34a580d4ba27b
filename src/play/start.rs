//! Turns a request into a new game, or says why it cannot start.

use bevy::prelude::*;
use bevy_rand::prelude::{ChaCha8Rng, GlobalRng};
use rand_chacha::rand_core::Rng;

use super::{
    game::{GameStarting, OpenGame},
    order::PlayStep,
    request::{CustomMode, StartGame},
};
use crate::{
    assets::{ModeFiles, RuleFiles},
    bot::{CANNOT_PLAY, Skill, can_play},
    playfield::{Level, Setup},
    rules::{Handling, Mode, ModeFile, RuleSet, ToolKind},
    shell::Notices,
    storage::{Rival, Settings},
    text::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<StartGame>();
    app.add_systems(Update, (check_request.in_set(PlayStep::Start), open_new_game.in_set(PlayStep::Open)));
}

fn check_request(
    mut requests: MessageReader<StartGame>,
    mode_files: ModeFiles,
    rule_files: RuleFiles,
    settings: Res<Settings>,
    mut rng: Single<&mut ChaCha8Rng, With<GlobalRng>>,
    mut notices: ResMut<Notices>,
    mut starting: MessageWriter<GameStarting>,
) {
    let Some(request) = requests.read().last() else { return };
    // A seed of 32 bits is short enough to type, and survives any JSON reader.
    let seed = request.seed.unwrap_or_else(|| rng.next_u32().into());
    match set_up(request.clone(), &mode_files, &rule_files, seed, settings.handling) {
        Ok(game) => {
            starting.write(game);
        }
        Err(cause) => notices.warn(say!("notice-cannot-start", cause = cause)),
    }
}

fn set_up(
    mut request: StartGame,
    mode_files: &ModeFiles,
    rule_files: &RuleFiles,
    seed: u64,
    handling: Handling,
) -> Result<GameStarting, String> {
    let mode = find_mode(&request, mode_files)?;
    let rule_file = if request.rule_file.is_empty() { &mode.rules } else { &request.rule_file }.clone();
    let Some(rules) = request.rules.as_ref().or(rule_files.get(&rule_file)) else {
        return Err(format!("there is no good rule file rules/{rule_file}.toml"));
    };
    let mut setup = Setup::of_file(&mode, rules, seed);
    if mode.is_match() && matches!(request.custom, CustomMode::File(_)) {
        request.rival.get_or_insert(Rival::Bot(1));
    }
    mode.check_under(&setup.rules).map_err(|bad| format!("in modes/{}.toml, {bad}", mode.id()))?;
    check_rival(request.rival, &mode, &setup.rules)?;
    if mode.highest_start.is_some() {
        setup.level = request.level.clamp(setup.level, Level::HIGHEST_START);
    }
    setup.handling = handling;
    setup.set_rows_are_unpaid = request.position.is_some() || mode.allows(ToolKind::Edit);
    setup.position = request.position.clone();
    setup.check().map_err(|bad| bad.to_string())?;
    Ok(GameStarting { setup, request, rule_file })
}

fn find_mode(request: &StartGame, mode_files: &ModeFiles) -> Result<ModeFile, String> {
    let id = match (request.mode, &request.custom) {
        (Mode::Custom, CustomMode::Unsaved(mode)) => return Ok(mode.clone()),
        (Mode::Custom, CustomMode::File(id)) => id.clone(),
        (mode, _) => mode.id(),
    };
    mode_files.get(&id).cloned().ok_or_else(|| format!("there is no good mode file modes/{id}.toml"))
}

fn check_rival(rival: Option<Rival>, mode: &ModeFile, rules: &RuleSet) -> Result<(), String> {
    match rival {
        Some(_) if !mode.is_match() => Err("only a match has a rival".into()),
        Some(Rival::Bot(level)) if Skill::level(level).is_none() => {
            Err(format!("the bot has no level {level}"))
        }
        Some(Rival::Bot(_)) if !can_play(rules) => Err(CANNOT_PLAY.into()),
        _ => Ok(()),
    }
}

fn open_new_game(mut starting: MessageReader<GameStarting>, mut commands: Commands) {
    for game in starting.read() {
        commands.queue(OpenGame { game: game.clone(), reached: None });
    }
}
