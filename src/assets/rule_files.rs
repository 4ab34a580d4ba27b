//! The rule files on offer, by name.

use std::collections::BTreeMap;

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    ecs::system::{RunSystemOnce, SystemParam},
    prelude::*,
};

use super::{
    names::AssetName,
    source::{Overrides, read_all, was_loaded},
};
use crate::{rules::RuleSet, shell::Frame, text::FileError};

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<RuleFile>();
    app.register_asset_loader(RuleFileLoader);
    app.init_resource::<RuleFileHandles>();
    app.world_mut().run_system_once(load_rule_files).expect("the asset source has been added");
    app.add_systems(Update, load_rule_files.in_set(Frame::Read).run_if(resource_changed::<Overrides>));
}

#[derive(Asset, TypePath)]
struct RuleFile(RuleSet);

#[derive(Resource, Default, PartialEq)]
struct RuleFileHandles(BTreeMap<String, Handle<RuleFile>>);

/// The last good version of each rule file.
#[derive(SystemParam)]
pub(crate) struct RuleFiles<'w> {
    handles: Res<'w, RuleFileHandles>,
    files: Res<'w, Assets<RuleFile>>,
}

impl RuleFiles<'_> {
    pub(crate) fn get(&self, name: &str) -> Option<&RuleSet> {
        let handle = self.handles.0.get(&name.to_lowercase())?;
        Some(&self.files.get(handle)?.0)
    }

    /// The names of the files that a tuner has added.
    pub(crate) fn added_names(&self) -> Vec<&str> {
        let names = self.handles.0.keys().map(String::as_str);
        names.filter(|name| !matches!(*name, "classic" | "modern") && self.get(name).is_some()).collect()
    }
}

/// A run condition: a rule file has been saved, added or removed.
pub(crate) fn rule_files_changed() -> impl SystemCondition<()> {
    IntoSystem::into_system(was_loaded::<RuleFile>.or_eager(resource_changed::<RuleFileHandles>))
}

/// Holds a handle to each rule file that there is now. One that has been removed goes with its handle.
fn load_rule_files(
    server: Res<AssetServer>,
    overrides: Res<Overrides>,
    mut handles: ResMut<RuleFileHandles>,
) {
    let mut wanted = RuleFileHandles::default();
    for asset in overrides.all_names() {
        if let AssetName::Rules(name) = &asset {
            let held = handles.0.get(name).cloned();
            wanted.0.insert(name.clone(), held.unwrap_or_else(|| server.load(asset.asset_path())));
        }
    }
    handles.set_if_neq(wanted);
}

#[derive(TypePath)]
struct RuleFileLoader;

impl AssetLoader for RuleFileLoader {
    type Asset = RuleFile;
    type Settings = ();
    type Error = FileError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<RuleFile, FileError> {
        let bytes = read_all(reader, context).await?;
        RuleSet::from_toml(context.path().path(), &bytes).map(RuleFile)
    }

    fn extensions(&self) -> &[&str] {
        &["minofall-rules"]
    }
}
