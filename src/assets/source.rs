//! Gives the asset server the bytes of each asset, and reports those that its loader refuses.
//!
//! The bytes go into Bevy's `embedded://` source. A source of our own could not be added after
//! `AssetPlugin`, which an app that embeds the game already has.

use std::{collections::BTreeMap, path::PathBuf, thread, time::Duration};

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
            put_bytes(registry, &name, bytes);
        }
    }
    app.init_resource::<Overrides>();
    app.add_systems(PreStartup, wait_for_assets);
    app.add_systems(Update, report_refused_files.in_set(Frame::Read));
}

/// The assets whose bytes come from a file, and those files.
#[derive(Resource, Default)]
pub(super) struct Overrides(BTreeMap<AssetName, PathBuf>);

impl Overrides {
    /// Every asset that has bytes: those that are built in, and those that the folder adds.
    pub(super) fn all_names(&self) -> impl Iterator<Item = AssetName> {
        AssetName::built_in().into_iter().chain(self.0.keys().cloned())
    }
}

#[derive(SystemParam)]
pub(super) struct AssetBytes<'w> {
    registry: Res<'w, EmbeddedAssetRegistry>,
    overrides: ResMut<'w, Overrides>,
    notices: ResMut<'w, Notices>,
}

impl AssetBytes<'_> {
    /// Follows a change in the folder. Gives the asset's name if it has new bytes to load.
    pub(super) fn apply(&mut self, change: FileChange) -> Option<AssetName> {
        match change {
            FileChange::Saved { name, file, bytes } => {
                self.notices.mended(&name.file());
                self.overrides.0.insert(name.clone(), file);
                put_bytes(&self.registry, &name, bytes);
                Some(name)
            }
            FileChange::Removed { name } => {
                self.notices.mended(&name.file());
                self.overrides.0.remove(&name);
                put_bytes(&self.registry, &name, name.built_in_bytes()?);
                Some(name)
            }
            FileChange::Unreadable { name, error } => {
                self.notices.broken(&name.file(), error);
                None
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

/// Holds the first frame back until every asset is in. It takes a few milliseconds, and in return no
/// frame is drawn half loaded, and a game that is asked for at launch finds its rules.
fn wait_for_assets(world: &mut World) {
    let server = world.resource::<AssetServer>().clone();
    let names = world.resource::<Overrides>().all_names();
    let assets: Vec<_> = names.filter_map(|name| server.get_path_id(name.asset_path())).collect();
    loop {
        handle_internal_asset_events(world);
        if !assets.iter().any(|&asset| server.load_state(asset).is_loading()) {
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
        let Some((name, file)) = overrides.0.iter().find(|(name, _)| name.asset_path() == failure.path)
        else {
            continue;
        };
        let error = match loaders_error(&failure.error) {
            Some(error) => error.clone().in_file(file),
            None => FileError::new(file, "it cannot be decoded"),
        };
        notices.broken(&name.file(), error);
    }
}

fn loaders_error(failure: &AssetLoadError) -> Option<&FileError> {
    match failure {
        AssetLoadError::AssetLoaderError(failure) => failure.error().downcast_ref(),
        _ => None,
    }
}
