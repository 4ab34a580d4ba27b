//! The kinds of asset that make up a look, of which anyone can add more.

use std::collections::BTreeSet;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    names::{AssetName, Shelf},
    source::Overrides,
};

/// What there is on each [`Shelf`]. A file there is loaded only once it is asked for.
#[derive(SystemParam)]
pub(crate) struct Shelves<'w> {
    server: Res<'w, AssetServer>,
    overrides: Res<'w, Overrides>,
}

impl Shelves<'_> {
    /// For sounds, these are the names of the packs.
    pub(super) fn names(&self, shelf: Shelf) -> BTreeSet<String> {
        self.overrides.all_names().filter_map(|asset| asset.name_on(shelf).map(String::from)).collect()
    }

    pub(super) fn load<A: Asset>(&self, shelf: Shelf, name: &str) -> Option<Handle<A>> {
        let asset = AssetName::Shelved(shelf, name.to_lowercase());
        self.overrides.all_names().any(|known| known == asset).then(|| self.server.load(asset.asset_path()))
    }

    pub(super) fn is_edited(&self, asset: &AssetName) -> bool {
        self.overrides.is_edited(asset)
    }
}
