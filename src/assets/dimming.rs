//! Darkens a background where text will stand on it, once, so that no frame pays for a wash over it.

use bevy::prelude::*;

/// A part of the picture, and the most light that it may give for text to keep a contrast of 4.5 to 1.
struct Zone {
    /// In shares of the picture, from its top-left corner.
    area: Rect,
    most_luminance: f32,
}

const fn zone(left: f32, top: f32, right: f32, bottom: f32, most_luminance: f32) -> Zone {
    Zone { area: Rect { min: Vec2::new(left, top), max: Vec2::new(right, bottom) }, most_luminance }
}

/// Where text stands on the pictures of one shape.
pub(super) struct Zones {
    all: &'static [Zone],
    /// How far the dimming fades out around each, in shares of the picture.
    feather: Vec2,
}

const UNDER_WHITE: f32 = 0.183;
const UNDER_DIM: f32 = 0.085;
const UNDER_RED: f32 = 0.023;

pub(super) const WIDE: Zones = Zones {
    all: &[
        // A match's names and score.
        zone(0.0, 0.0, 1.0, 0.1, UNDER_DIM),
        // The main figure in a tall window, under its name.
        zone(0.0, 0.0, 0.55, 0.13, UNDER_DIM),
        zone(0.0, 0.13, 0.55, 0.2, UNDER_WHITE),
        // The figures beside the well, and the remark under them.
        zone(0.0, 0.62, 0.36, 1.0, UNDER_WHITE),
        zone(0.64, 0.62, 1.0, 1.0, UNDER_WHITE),
        zone(0.26, 0.48, 0.37, 1.0, UNDER_WHITE),
        zone(0.64, 0.62, 0.75, 1.0, UNDER_DIM),
        zone(0.64, 0.84, 0.75, 1.0, UNDER_RED),
        // A match's clock.
        zone(0.0, 0.88, 1.0, 1.0, UNDER_DIM),
    ],
    feather: Vec2::splat(0.14),
};

pub(super) const TALL: Zones = Zones {
    all: &[
        // The main figure and its name, and the callouts under them.
        zone(0.0, 0.0, 0.45, 0.06, UNDER_DIM),
        zone(0.0, 0.06, 0.45, 0.12, UNDER_WHITE),
        zone(0.0, 0.155, 1.0, 0.2, UNDER_WHITE),
        // The figures beside the well, which stand higher in a shorter window, and the bar at the foot.
        zone(0.75, 0.44, 1.0, 1.0, UNDER_WHITE),
        zone(0.0, 0.58, 1.0, 1.0, UNDER_DIM),
    ],
    feather: Vec2::new(0.2, 0.04),
};

const SAMPLES_A_SIDE: u32 = 32;
/// Stars and thin lines may be brighter than a zone allows.
const SHARE_THAT_COUNTS: f32 = 0.97;
const GAMMA: f32 = 2.2;

pub(super) fn dim_under_text(image: &mut Image, zones: &Zones) {
    for zone in zones.all {
        let excess = brightness(image, zone.area) / zone.most_luminance;
        if excess > 1.0 {
            darken(image, zone.area, zones.feather, excess.powf(-1.0 / GAMMA));
        }
    }
}

fn brightness(image: &Image, area: Rect) -> f32 {
    let mut samples = Vec::new();
    for row in 0..SAMPLES_A_SIDE {
        for column in 0..SAMPLES_A_SIDE {
            let share = UVec2::new(column, row).as_vec2() / SAMPLES_A_SIDE as f32;
            let pixel = ((area.min + share * area.size()) * image.size_f32()).as_uvec2();
            samples.push(image.get_color_at(pixel.x, pixel.y).map_or(0.0, |colour| colour.luminance()));
        }
    }
    samples.sort_by(f32::total_cmp);
    samples[(samples.len() as f32 * SHARE_THAT_COUNTS) as usize]
}

/// Multiplies the colours in the area by `factor`, and those around it by ever less.
fn darken(image: &mut Image, area: Rect, feather: Vec2, factor: f32) {
    let across = strengths(image.width(), area.min.x, area.max.x, feather.x);
    let down = strengths(image.height(), area.min.y, area.max.y, feather.y);
    let pixels = image.data.get_or_insert_default().as_chunks_mut::<4>().0;
    for (row, row_strength) in pixels.chunks_exact_mut(across.len()).zip(down) {
        if row_strength == 0.0 {
            continue;
        }
        for (pixel, column_strength) in row.iter_mut().zip(&across) {
            let in_256ths = (256.0 * 1f32.lerp(factor, row_strength * column_strength)) as u16;
            for channel in &mut pixel[..3] {
                *channel = (u16::from(*channel) * in_256ths / 256) as u8;
            }
        }
    }
}

/// For each of so many pixels: 1 between two shares of them, and falling to 0 beyond.
fn strengths(pixels: u32, from: f32, to: f32, feather: f32) -> Vec<f32> {
    let strength = |pixel: u32| {
        let share = pixel as f32 / pixels as f32;
        let distance = (from - share).max(share - to);
        EaseFunction::SmoothStep.sample_clamped(1.0 - distance / feather)
    };
    (0..pixels).map(strength).collect()
}
