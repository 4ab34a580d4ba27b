//! `player.json`: a random number that marks a replay as made here, and not a friend's.

use std::{io, path::Path};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Disk, Folders};
use crate::{
    platform::{self, files},
    shell::Notices,
    text::{self, FileError, say},
};

const VERSION: u32 = 1;

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    // It has 48 bits, so that it survives any JSON reader.
    let mut id = PlayerId(platform::random_number() >> 16);
    if let Some(file) = world.get_resource::<Folders>().map(Folders::player) {
        match PlayerId::read(&file) {
            Ok(Some(stored)) => id = stored,
            Ok(None) => world.resource::<Disk>().write(file, move |file| id.write(file)),
            Err(error) => world.resource_mut::<Notices>().warn(say!("notice-player-file", cause = error)),
        }
    }
    world.insert_resource(id);
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlayerId(pub(super) u64);

impl PlayerId {
    pub(super) fn read(file: &Path) -> Result<Option<Self>, FileError> {
        Ok(text::read_json_file::<PlayerFile>(file)?.map(|stored| stored.id))
    }

    pub(super) fn write(self, file: &Path) -> io::Result<()> {
        files::replace(file, &serde_json::to_vec(&PlayerFile { version: VERSION, id: self })?)
    }
}

#[derive(Serialize, Deserialize)]
struct PlayerFile {
    version: u32,
    id: PlayerId,
}
