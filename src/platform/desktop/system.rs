//! What the game asks of the system, other than files.

use std::{
    hash::{BuildHasher, RandomState},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use async_channel::Sender;
use bevy::{
    asset::io::{AssetSourceEvent, file::FileWatcher},
    tasks::futures_lite::future,
};
use etcetera::{AppStrategy, AppStrategyArgs, app_strategy::choose_native_strategy};

use super::files;
use crate::platform::{Places, numbered_path};

pub(crate) const CAN_QUIT: bool = true;
pub(crate) const HAS_THREADS: bool = true;

/// There are none if the user has no home.
pub(crate) fn usual_places() -> Option<Places> {
    let name = AppStrategyArgs { app_name: "minofall".into(), ..Default::default() };
    let strategy = choose_native_strategy(name).ok()?;
    let downloads = strategy.home_dir().join("Downloads");
    Some(Places { config: strategy.config_dir(), data: strategy.data_dir(), downloads })
}

/// Lets other tasks have the thread.
pub(crate) async fn end_slice() {
    future::yield_now().await;
}

/// It tells this copy of the game from others that are running.
pub(crate) fn copy_number() -> u32 {
    std::process::id()
}

pub(crate) fn random_number() -> u64 {
    RandomState::new().hash_one(())
}

/// It sends events until it is dropped.
pub(crate) type FolderWatcher = FileWatcher;

/// A file is reported once it has been left alone for `settling_time`.
pub(crate) fn watch_folder(
    folder: &Path,
    events: Sender<AssetSourceEvent>,
    settling_time: Duration,
) -> Option<FolderWatcher> {
    FileWatcher::new(folder.canonicalize().ok()?, events, settling_time).ok()
}

/// Puts a file where the player will find it, under a name that is free, and says where.
pub(crate) fn download(wanted: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let mut free = wanted.to_owned();
    let mut number = 1;
    while free.exists() {
        number += 1;
        free = numbered_path(wanted, number);
    }
    files::replace(&free, bytes)?;
    Ok(free)
}

/// There is no dialog for it here. The game looks in the downloads folder.
pub(crate) fn pick_files() -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// A desktop with a touch screen brings up a keyboard of its own.
pub(crate) fn ask_for_text(_question: &str, _text: &str) -> Option<String> {
    None
}
