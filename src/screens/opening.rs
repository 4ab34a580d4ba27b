//! Reads a replay for the viewer or the review, on a task pool.

use std::sync::Arc;

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use super::requests::{OpenReplay, ReplayRead};
use crate::{
    play::{GameOpened, PlayStep},
    replay::Replay,
    shell::{Activity, Frame, Notices, Screen},
    storage::{Disk, backup},
    text::{FileError, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenReplay>();
    app.add_message::<FileDragAndDrop>();
    app.add_systems(
        Update,
        (
            stop_reading.run_if(state_changed::<Screen>),
            open_dropped_file,
            start_reading,
            stop_reading.run_if(on_message::<GameOpened>),
            announce_when_read.run_if(resource_exists::<Reading>),
        )
            .chain()
            .after(PlayStep::Open)
            .in_set(Frame::Advance),
    );
}

#[derive(Resource)]
struct Reading {
    request: OpenReplay,
    task: Task<Result<Replay, FileError>>,
}

/// The player has gone on to something else.
fn stop_reading(mut commands: Commands) {
    commands.remove_resource::<Reading>();
}

fn open_dropped_file(mut drops: MessageReader<FileDragAndDrop>, mut requests: MessageWriter<OpenReplay>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop
            && !backup::is_backup(path_buf)
        {
            requests.write(OpenReplay::watch(path_buf.clone(), Screen::Menu));
        }
    }
}

fn start_reading(mut requests: MessageReader<OpenReplay>, disk: Res<Disk>, mut commands: Commands) {
    if let Some(request) = requests.read().last().cloned() {
        let OpenReplay { file, part, .. } = request.clone();
        // The game that has just ended may still be on its way to the disk.
        let task = disk.after_writes(async move { Replay::open_part(&file, part) });
        commands.insert_resource(Reading { request, task });
    }
}

fn announce_when_read(
    mut reading: ResMut<Reading>,
    mut notices: ResMut<Notices>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    activity.keep_awake();
    let Some(read) = check_ready(&mut reading.task) else { return };
    commands.remove_resource::<Reading>();
    let replay = match read {
        Ok(replay) => Arc::new(replay),
        Err(error) => return notices.warn(error),
    };
    if let Some(damage) = &replay.damage {
        notices.warn(say!("notice-replay-cut", cause = damage.error.clone()));
    }
    if let Some(departure) = replay.origin.as_ref().and_then(|origin| origin.departure.clone()) {
        notices.warn(say!("notice-import-departs", cause = departure));
    }
    commands.trigger(ReplayRead {
        replay,
        open_in: reading.request.open_in,
        back_to: reading.request.back_to,
    });
}
