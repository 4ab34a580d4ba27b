//! Opens a replay for the viewer or the review, off the frame's thread.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use super::{review::Reviewing, watch::Viewer};
use crate::{
    background::Background,
    coach::Review,
    replay::Replay,
    shell::{Activity, Frame, Notices, Screen},
    storage::Disk,
    text::FileError,
    widgets::Redraw,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenReplay>().add_message::<FileDragAndDrop>().add_systems(
        Update,
        (open_dropped_file, start_reading, show_when_read.run_if(resource_exists::<Opening>))
            .chain()
            .in_set(Frame::Advance),
    );
}

/// Asks for a replay to be opened.
#[derive(Message, Clone)]
pub(crate) struct OpenReplay {
    path: PathBuf,
    /// The viewer or the review.
    open_in: Screen,
    back_to: Screen,
}

impl OpenReplay {
    pub(crate) fn watch(path: PathBuf, back_to: Screen) -> Self {
        Self { path, open_in: Screen::Watch, back_to }
    }

    pub(super) fn review(path: PathBuf, back_to: Screen) -> Self {
        Self { path, open_in: Screen::Review, back_to }
    }
}

#[derive(Resource)]
struct Opening {
    request: OpenReplay,
    replay: Background<Result<Replay, FileError>>,
}

fn open_dropped_file(mut drops: MessageReader<FileDragAndDrop>, mut opens: MessageWriter<OpenReplay>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            opens.write(OpenReplay::watch(path_buf.clone(), Screen::Menu));
        }
    }
}

fn start_reading(mut opens: MessageReader<OpenReplay>, disk: Res<Disk>, mut commands: Commands) {
    if let Some(request) = opens.read().last().cloned() {
        let path = request.path.clone();
        // The game that has just ended may still be on its way to the disk.
        commands.insert_resource(Opening { request, replay: disk.after_writes(move || Replay::open(&path)) });
    }
}

fn show_when_read(
    opening: Res<Opening>,
    mut commands: Commands,
    mut notices: ResMut<Notices>,
    mut redraw: ResMut<Redraw>,
    mut activity: ResMut<Activity>,
    screen: ResMut<NextState<Screen>>,
) {
    activity.keep_awake();
    let (Some(read), OpenReplay { open_in, back_to, .. }) = (opening.replay.poll(), &opening.request) else {
        return;
    };
    commands.remove_resource::<Opening>();
    let replay = match read {
        Ok(replay) => Arc::new(replay),
        Err(error) => return notices.warn(error),
    };
    if let Some(damage) = &replay.damage {
        notices.warn(format!("{}. The replay plays up to there.", damage.error));
    }
    if *open_in == Screen::Review {
        match Review::start(replay) {
            Ok(review) => commands.insert_resource(Reviewing::new(review, *back_to)),
            Err(error) => return notices.warn(error),
        }
    } else {
        commands.insert_resource(Viewer::new(replay, *back_to));
    }
    screen.into_inner().set_if_neq(*open_in);
    redraw.request();
}
