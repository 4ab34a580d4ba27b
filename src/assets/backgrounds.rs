//! The pictures in `backgrounds/`.

use std::path::Path;

use bevy::{
    asset::{AssetLoader, LoadContext, RenderAssetUsages, io::Reader},
    prelude::*,
};

use super::{dimming, names::TALL_SUFFIX, pictures, source::read_all};
use crate::text::FileError;

const LONGEST_SIDE: u32 = 4096;

pub(super) fn plugin(app: &mut App) {
    app.register_asset_loader(BackgroundLoader);
}

#[derive(TypePath)]
struct BackgroundLoader;

impl AssetLoader for BackgroundLoader {
    type Asset = Image;
    type Settings = ();
    type Error = FileError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<Image, FileError> {
        let bytes = read_all(reader, context).await?;
        parse(context.path().path(), &bytes)
    }

    fn extensions(&self) -> &[&str] {
        &["minofall-background"]
    }
}

pub(super) fn parse(file: &Path, bytes: &[u8]) -> Result<Image, FileError> {
    let mut image = pictures::decode(bytes, LONGEST_SIDE).map_err(|cause| FileError::new(file, cause))?;
    let is_tall = file.file_stem().is_some_and(|stem| stem.to_string_lossy().ends_with(TALL_SUFFIX));
    dimming::dim_under_text(&mut image, if is_tall { &dimming::TALL } else { &dimming::WIDE });
    // Its pixels are large, and only the renderer needs them.
    image.asset_usage = RenderAssetUsages::RENDER_WORLD;
    Ok(image)
}
