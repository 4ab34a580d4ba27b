//! Continues a game from its unfinished replay, by playing that through on a task pool.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use super::{
    finesse::Finesse,
    game::{GameStarting, OpenGame},
    order::PlayStep,
    recording::Recording,
    request::StartGame,
    rival::RivalSide,
    splits::Splits,
    undo_history::UndoHistory,
};
use crate::{
    playfield::Entry,
    replay::{Header, Playback, Recorder},
    rules::Mode,
    shell::{Activity, Notices},
    storage::Disk,
    text::FileError,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ContinueGame>();
    app.add_systems(
        Update,
        (
            start_loading,
            stop_loading.run_if(on_message::<GameStarting>),
            open_when_loaded.run_if(resource_exists::<Loading>),
        )
            .chain()
            .in_set(PlayStep::Open),
    );
}

/// Asks for the game in this unfinished replay to be opened, paused.
#[derive(Message, Clone, Debug)]
pub(crate) struct ContinueGame(pub PathBuf);

#[derive(Resource)]
struct Loading {
    file: PathBuf,
    task: Task<Result<LoadedGame, FileError>>,
}

/// The resources of a game, as they stood when it was left.
struct LoadedGame {
    open: OpenGame,
    recording: Recording,
    finesse: Finesse,
    splits: Splits,
    history: Option<UndoHistory>,
    rival: Option<RivalSide>,
}

fn start_loading(
    mut requests: MessageReader<ContinueGame>,
    loading: Option<Res<Loading>>,
    disk: Res<Disk>,
    mut commands: Commands,
) {
    let Some(ContinueGame(file)) = requests.read().last().cloned() else { return };
    // A second load would find the file locked by the first.
    if loading.is_some_and(|loading| loading.file == file) {
        return;
    }
    let path = file.clone();
    commands.insert_resource(Loading { file, task: disk.after_writes(async move { load(&path).await }) });
}

/// Dropping the task cancels it.
fn stop_loading(mut commands: Commands) {
    commands.remove_resource::<Loading>();
}

async fn load(path: &Path) -> Result<LoadedGame, FileError> {
    let (recorder, replay) = Recorder::reopen(path)?;
    let replay = Arc::new(replay);
    let setup = replay.setup();

    let mut finesse = Finesse::default();
    let mut splits = Splits::default();
    let mut playback = Playback::new(replay.clone());
    let follow = |_, journal: &[Entry]| {
        finesse.count.follow(&setup.rules, journal);
        splits.follow(setup.mode, journal);
    };
    playback.finish_in_slices(follow).await;

    let mut sides = playback.snapshots().into_iter();
    let open = OpenGame { setup: setup.clone(), request: request_of(&replay.header), reached: sides.next() };
    let rival = replay.header.rival.zip(sides.next()).map(|(rival, snapshot)| {
        let mut side = RivalSide::new(rival, setup);
        side.playfield.restore(snapshot);
        side
    });
    let history = if setup.mode == Mode::Practice { Some(UndoHistory::of(&replay).await) } else { None };
    Ok(LoadedGame { open, recording: Recording::new(recorder), finesse, splits, history, rival })
}

/// What the game was started with, for a restart.
fn request_of(header: &Header) -> StartGame {
    let setup = &header.setup;
    StartGame {
        mode: setup.mode,
        seed: header.keeps_seed.then_some(setup.seed),
        level: setup.level,
        rule_file: header.rule_file.clone(),
        position: setup.position.clone(),
        rival: header.rival,
        rules: header.keeps_rules.then(|| setup.rules.clone()),
    }
}

fn open_when_loaded(
    mut loading: ResMut<Loading>,
    mut notices: ResMut<Notices>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    activity.keep_awake();
    let Some(loaded) = check_ready(&mut loading.task) else { return };
    commands.remove_resource::<Loading>();
    let game = match loaded {
        Ok(game) => game,
        Err(error) => return notices.warn(format!("Cannot continue {error}.")),
    };
    commands.insert_resource(game.recording);
    commands.insert_resource(game.finesse);
    commands.insert_resource(game.splits);
    match game.history {
        Some(history) => commands.insert_resource(history),
        None => commands.remove_resource::<UndoHistory>(),
    }
    match game.rival {
        Some(rival) => commands.insert_resource(rival),
        None => commands.remove_resource::<RivalSide>(),
    }
    commands.queue(game.open);
}
