//! `player.json`: a random number that marks a replay as made here, and not a friend's.

use std::hash::{BuildHasher, RandomState};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Disk, Folders, disk};
use crate::text::say;
use crate::{shell::Notices, text};

const VERSION: u32 = 1;

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    // It has 48 bits, so that it survives any JSON reader.
    let mut id = PlayerId(RandomState::new().hash_one(()) >> 16);
    if let Some(file) = world.get_resource::<Folders>().map(Folders::player) {
        match text::read_json_file::<PlayerFile>(&file) {
            Ok(Some(stored)) => id = stored.id,
            Ok(None) => world.resource::<Disk>().write(file, move |file| {
                disk::replace(file, &serde_json::to_vec(&PlayerFile { version: VERSION, id })?)
            }),
            Err(error) => world.resource_mut::<Notices>().warn(say!("notice-player-file", cause = error)),
        }
    }
    world.insert_resource(id);
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PlayerId(u64);

#[derive(Serialize, Deserialize)]
struct PlayerFile {
    version: u32,
    id: PlayerId,
}
