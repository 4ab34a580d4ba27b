//! Gives the asset server the bytes of each asset, and reports those that its loader refuses.
//!
//! The bytes go into Bevy's `embedded://` source. A source of our own could not be added after
//! `AssetPlugin`, which an app that embeds the game already has.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::PathBuf,
    thread,
    time::Duration,
};

use bevy::{
    asset::{
        AssetLoadError, AssetMetaCheck, LoadContext, UntypedAssetLoadFailedEvent,
        handle_internal_asset_events,
        io::{Reader, embedded::EmbeddedAssetRegistry, memory::Value},
    },
    ecs::system::SystemParam,
    prelude::*,
};

use super::{folder::FileChange, names::AssetName};
use crate::{
    platform,
    shell::{Frame, Notices},
    text::FileError,
};

pub(super) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<AssetPlugin>() {
        app.add_plugins(AssetPlugin {
            watch_for_changes_override: Some(false),
            meta_check: AssetMetaCheck::Never,
            ..default()
        });
    }
    let registry = app.world().resource::<EmbeddedAssetRegistry>();
    for name in AssetName::built_in() {
        if let Some(bytes) = name.built_in_bytes() {
            put_bytes(registry, name, bytes);
        }
    }
    app.init_resource::<Overrides>();
    app.add_systems(Update, report_refused_files.in_set(Frame::Read));
}

/// The assets whose bytes come from a file, and those files.
#[derive(Resource, Default)]
pub(super) struct Overrides(BTreeMap<AssetName, Override>);

struct Override {
    file: PathBuf,
    /// Whether it differs from the built-in one, as an exported copy does not.
    is_edited: bool,
}

impl Overrides {
    /// Every asset that has bytes: those that are built in, and those that the folder adds.
    pub(super) fn all_names(&self) -> impl Iterator<Item = AssetName> {
        AssetName::built_in().iter().chain(self.0.keys()).cloned()
    }

    pub(super) fn is_edited(&self, name: &AssetName) -> bool {
        self.0.get(name).is_some_and(|found| found.is_edited)
    }

    /// What a tuner knows an asset's file by.
    fn file_of(&self, name: &AssetName) -> PathBuf {
        self.0
            .get(name)
            .map_or_else(|| format!("built-in {}", name.file()).into(), |found| found.file.clone())
    }
}

#[derive(SystemParam)]
pub(super) struct AssetBytes<'w> {
    registry: Res<'w, EmbeddedAssetRegistry>,
    overrides: ResMut<'w, Overrides>,
    notices: ResMut<'w, Notices>,
}

impl AssetBytes<'_> {
    /// Follows changes in the folder, and gives the assets that are to be loaded again.
    pub(super) fn apply_all(&mut self, changes: Vec<FileChange>) -> BTreeSet<AssetName> {
        let mut stale = BTreeSet::new();
        for change in changes {
            if let FileChange::Saved { name, .. } | FileChange::Removed { name } = &change {
                stale.insert(name.clone());
            }
            self.apply(change);
        }
        stale.retain(|name| self.overrides.0.contains_key(name) || name.built_in_bytes().is_some());
        for name in &stale {
            self.notices.mended(&name.asset_path().to_string());
        }
        stale
    }

    /// Follows a change in the folder.
    pub(super) fn apply(&mut self, change: FileChange) {
        match change {
            FileChange::Saved { name, file, bytes } => {
                self.notices.mended(&name.file());
                let is_edited = name.built_in_bytes() != Some(&bytes);
                self.overrides.0.insert(name.clone(), Override { file, is_edited });
                put_bytes(&self.registry, &name, bytes);
            }
            FileChange::Removed { name } => {
                self.notices.mended(&name.file());
                self.notices.mended(&name.asset_path().to_string());
                self.overrides.0.remove(&name);
                match name.built_in_bytes() {
                    Some(bytes) => put_bytes(&self.registry, &name, bytes),
                    None => drop(self.registry.remove_asset(name.asset_path().path())),
                }
            }
            FileChange::Unreadable { name, error } => {
                self.notices.broken(&name.file(), error);
            }
        }
    }
}

fn put_bytes(registry: &EmbeddedAssetRegistry, name: &AssetName, bytes: impl Into<Value>) {
    registry.insert_asset(PathBuf::new(), name.asset_path().path(), bytes);
}

/// All that a loader has been given to read.
pub(super) async fn read_all(
    reader: &mut dyn Reader,
    context: &LoadContext<'_>,
) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).await.map_err(|error| FileError::new(context.path().path(), error))?;
    Ok(bytes)
}

/// A run condition: an asset of this kind has been loaded, or loaded again.
pub(crate) fn was_loaded<A: Asset>(mut events: MessageReader<AssetEvent<A>>) -> bool {
    events.read().filter(|event| matches!(event, AssetEvent::LoadedWithDependencies { .. })).count() > 0
}

/// Holds the first frame back until every asset that has been asked for is in. It takes a few milliseconds,
/// and in return no frame is drawn half loaded, and a game that is asked for at launch finds its rules.
pub(super) fn wait_for_assets(world: &mut World) {
    let server = world.resource::<AssetServer>().clone();
    let names = world.resource::<Overrides>().all_names();
    let assets: Vec<_> = names.filter_map(|name| server.get_path_id(name.asset_path())).collect();
    loop {
        handle_internal_asset_events(world);
        if !platform::HAS_THREADS || !assets.iter().any(|&asset| server.load_state(asset).is_loading()) {
            return;
        }
        thread::sleep(Duration::from_micros(100));
    }
}

/// The server keeps the last good version of a refused asset. This says what is wrong with the new one.
fn report_refused_files(
    mut failures: MessageReader<UntypedAssetLoadFailedEvent>,
    overrides: Res<Overrides>,
    mut notices: ResMut<Notices>,
) {
    for failure in failures.read() {
        let Some(name) = overrides.all_names().find(|name| name.asset_path() == failure.path) else {
            continue;
        };
        let error = match loaders_error(&failure.error) {
            Some(error) => {
                // The fault may lie in a file that this one extends.
                let at_fault = overrides.all_names().find(|other| error.is_in(other.asset_path().path()));
                error.clone().in_file(&overrides.file_of(&at_fault.unwrap_or(name)))
            }
            None => FileError::new(overrides.file_of(&name), "it cannot be decoded"),
        };
        notices.broken(&failure.path.to_string(), error);
    }
}

fn loaders_error(failure: &AssetLoadError) -> Option<&FileError> {
    match failure {
        AssetLoadError::AssetLoaderError(failure) => failure.error().downcast_ref(),
        _ => None,
    }
}
