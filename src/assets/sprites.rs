//! The pictures in `assets/sprites/`.

use std::path::Path;

use bevy::{
    asset::{AssetLoader, LoadContext, RenderAssetUsages, io::Reader},
    image::{CompressedImageFormats, ImageFilterMode, ImageSampler, ImageSamplerDescriptor, ImageType},
    prelude::*,
    render::render_resource::TextureFormat,
};
use strum::VariantArray;

use super::{
    names::{Art, AssetName},
    source::read_all,
};
use crate::text::FileError;

const LONGEST_SIDE: u32 = 2048;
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
        parse(context.path().path(), &bytes)
    }

    fn extensions(&self) -> &[&str] {
        &["minofall-sprite"]
    }
}

pub(super) fn parse(file: &Path, bytes: &[u8]) -> Result<Image, FileError> {
    check_png(bytes).map_err(|cause| FileError::new(file, cause))?;
    // Blending two of the smaller copies would blur it, and double the work of a software renderer.
    let filters = ImageSamplerDescriptor {
        mipmap_filter: ImageFilterMode::Nearest,
        ..ImageSamplerDescriptor::linear()
    };
    let is_srgb = true;
    let mut image = Image::from_buffer(
        bytes,
        ImageType::Extension("png"),
        CompressedImageFormats::NONE,
        is_srgb,
        ImageSampler::Descriptor(filters),
        RenderAssetUsages::default(),
    )
    .map_err(|error| FileError::new(file, error))?;

    let pixels =
        eight_bit_pixels(&image).ok_or(FileError::new(file, "the picture's pixel format cannot be drawn"))?;
    image.texture_descriptor.format = TextureFormat::Rgba8UnormSrgb;
    image.data = Some(pixels);
    add_mipmaps(&mut image);
    Ok(image)
}

/// Refuses a half-saved or a huge picture before any of it is unpacked.
fn check_png(bytes: &[u8]) -> Result<(), String> {
    let Some(header) = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n") else {
        return Err("not a PNG picture".into());
    };
    if !bytes.windows(8).rev().any(|chunk| chunk == b"IEND\xae\x42\x60\x82") {
        return Err(format!("the picture is cut off after byte {}", bytes.len()));
    }
    // The first chunk's length and name come before the width and the height.
    let mut sides = header.as_chunks().0.iter().skip(2).take(2);
    if sides.any(|&side| u32::from_be_bytes(side) > LONGEST_SIDE) {
        return Err(format!("the picture is larger than the limit of {LONGEST_SIDE} x {LONGEST_SIDE}"));
    }
    Ok(())
}

/// The picture as 8-bit RGBA. Not every graphics card can draw a 16-bit one.
fn eight_bit_pixels(image: &Image) -> Option<Vec<u8>> {
    let data = image.data.as_deref()?;
    if image.texture_descriptor.format == TextureFormat::Rgba8UnormSrgb {
        return Some(data.to_vec());
    }
    let samples: Vec<u8> =
        data.as_chunks().0.iter().map(|&pair| (u16::from_ne_bytes(pair) >> 8) as u8).collect();
    match image.texture_descriptor.format {
        TextureFormat::Rgba16Unorm => Some(samples),
        TextureFormat::R16Uint | TextureFormat::R16Unorm => {
            Some(samples.iter().flat_map(|&grey| [grey, grey, grey, 255]).collect())
        }
        TextureFormat::Rg16Uint | TextureFormat::Rg16Unorm => {
            Some(samples.as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect())
        }
        _ => None,
    }
}

/// Adds ever smaller copies, so that the picture stays smooth when drawn small.
fn add_mipmaps(image: &mut Image) {
    let mut width = image.width() as usize;
    let mut height = image.height() as usize;
    let data = image.data.get_or_insert_default();
    while width.is_multiple_of(2) && height.is_multiple_of(2) && width > 8 {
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
