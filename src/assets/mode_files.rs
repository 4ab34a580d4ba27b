//! The mode files on offer, by name.

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    prelude::*,
};

use super::{
    catalogue::{self, Catalogue, Catalogued},
    names::AssetName,
    source::read_all,
};
use crate::{rules::ModeFile, text::FileError};

pub(super) fn plugin(app: &mut App) {
    app.register_asset_loader(ModeFileLoader);
    app.add_plugins(catalogue::plugin::<ModeAsset>);
}

#[derive(Asset, TypePath)]
pub(crate) struct ModeAsset(ModeFile);

impl Catalogued for ModeAsset {
    fn name_of(asset: &AssetName) -> Option<&String> {
        if let AssetName::Mode(name) = asset { Some(name) } else { None }
    }
}

pub(crate) type ModeFiles<'w> = Catalogue<'w, ModeAsset>;

impl ModeFiles<'_> {
    pub(crate) fn get(&self, id: &str) -> Option<&ModeFile> {
        Some(&self.asset(id)?.0)
    }

    /// In the menu's order.
    pub(crate) fn all(&self) -> Vec<&ModeFile> {
        let mut modes: Vec<_> = self.assets().map(|(_, asset)| &asset.0).collect();
        modes.sort_by_key(|mode| mode.order.unwrap_or(u16::MAX));
        modes
    }
}

/// A run condition: a mode file has been saved, added or removed.
pub(crate) fn mode_files_changed() -> impl SystemCondition<()> {
    catalogue::changed::<ModeAsset>()
}

#[derive(TypePath)]
struct ModeFileLoader;

impl AssetLoader for ModeFileLoader {
    type Asset = ModeAsset;
    type Settings = ();
    type Error = FileError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<ModeAsset, FileError> {
        let bytes = read_all(reader, context).await?;
        ModeFile::from_toml(context.path().path(), &bytes).map(ModeAsset)
    }

    fn extensions(&self) -> &[&str] {
        &["minofall-mode"]
    }
}
