//! The text on a field, whose sizes are in cells.

use bevy::prelude::*;

use super::{
    depth,
    place::{Place, SIDE},
};
use crate::{
    assets::Palette,
    ui::{Style, Weight},
};

/// Small text grows a little towards this many logical pixels, to stay legible in a small window.
const LEGIBLE: f32 = 10.0;

pub(super) struct Lettering {
    pub words: String,
    pub size: f32,
    pub weight: Weight,
    pub colour: Palette,
}

impl Lettering {
    pub(super) fn new(words: impl ToString, size: f32, weight: Weight, colour: Palette) -> Self {
        Self { words: words.to_string(), size, weight, colour }
    }

    pub(super) fn font_over_well(&self, place: &Place, style: &Style) -> TextFont {
        style.font(&self.words, (self.size * place.cell).floor().max(1.0), self.weight)
    }

    /// The font, made smaller if the words would not fit beside the well.
    pub(super) fn font_beside_well(&self, place: &Place, style: &Style) -> TextFont {
        let wanted = self.size * place.cell;
        let legible = wanted.max(LEGIBLE.min(wanted * 1.4));
        let fitting = (SIDE + 0.25) * place.cell / self.words.chars().map(width_in_ems).sum::<f32>().max(1.0);
        style.font(&self.words, legible.min(fitting).floor().max(1.0), self.weight)
    }
}

fn width_in_ems(letter: char) -> f32 {
    match letter {
        ' ' | '.' | ',' | ':' | 'i' | 'l' | 'I' => 0.3,
        'a'..='z' => 0.56,
        _ => 0.68,
    }
}

/// Puts text on a whole pixel, where it is sharp.
pub(super) fn text_at(place: &Place, cells: Vec2) -> Transform {
    Transform::from_translation((cells * place.cell).round().extend(depth::TEXT))
}
