//! Nine-sliced sprites, for panels, plates and washes.

use bevy::prelude::*;

use crate::assets::{Art, Sprites};

/// The side of each corner of `panel.png`, and of `wash.png` and the slants, in their own pixels.
const PANEL_CORNER: f32 = 24.0;
const WIDE_CORNER: f32 = 48.0;

/// A sprite that keeps corners of this size, in logical pixels, at any size of its own.
pub(crate) fn sliced(sprites: &Sprites, art: Art, corner: f32) -> Sprite {
    let own_corner = if art == Art::Panel { PANEL_CORNER } else { WIDE_CORNER };
    let slicer = TextureSlicer {
        border: BorderRect::all(own_corner),
        max_corner_scale: corner / own_corner,
        ..default()
    };
    Sprite { image: sprites.get(art).clone(), image_mode: SpriteImageMode::Sliced(slicer), ..default() }
}
