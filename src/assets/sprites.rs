//! The pictures in `sprites/` and `skins/`.

use std::path::Path;

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    prelude::*,
    render::render_resource::TextureUsages,
};
use strum::VariantArray;

use super::{
    names::{Art, AssetName},
    pictures,
    source::read_all,
};
use crate::text::FileError;

/// The columns and rows of a skin's atlas.
pub(crate) const SKIN_TILES: UVec2 = UVec2::new(8, 9);
const SKIN_EXTENSION: &str = "minofall-skin";
const LONGEST_SIDE: u32 = 2048;
/// With smaller copies than this, a small icon would be drawn from one that is too blurred.
const SMALLEST_COPY: usize = 32;
/// Red, green, blue and alpha.
const CHANNELS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    // A headless app has no `ImagePlugin` to do this.
    if !app.world().contains_resource::<Assets<Image>>() {
        app.init_asset::<Image>();
    }
    app.register_asset_loader(SpriteLoader);
    app.init_resource::<Sprites>();
}

/// A handle to each piece of [`Art`]. A reload keeps the handle, so every sprite follows by itself.
#[derive(Resource)]
pub(crate) struct Sprites(Vec<Handle<Image>>);

impl FromWorld for Sprites {
    fn from_world(world: &mut World) -> Self {
        Self(Art::VARIANTS.iter().map(|&art| world.load_asset(AssetName::Sprite(art).asset_path())).collect())
    }
}

impl Sprites {
    pub(crate) fn get(&self, art: Art) -> &Handle<Image> {
        &self.0[art as usize]
    }
}

#[derive(TypePath)]
struct SpriteLoader;

impl AssetLoader for SpriteLoader {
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
        let file = context.path().path();
        if file.extension().is_some_and(|extension| extension == SKIN_EXTENSION) {
            parse_skin(file, &bytes)
        } else {
            parse(file, &bytes)
        }
    }

    fn extensions(&self) -> &[&str] {
        &["minofall-sprite", SKIN_EXTENSION]
    }
}

pub(super) fn parse(file: &Path, bytes: &[u8]) -> Result<Image, FileError> {
    let mut image = pictures::decode(bytes, LONGEST_SIDE).map_err(|cause| FileError::new(file, cause))?;
    add_mipmaps(&mut image);
    Ok(image)
}

/// A skin is one square tile, or a whole atlas.
pub(super) fn parse_skin(file: &Path, bytes: &[u8]) -> Result<Image, FileError> {
    let image = parse(file, bytes)?;
    let UVec2 { x: width, y: height } = image.size();
    if width != height && width * SKIN_TILES.y != height * SKIN_TILES.x {
        let cause =
            format!("a skin is square or 8 tiles by 9, such as 768 x 864, and not {width} x {height}");
        return Err(FileError::new(file, cause));
    }
    Ok(image)
}

/// Adds ever smaller copies, so that the picture stays smooth when drawn small.
fn add_mipmaps(image: &mut Image) {
    // With this flag Bevy would reload a picture of the same size into its old texture, and leave the small copies old.
    image.texture_descriptor.usage.remove(TextureUsages::COPY_DST);
    let mut width = image.width() as usize;
    let mut height = image.height() as usize;
    let data = image.data.get_or_insert_default();
    while width.is_multiple_of(2) && height.is_multiple_of(2) && width.max(height) > SMALLEST_COPY {
        let smallest = &data[data.len() - width * height * CHANNELS..];
        let halved = halve(smallest, width);
        data.extend(halved);
        width /= 2;
        height /= 2;
        image.texture_descriptor.mip_level_count += 1;
    }
}

/// Each pixel of the result is the mean of a square of four.
fn halve(pixels: &[u8], width: usize) -> Vec<u8> {
    let row_length = width * CHANNELS;
    let mut halved = Vec::with_capacity(pixels.len() / 4);
    for two_rows in pixels.chunks_exact(2 * row_length) {
        for left in (0..row_length).step_by(2 * CHANNELS) {
            for channel in left..left + CHANNELS {
                let square =
                    [0, CHANNELS, row_length, row_length + CHANNELS].map(|offset| two_rows[channel + offset]);
                halved.push((square.map(u16::from).iter().sum::<u16>() / 4) as u8);
            }
        }
    }
    halved
}
