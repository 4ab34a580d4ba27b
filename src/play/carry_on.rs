//! Continues a game from its unfinished replay.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::*;

use super::{Game, StartGame, Status, practice::Steps, recording::Tracker, start};
use crate::{
    background::Background,
    playfield::Snapshot,
    replay::{Playback, Recorder},
    shell::{Activity, Notices},
    storage::Disk,
    text::FileError,
};

/// A game that is being played through to where it stopped, off the frame's thread.
#[derive(Resource)]
pub(crate) struct CarryOn(Background<Result<(Game, Snapshot), FileError>>);

impl CarryOn {
    pub(crate) fn from_file(path: PathBuf, disk: &Disk) -> Self {
        Self(disk.after_writes(move || load(&path)))
    }
}

fn load(path: &Path) -> Result<(Game, Snapshot), FileError> {
    let (recorder, replay) = Recorder::reopen(path)?;
    let (header, mut tracker) = (replay.header.clone(), Tracker::default());
    let mut playback = Playback::new(Arc::new(replay));
    playback.finish(|_, journal| tracker.follow(&header.setup, journal));
    let request = StartGame {
        level: header.setup.level,
        rule_file: header.rule_file,
        rival: header.rival,
        position: header.setup.position.clone(),
        ..StartGame::new(header.setup.mode)
    };
    let mut game = Game { status: Status::Paused, tracker, ..Game::new(header.setup, request, recorder) };
    let mut sides = playback.snapshots();
    if game.is_practice() {
        game.steps = Steps::of(playback.replay());
    }
    if let Some(other) = &mut game.other {
        other.playfield.restore(sides.remove(1));
    }
    Ok((game, sides.remove(0)))
}

pub(super) fn open_when_loaded(world: &mut World) {
    world.resource_mut::<Activity>().keep_awake();
    let Some(loaded) = world.resource::<CarryOn>().0.poll() else { return };
    world.remove_resource::<CarryOn>();
    match loaded {
        Ok((game, snapshot)) => {
            game.setup.begin(world);
            snapshot.restore(world);
            start::open(world, game);
        }
        Err(error) => world.resource_mut::<Notices>().warn(format!("Cannot continue {error}.")),
    }
}
