//! Decodes a PNG or a JPEG. One that is half saved or huge is refused before any of it is unpacked.

use bevy::{
    asset::RenderAssetUsages,
    image::{CompressedImageFormats, ImageFilterMode, ImageSampler, ImageSamplerDescriptor, ImageType},
    prelude::*,
    render::render_resource::TextureFormat,
};

const PNG_START: &[u8] = b"\x89PNG\r\n\x1a\n";
const JPEG_START: &[u8] = b"\xff\xd8";

pub(super) fn decode(bytes: &[u8], longest_side: u32) -> Result<Image, String> {
    let (extension, size) = if let Some(chunks) = bytes.strip_prefix(PNG_START) {
        ("png", size_of_whole_png(chunks))
    } else if let Some(segments) = bytes.strip_prefix(JPEG_START) {
        ("jpg", size_of_whole_jpeg(segments))
    } else {
        return Err("not a PNG or JPEG picture".into());
    };
    let size = size.ok_or(format!("the picture is cut off after byte {}", bytes.len()))?;
    if size.max_element() > longest_side {
        return Err(format!("the picture is larger than the limit of {longest_side} x {longest_side}"));
    }
    // Blending two of the smaller copies would blur it, and double the work of a software renderer.
    let filters = ImageSamplerDescriptor {
        mipmap_filter: ImageFilterMode::Nearest,
        ..ImageSamplerDescriptor::linear()
    };
    let is_srgb = true;
    let mut image = Image::from_buffer(
        bytes,
        ImageType::Extension(extension),
        CompressedImageFormats::NONE,
        is_srgb,
        ImageSampler::Descriptor(filters),
        RenderAssetUsages::default(),
    )
    .map_err(|error| error.to_string())?;
    if image.texture_descriptor.format != TextureFormat::Rgba8UnormSrgb {
        image.data = Some(eight_bit_pixels(&image).ok_or("the picture's pixel format cannot be drawn")?);
        image.texture_descriptor.format = TextureFormat::Rgba8UnormSrgb;
    }
    Ok(image)
}

fn size_of_whole_png(chunks: &[u8]) -> Option<UVec2> {
    // The first chunk's length and name come before the width and the height.
    let [_, _, width, height] = *chunks.as_chunks().0.first_chunk()?;
    let is_whole = chunks.windows(8).rev().any(|chunk| chunk == b"IEND\xae\x42\x60\x82");
    is_whole.then(|| UVec2::new(u32::from_be_bytes(width), u32::from_be_bytes(height)))
}

fn size_of_whole_jpeg(mut segments: &[u8]) -> Option<UVec2> {
    let number = |bytes: &[u8], at: usize| Some(u16::from_be_bytes(*bytes.get(at..)?.first_chunk()?));
    // Each segment is a marker and a length. That of a frame goes on with a precision, a height and a width.
    while !(0xffc0..=0xffc2).contains(&number(segments, 0)?) {
        segments = segments.get(2 + usize::from(number(segments, 2)?)..)?;
    }
    let is_whole = segments.windows(2).rev().any(|marker| marker == b"\xff\xd9");
    is_whole.then_some(UVec2::new(number(segments, 7)?.into(), number(segments, 5)?.into()))
}

/// A 16-bit picture as 8-bit RGBA, which every graphics card can draw.
fn eight_bit_pixels(image: &Image) -> Option<Vec<u8>> {
    let data = image.data.as_deref()?;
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
