//! What the game asks of the browser, other than files.

use std::{
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use async_channel::Sender;
use bevy::asset::io::AssetSourceEvent;
use wasm_bindgen::closure::Closure;

use super::page;
use crate::platform::Places;

pub(crate) const CAN_QUIT: bool = false;
pub(crate) const HAS_THREADS: bool = false;

pub(crate) fn usual_places() -> Option<Places> {
    Some(Places { config: PathBuf::new(), data: PathBuf::new(), downloads: PathBuf::new() })
}

/// A task that only yields is run again before the browser can draw, so now and then it must wait its turn.
pub(crate) async fn end_slice() {
    if page::is_slice_spent() {
        let (open, turn) = async_channel::bounded::<()>(1);
        page::in_next_slice(Closure::once_into_js(move || drop(open)));
        turn.recv().await.ok();
    }
}

/// It tells this tab from others.
pub(crate) fn copy_number() -> u32 {
    (random_number() >> 44) as u32
}

pub(crate) fn random_number() -> u64 {
    (js_sys::Math::random() * u64::MAX as f64) as u64
}

/// No event comes here, so saved modes are found by looking.
pub(crate) enum FolderWatcher {}

pub(crate) fn watch_folder(_: &Path, _: Sender<AssetSourceEvent>, _: Duration) -> Option<FolderWatcher> {
    None
}

/// Hands a file to the browser to save, and gives its name.
pub(crate) fn download(wanted: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    page::download(&wanted.to_string_lossy(), bytes);
    Ok(wanted.into())
}

/// Opens the browser's dialog. What is picked comes in as if it had been dropped on the window.
pub(crate) fn pick_files() -> io::Result<()> {
    page::pick_files();
    Ok(())
}

/// A canvas does not bring up a phone's keyboard, and the browser's own dialog does.
pub(crate) fn ask_for_text(question: &str, text: &str) -> Option<String> {
    page::prompt(question, text)
}
