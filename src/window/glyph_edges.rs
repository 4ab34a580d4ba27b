//! Keeps the edges of letters that stand between pixels.
//!
//! Bevy draws each glyph on a quad of just its size, from an atlas that is transparent black around it. A glyph that
//! stands between two pixels loses part of its edge, and the rest is darkened, so small words look ragged.

use bevy::{prelude::*, text::TextLayoutInfo};

/// In pixels. The atlas leaves two between its glyphs.
const MARGIN: f32 = 0.5;
const CLEAR_BLACK: [u8; 4] = [0; 4];
const CLEAR_WHITE: [u8; 4] = [255, 255, 255, 0];

pub(super) fn plugin(app: &mut App) {
    // After the text is laid out.
    app.add_systems(Last, widen_glyphs);
}

fn widen_glyphs(
    mut layouts: Query<&mut TextLayoutInfo, Changed<TextLayoutInfo>>,
    mut images: ResMut<Assets<Image>>,
) {
    for mut layout in &mut layouts {
        for glyph in &mut layout.bypass_change_detection().glyphs {
            let in_atlas = &mut glyph.atlas_info;
            // Bevy's own rectangles lie on whole pixels.
            let is_widened = in_atlas.rect.min.x.fract() != 0.0;
            if !is_widened {
                in_atlas.rect = in_atlas.rect.inflate(MARGIN);
                whiten_margins(&mut images, in_atlas.texture);
            }
        }
    }
}

/// An atlas needs this once, since a new glyph is written within its margins. Its first pixel is one of them.
fn whiten_margins(images: &mut Assets<Image>, atlas: AssetId<Image>) {
    let is_black = images
        .get(atlas)
        .and_then(|image| image.data.as_ref())
        .is_some_and(|data| data.starts_with(&CLEAR_BLACK));
    if is_black && let Some(mut image) = images.get_mut(atlas) {
        for pixel in image.data.get_or_insert_default().as_chunks_mut::<4>().0 {
            if *pixel == CLEAR_BLACK {
                *pixel = CLEAR_WHITE;
            }
        }
    }
}
