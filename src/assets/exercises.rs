//! The lessons and the openers on offer, by name.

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
    exercise::{Lesson, Opener},
    text::FileError,
};

pub(super) fn plugin(app: &mut App) {
    app.register_asset_loader(LessonLoader);
    app.register_asset_loader(OpenerLoader);
    app.add_plugins((catalogue::plugin::<LessonAsset>, catalogue::plugin::<OpenerAsset>));
}

/// A run condition: a lesson or an opener has been saved, added or removed.
pub(crate) fn exercises_changed() -> impl SystemCondition<()> {
    IntoSystem::into_system(catalogue::changed::<LessonAsset>().or_eager(catalogue::changed::<OpenerAsset>()))
}

#[derive(Asset, TypePath)]
pub(crate) struct LessonAsset(Lesson);

impl Catalogued for LessonAsset {
    fn name_of(asset: &AssetName) -> Option<&String> {
        if let AssetName::Lesson(name) = asset { Some(name) } else { None }
    }
}

pub(crate) type Lessons<'w> = Catalogue<'w, LessonAsset>;

impl Lessons<'_> {
    pub(crate) fn get(&self, id: &str) -> Option<&Lesson> {
        Some(&self.asset(id)?.0)
    }

    /// In the course's order.
    pub(crate) fn all(&self) -> Vec<&Lesson> {
        let mut lessons: Vec<_> = self.assets().map(|(_, asset)| &asset.0).collect();
        lessons.sort_by_key(|lesson| (lesson.chapter, lesson.order));
        lessons
    }
}

#[derive(TypePath)]
struct LessonLoader;

impl AssetLoader for LessonLoader {
    type Asset = LessonAsset;
    type Settings = ();
    type Error = FileError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<LessonAsset, FileError> {
        let bytes = read_all(reader, context).await?;
        Lesson::from_toml(context.path().path(), &bytes).map(LessonAsset)
    }

    fn extensions(&self) -> &[&str] {
        &["minofall-lesson"]
    }
}

#[derive(Asset, TypePath)]
pub(crate) struct OpenerAsset(Opener);

impl Catalogued for OpenerAsset {
    fn name_of(asset: &AssetName) -> Option<&String> {
        if let AssetName::Opener(name) = asset { Some(name) } else { None }
    }
}

pub(crate) type Openers<'w> = Catalogue<'w, OpenerAsset>;

impl Openers<'_> {
    pub(crate) fn get(&self, id: &str) -> Option<&Opener> {
        Some(&self.asset(id)?.0)
    }

    /// In the list's order.
    pub(crate) fn all(&self) -> Vec<&Opener> {
        let mut openers: Vec<_> = self.assets().map(|(_, asset)| &asset.0).collect();
        openers.sort_by_key(|opener| opener.order);
        openers
    }
}

#[derive(TypePath)]
struct OpenerLoader;

impl AssetLoader for OpenerLoader {
    type Asset = OpenerAsset;
    type Settings = ();
    type Error = FileError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<OpenerAsset, FileError> {
        let bytes = read_all(reader, context).await?;
        Opener::from_toml(context.path().path(), &bytes).map(OpenerAsset)
    }

    fn extensions(&self) -> &[&str] {
        &["minofall-opener"]
    }
}
