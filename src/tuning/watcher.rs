//! Watches the asset folder from a thread, which also does the reading and checking.
//!
//! It polls, so a file that an editor renames into place, removes or adds counts like any other change.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
    thread,
    time::{Duration, SystemTime},
};

use async_channel::{Receiver, Sender};
use bevy::prelude::*;

use super::{AssetFolder, AssetName, Content};
use crate::text::FileError;

const POLL: Duration = Duration::from_millis(100);

pub(super) struct Change {
    pub name: AssetName,
    pub content: Result<Content, FileError>,
}

#[derive(Resource)]
pub(super) struct Watcher(Receiver<Change>);

#[derive(Clone, PartialEq)]
struct Stamp {
    file: PathBuf,
    size_and_time: Option<(u64, Option<SystemTime>)>,
}

type Stamps = BTreeMap<AssetName, Stamp>;

impl Watcher {
    /// The folder's present files are waiting as changes when this returns.
    pub(super) fn start(folder: AssetFolder) -> Self {
        let (sender, changes) = async_channel::unbounded();
        let mut loaded = Stamps::new();
        let mut seen = scan(&folder);
        send_settled(&mut loaded, &seen, &seen, &sender);
        thread::spawn(move || {
            while !sender.is_closed() {
                thread::sleep(POLL);
                let before = std::mem::replace(&mut seen, scan(&folder));
                send_settled(&mut loaded, &before, &seen, &sender);
            }
        });
        Self(changes)
    }

    pub(super) fn next_change(&self) -> Option<Change> {
        self.0.try_recv().ok()
    }
}

fn scan(folder: &AssetFolder) -> Stamps {
    let stamp = |file: PathBuf| Stamp {
        size_and_time: file.metadata().ok().map(|about| (about.len(), about.modified().ok())),
        file,
    };
    folder.files().into_iter().map(|(name, file)| (name, stamp(file))).collect()
}

/// Loads each changed file once it has stood still for two scans, so that a save is not caught half-way.
fn send_settled(loaded: &mut Stamps, before: &Stamps, now: &Stamps, sender: &Sender<Change>) {
    let names: BTreeSet<_> = loaded.keys().chain(now.keys()).cloned().collect();
    for name in names {
        let stamp = now.get(&name);
        if stamp == loaded.get(&name) || stamp != before.get(&name) {
            continue;
        }
        match stamp {
            Some(stamp) => loaded.insert(name.clone(), stamp.clone()),
            None => loaded.remove(&name),
        };
        let content = name.load(stamp.map(|stamp| stamp.file.as_path()));
        sender.try_send(Change { name, content }).ok();
    }
}
