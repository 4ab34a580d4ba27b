//! Assets of a kind that anyone can add to, by their files' names.

use std::collections::BTreeMap;

use bevy::{
    ecs::system::{RunSystemOnce, SystemParam},
    prelude::*,
};

use super::{
    names::AssetName,
    source::{Overrides, was_loaded},
};
use crate::shell::Frame;

pub(super) fn plugin<A: Catalogued>(app: &mut App) {
    app.init_asset::<A>();
    app.insert_resource(Handles::<A>(BTreeMap::new()));
    app.world_mut().run_system_once(load_files::<A>).expect("the asset source has been added");
    app.add_systems(Update, load_files::<A>.in_set(Frame::Read).run_if(resource_changed::<Overrides>));
}

pub(crate) trait Catalogued: Asset {
    /// The asset's own name, if it is of this kind.
    fn name_of(asset: &AssetName) -> Option<&String>;
}

#[derive(Resource)]
struct Handles<A: Catalogued>(BTreeMap<String, Handle<A>>);

/// The last good version of each file.
#[derive(SystemParam)]
pub(crate) struct Catalogue<'w, A: Catalogued> {
    handles: Res<'w, Handles<A>>,
    assets: Res<'w, Assets<A>>,
}

impl<A: Catalogued> Catalogue<'_, A> {
    pub(super) fn asset(&self, name: &str) -> Option<&A> {
        self.assets.get(self.handles.0.get(&name.to_lowercase())?)
    }

    /// In the order of their names.
    pub(super) fn assets(&self) -> impl Iterator<Item = (&str, &A)> {
        self.handles.0.iter().filter_map(|(name, handle)| Some((name.as_str(), self.assets.get(handle)?)))
    }

    /// Whether there is such a file, good or bad.
    pub(crate) fn has_file(&self, name: &str) -> bool {
        self.handles.0.contains_key(name)
    }
}

/// A run condition: a file of this kind has been saved, added or removed.
pub(super) fn changed<A: Catalogued>() -> impl SystemCondition<()> {
    IntoSystem::into_system(was_loaded::<A>.or_eager(resource_changed::<Handles<A>>))
}

/// Holds a handle to each file that there is now. One that has been removed goes with its handle.
fn load_files<A: Catalogued>(
    server: Res<AssetServer>,
    overrides: Res<Overrides>,
    mut handles: ResMut<Handles<A>>,
) {
    let mut wanted = BTreeMap::new();
    for asset in overrides.all_names() {
        if let Some(name) = A::name_of(&asset) {
            let held = handles.0.get(name).cloned();
            wanted
                .entry(name.clone())
                .or_insert_with(|| held.unwrap_or_else(|| server.load(asset.asset_path())));
        }
    }
    if handles.0 != wanted {
        handles.0 = wanted;
    }
}
