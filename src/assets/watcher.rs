//! Watches the asset folder, and has the server load again whatever changes in it.

use std::time::Duration;

use async_channel::Receiver;
use bevy::{
    asset::io::AssetSourceEvent,
    ecs::system::RunSystemOnce,
    platform::time::Instant,
    prelude::*,
    tasks::{IoTaskPool, Task, futures::check_ready},
};

use super::{
    folder::{AssetFolder, FileChange, Listing},
    offline::check_asset,
    source::AssetBytes,
};
use crate::{
    platform::{FolderWatcher, watch_folder},
    shell::{Activity, Frame},
};

/// The watcher reports a file once it has been left alone for this long, so as not to catch a save half-way.
const SETTLING_TIME: Duration = Duration::from_millis(100);
/// No event comes for a linked file or a saved mode, or from a folder that has been made anew.
/// A scan this often finds those.
const LONGEST_BETWEEN_SCANS: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    if app.world().contains_resource::<AssetFolder>() {
        app.world_mut().run_system_once(start_watching).expect("the asset source has been added");
        app.add_systems(Update, (scan_folder, reload_changed_files).chain().in_set(Frame::Read));
    }
}

#[derive(Resource)]
struct Watcher {
    /// It sends the events until it is dropped.
    _file_watcher: Option<FolderWatcher>,
    events: Receiver<AssetSourceEvent>,
    listing: Listing,
    last_scan: Instant,
    /// A scan of the folder that is under way.
    scan: Option<Task<(Listing, Vec<FileChange>)>>,
}

fn start_watching(folder: Res<AssetFolder>, mut asset_bytes: AssetBytes, mut commands: Commands) {
    let (sender, events) = async_channel::unbounded();
    let file_watcher = folder.root.as_ref().and_then(|root| watch_folder(root, sender, SETTLING_TIME));

    let (listing, files) = folder.changes_since(&Listing::default());
    for change in files {
        // There is no last good version yet, so a bad file must not take the built-in one's place.
        if let FileChange::Saved { name, file, bytes } = &change
            && name.built_in_bytes().is_some_and(|built_in| built_in != bytes)
            && let Err(error) = check_asset(&folder, name, file, bytes)
        {
            asset_bytes.apply(FileChange::Unreadable { name: name.clone(), error });
        } else {
            asset_bytes.apply(change);
        }
    }
    commands.insert_resource(Watcher {
        _file_watcher: file_watcher,
        events,
        listing,
        last_scan: Instant::now(),
        scan: None,
    });
}

fn scan_folder(folder: Res<AssetFolder>, mut watcher: ResMut<Watcher>, mut activity: ResMut<Activity>) {
    if watcher.scan.is_some() {
        return;
    }
    let mut is_due = watcher.last_scan.elapsed() > LONGEST_BETWEEN_SCANS;
    while watcher.events.try_recv().is_ok() {
        is_due = true;
        activity.keep_awake();
    }
    if is_due {
        let folder = folder.clone();
        let listing = watcher.listing.clone();
        watcher.scan = Some(IoTaskPool::get().spawn(async move { folder.changes_since(&listing) }));
        watcher.last_scan = Instant::now();
    }
}

fn reload_changed_files(
    server: Res<AssetServer>,
    mut watcher: ResMut<Watcher>,
    mut asset_bytes: AssetBytes,
    mut activity: ResMut<Activity>,
) {
    let Some((listing, changes)) = watcher.scan.as_mut().and_then(check_ready) else {
        return;
    };
    watcher.scan = None;
    watcher.listing = listing;
    if !changes.is_empty() {
        activity.keep_awake();
    }
    for name in asset_bytes.apply_all(changes) {
        server.reload(name.asset_path());
    }
}
