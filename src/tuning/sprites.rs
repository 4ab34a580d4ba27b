//! The pictures in `assets/sprites/`.

use std::collections::HashMap;

use bevy::{
    asset::RenderAssetUsages,
    image::{CompressedImageFormats, ImageFilterMode, ImageSampler, ImageSamplerDescriptor, ImageType},
    prelude::*,
    render::render_resource::TextureFormat,
};
use strum::{Display, EnumString, VariantArray};

use crate::rules::Colour;

const LONGEST_SIDE: u32 = 2048;

/// As text, each is its file's name.
#[derive(Clone, Copy, Debug, Display, EnumString, VariantArray, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Art {
    Block,
    Ghost,
    Panel,
    Trail,
    Cross,
    Nought,
    Icon,
    PatternBar,
    PatternRing,
    PatternTriangle,
    PatternSlash,
    PatternCross,
    PatternPillars,
    PatternDot,
}

impl Art {
    /// The marked block that tells a colour from the others of its rule set.
    pub(crate) fn pattern(colour: Colour) -> Self {
        match colour {
            Colour::I | Colour::Teal => Self::PatternBar,
            Colour::O | Colour::Yellow => Self::PatternRing,
            Colour::T | Colour::Purple => Self::PatternTriangle,
            Colour::S => Self::PatternSlash,
            Colour::Z | Colour::Red => Self::PatternCross,
            Colour::J | Colour::Blue => Self::PatternPillars,
            Colour::L | Colour::Orange => Self::PatternDot,
            Colour::Garbage => Self::Block,
        }
    }
}

/// The last good version of each picture.
#[derive(Resource, Default)]
pub(crate) struct Sprites(pub(super) HashMap<Art, Handle<Image>>);

impl Sprites {
    pub(crate) fn get(&self, art: Art) -> Handle<Image> {
        self.0.get(&art).cloned().unwrap_or_default()
    }
}

pub(super) fn decode(bytes: &[u8]) -> Result<Image, String> {
    let Some(header) = bytes.strip_prefix(b"\x89PNG\r\n\x1a\n") else {
        return Err("not a PNG picture".into());
    };
    if !bytes.windows(8).rev().any(|chunk| chunk == b"IEND\xae\x42\x60\x82") {
        return Err(format!("the picture is cut off after byte {}", bytes.len()));
    }
    let mut sides = header.as_chunks().0.iter().skip(2).take(2);
    if sides.any(|&side| u32::from_be_bytes(side) > LONGEST_SIDE) {
        return Err(format!("the picture is larger than the limit of {LONGEST_SIDE} x {LONGEST_SIDE}"));
    }
    // Blending two of the smaller copies would blur it, and double the work of a software renderer.
    let filters = ImageSamplerDescriptor {
        mipmap_filter: ImageFilterMode::Nearest,
        ..ImageSamplerDescriptor::linear()
    };
    let (format, sampler) = (ImageType::Extension("png"), ImageSampler::Descriptor(filters));
    let image = Image::from_buffer(
        bytes,
        format,
        CompressedImageFormats::NONE,
        true,
        sampler,
        RenderAssetUsages::default(),
    )
    .map_err(|error| error.to_string())?;
    eight_bit(&image).map(with_mipmaps).ok_or("the picture's pixel format cannot be drawn".into())
}

/// The picture as 8-bit RGBA. Not every graphics card can draw a 16-bit one.
fn eight_bit(image: &Image) -> Option<Image> {
    let data = image.data.as_deref()?;
    let high_bytes =
        || data.as_chunks().0.iter().map(|&pair| (u16::from_ne_bytes(pair) >> 8) as u8).collect::<Vec<_>>();
    let pixels = match image.texture_descriptor.format {
        TextureFormat::Rgba8UnormSrgb => data.to_vec(),
        TextureFormat::Rgba16Unorm => high_bytes(),
        TextureFormat::R16Uint | TextureFormat::R16Unorm => {
            high_bytes().iter().flat_map(|&grey| [grey, grey, grey, 255]).collect()
        }
        TextureFormat::Rg16Uint | TextureFormat::Rg16Unorm => {
            high_bytes().as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect()
        }
        _ => return None,
    };
    let mut converted = image.clone();
    converted.texture_descriptor.format = TextureFormat::Rgba8UnormSrgb;
    converted.data = Some(pixels);
    Some(converted)
}

/// Adds ever smaller copies, so that the picture stays smooth when drawn small.
fn with_mipmaps(mut image: Image) -> Image {
    let (mut width, mut height) = (image.width() as usize, image.height() as usize);
    let data = image.data.get_or_insert_default();
    while width % 2 == 0 && height % 2 == 0 && width > 8 {
        let (start, stride) = (data.len() - width * height * 4, width * 4);
        (width, height) = (width / 2, height / 2);
        for index in 0..width * height * 4 {
            let (pixel, channel) = (index / 4, index % 4);
            let corner = start + pixel / width * 2 * stride + pixel % width * 8 + channel;
            let sum: u16 =
                [0, 4, stride, stride + 4].iter().map(|offset| u16::from(data[corner + offset])).sum();
            data.push((sum / 4) as u8);
        }
        image.texture_descriptor.mip_level_count += 1;
    }
    image
}
