//! `words/`: every word on screen, in a file for each language.

use std::collections::BTreeMap;

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    ecs::system::{RunSystemOnce, SystemParam},
    prelude::*,
};

use super::{
    names::AssetName,
    source::{Overrides, read_all},
};
use crate::{
    shell::Frame,
    text::{ENGLISH, FileError, Phrase, Wording, put_into_words},
};

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<WordFile>();
    app.register_asset_loader(WordFileLoader);
    app.init_resource::<Language>();
    app.init_resource::<WordFiles>();
    app.world_mut().run_system_once(load_all).expect("the asset source has been added");
    app.add_systems(Update, load_all.in_set(Frame::Draw).run_if(resource_changed::<Overrides>));
}

#[derive(Asset, TypePath)]
pub(crate) struct WordFile(Wording);

/// Languages are named like their files: `ru`, or `pt-br`.
#[derive(Resource, Default)]
pub(crate) struct Language {
    pub chosen: Option<String>,
    /// The one that the player likes best comes first. An app with no window has none.
    pub of_system: Vec<String>,
}

/// By language.
#[derive(Resource, Default)]
struct WordFiles(BTreeMap<String, Handle<WordFile>>);

fn load_all(
    overrides: Res<Overrides>,
    server: Res<AssetServer>,
    mut files: ResMut<WordFiles>,
    mut language: ResMut<Language>,
) {
    let mut loaded = BTreeMap::new();
    for name in overrides.all_names() {
        if let AssetName::Words(language) = &name {
            loaded.insert(language.clone(), server.load(name.asset_path()));
        }
    }
    files.0 = loaded;
    // The file of the language in use may be gone.
    language.set_changed();
}

/// The last good version of the words.
#[derive(SystemParam)]
pub(crate) struct Words<'w> {
    language: Res<'w, Language>,
    handles: Res<'w, WordFiles>,
    files: Res<'w, Assets<WordFile>>,
}

impl Words<'_> {
    pub(crate) fn say(&self, phrase: &Phrase) -> String {
        let mut wanted = self.language.chosen.iter().chain(&self.language.of_system);
        let translation = wanted.find_map(|language| self.nearest_to(language));
        put_into_words(phrase, &Vec::from_iter(translation.into_iter().chain(self.of(ENGLISH))))
    }

    pub(crate) fn languages(&self) -> impl Iterator<Item = &String> {
        self.handles.0.keys()
    }

    fn of(&self, language: &str) -> Option<&Wording> {
        Some(&self.files.get(self.handles.0.get(language)?)?.0)
    }

    /// For `pt-BR`, that or else `pt`.
    fn nearest_to(&self, locale: &str) -> Option<&Wording> {
        let locale = locale.to_lowercase();
        self.of(&locale).or_else(|| self.of(locale.split('-').next()?))
    }
}

#[derive(TypePath)]
struct WordFileLoader;

impl AssetLoader for WordFileLoader {
    type Asset = WordFile;
    type Settings = ();
    type Error = FileError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<WordFile, FileError> {
        let bytes = read_all(reader, context).await?;
        Wording::parse(context.path().path(), &bytes).map(WordFile)
    }

    fn extensions(&self) -> &[&str] {
        &["minofall-words"]
    }
}
