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
    request::{CustomMode, StartGame},
    rival::RivalSide,
    splits::Splits,
    story::Story,
    undo_history::{UndoHistory, is_milestone},
};
use crate::{
    coach::FinesseCount,
    playfield::Entry,
    replay::{Header, Playback, Recorder, Replay},
    rules::Mode,
    shell::{Activity, Notices, Screen},
    storage::{Disk, Folders},
    tasks,
    text::{FileError, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<ContinueGame>();
    app.add_systems(
        Update,
        (
            stop_loading.run_if(on_message::<GameStarting>.or_eager(state_changed::<Screen>)),
            start_loading.run_if(resource_exists::<Folders>),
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
    story: Story,
    history: Option<UndoHistory>,
    rival: Option<RivalSide>,
}

fn start_loading(
    mut requests: MessageReader<ContinueGame>,
    loading: Option<Res<Loading>>,
    disk: Res<Disk>,
    folders: Res<Folders>,
    mut commands: Commands,
) {
    let Some(ContinueGame(file)) = requests.read().last().cloned() else { return };
    // A second load would find the file locked by the first.
    if loading.is_some_and(|loading| loading.file == file) {
        return;
    }
    let path = file.clone();
    let folders = folders.clone();
    commands.insert_resource(Loading {
        file,
        task: disk.after_writes(async move { load(&path, &folders).await }),
    });
}

/// The player has gone on to something else. Dropping the task cancels it.
fn stop_loading(mut commands: Commands) {
    commands.remove_resource::<Loading>();
}

async fn load(path: &Path, folders: &Folders) -> Result<LoadedGame, FileError> {
    let (recorder, replay) = Recorder::reopen(path, folders)?;
    let replay = Arc::new(replay);
    let setup = replay.setup();
    let mode = setup.mode_file();

    let mut finesse = Finesse { count: FinesseCount::new(setup), is_drilling: false };
    let mut splits = Splits::default();
    let mut story = Story::default();
    let mut history = UndoHistory::for_mode(&mode);
    let mut playback = Playback::new(replay.clone());
    for tick in milestones(&replay).await? {
        let journal = playback.play_to(tick).swap_remove(0);
        let snapshot = || playback.first_side().snapshot();
        finesse.count.follow(&journal, snapshot);
        splits.follow(&mode, &journal);
        story.follow(&journal);
        if let Some(history) = &mut history {
            history.follow(&journal, snapshot);
        }
        tasks::end_slice().await;
    }

    let mut sides = playback.snapshots().into_iter();
    let rule_file = replay.header.rule_file.clone();
    let game = GameStarting { setup: setup.clone(), request: request_of(&replay.header), rule_file };
    let open = OpenGame { game, reached: sides.next() };
    let rival = replay.header.rival.zip(sides.next()).map(|(rival, snapshot)| {
        let mut side = RivalSide::new(rival, setup);
        side.playfield.restore(snapshot);
        side
    });
    Ok(LoadedGame { open, recording: Recording::new(recorder), finesse, splits, story, history, rival })
}

/// The ticks at which finesse and undo need to see the game, and the last tick.
async fn milestones(replay: &Arc<Replay>) -> Result<Vec<u32>, FileError> {
    let mut ticks = Vec::new();
    let note_ticks = |_, journal: &[Entry]| {
        ticks.extend(journal.iter().filter(|entry| is_milestone(entry)).map(|entry| entry.tick));
    };
    let mut playback = Playback::new(replay.clone());
    playback.finish_in_slices(note_ticks).await;
    playback.check()?;
    ticks.push(replay.ticks());
    ticks.dedup();
    Ok(ticks)
}

/// What the game was started with, for a restart.
fn request_of(header: &Header) -> StartGame {
    let setup = &header.setup;
    let mode = setup.mode_file();
    StartGame {
        custom: if mode.id() == Mode::Custom.id() {
            CustomMode::Unsaved(mode)
        } else {
            CustomMode::File(mode.id().into())
        },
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
        Err(error) => return notices.warn(say!("notice-cannot-continue", cause = error)),
    };
    commands.insert_resource(game.recording);
    commands.insert_resource(game.finesse);
    commands.insert_resource(game.splits);
    commands.insert_resource(game.story);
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
