//! `words/en.ftl`: every word on screen.

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    ecs::system::SystemParam,
    prelude::*,
};

use super::{names::AssetName, source::read_all};
use crate::text::{FileError, Phrase, Wording};

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<WordFile>();
    app.register_asset_loader(WordFileLoader);
    let handle = app.world().load_asset(AssetName::Words.asset_path());
    app.insert_resource(WordFileHandle(handle));
}

#[derive(Asset, TypePath)]
pub(crate) struct WordFile(Wording);

#[derive(Resource)]
struct WordFileHandle(Handle<WordFile>);

/// The last good version of the words.
#[derive(SystemParam)]
pub(crate) struct Words<'w> {
    handle: Res<'w, WordFileHandle>,
    files: Res<'w, Assets<WordFile>>,
}

impl Words<'_> {
    pub(crate) fn say(&self, phrase: &Phrase) -> String {
        self.files.get(&self.handle.0).expect("the first frame waits for the assets").0.say(phrase)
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
