//! The rule files on offer, by name.

use std::collections::BTreeMap;

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    prelude::*,
};

use super::{
    catalogue::{self, Catalogue, Catalogued},
    names::AssetName,
    source::read_all,
};
use crate::{
    rules::{MOST_BASES, RuleSet, RuleText},
    text::FileError,
};

pub(super) fn plugin(app: &mut App) {
    app.register_asset_loader(RuleFileLoader);
    app.add_plugins(catalogue::plugin::<RuleAsset>);
}

#[derive(Asset, TypePath)]
pub(crate) struct RuleAsset(RuleSet);

impl Catalogued for RuleAsset {
    fn name_of(asset: &AssetName) -> Option<&String> {
        if let AssetName::Rules(name) = asset { Some(name) } else { None }
    }
}

pub(crate) type RuleFiles<'w> = Catalogue<'w, RuleAsset>;

impl RuleFiles<'_> {
    pub(crate) fn get(&self, name: &str) -> Option<&RuleSet> {
        Some(&self.asset(name)?.0)
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = (&str, &RuleSet)> {
        self.assets().map(|(name, asset)| (name, &asset.0))
    }

    /// The names of the files that a tuner has added.
    pub(crate) fn added_names(&self) -> Vec<&str> {
        self.all().map(|(name, _)| name).filter(|name| RuleSet::built_in(name).is_none()).collect()
    }
}

/// A run condition: a rule file has been saved, added or removed.
pub(crate) fn rule_files_changed() -> impl SystemCondition<()> {
    catalogue::changed::<RuleAsset>()
}

#[derive(TypePath)]
struct RuleFileLoader;

impl AssetLoader for RuleFileLoader {
    type Asset = RuleAsset;
    type Settings = ();
    type Error = FileError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<RuleAsset, FileError> {
        let text = RuleText { path: context.path().path().into(), bytes: read_all(reader, context).await? };
        let bases = read_bases(text.clone(), context).await?;
        RuleSet::read(text, |name| Ok(bases.get(name).cloned())).map(RuleAsset)
    }

    fn extensions(&self) -> &[&str] {
        &["minofall-rules"]
    }
}

/// The files that stand behind one, as far as they can be found. [`RuleSet::read`] says what is wrong with the chain.
async fn read_bases(
    mut text: RuleText,
    context: &mut LoadContext<'_>,
) -> Result<BTreeMap<String, RuleText>, FileError> {
    let mut bases = BTreeMap::new();
    for _ in 0..=MOST_BASES {
        let Some(name) = text.base_name()? else { break };
        let path = AssetName::Rules(name.clone()).asset_path();
        let Ok(bytes) = context.read_asset_bytes(path.clone()).await else { break };
        text = RuleText { path: path.path().into(), bytes };
        bases.insert(name, text.clone());
    }
    Ok(bases)
}
