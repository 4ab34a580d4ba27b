//! A gold gradient on a large figure. Text has one colour, so it is made of copies, each clipped to a band.

use bevy::{prelude::*, text::LetterSpacing};

use super::widget;
use crate::assets::{CurrentTheme, Palette};

/// Where the digits begin and end, in percent of their line's height.
const DIGITS_TOP: f32 = 18.0;
const DIGITS_BOTTOM: f32 = 82.0;

#[derive(Component)]
pub(super) struct Band {
    original: Entity,
    /// Its place in the gradient, from 0 at the top to 1.
    share: f32,
}

/// Lays this many bands over `text`, whose parent must be just its size.
pub(crate) fn gild(parent: &mut ChildSpawnerCommands, text: Entity, bands: u8) {
    let step = (DIGITS_BOTTOM - DIGITS_TOP) / f32::from(bands);
    for band in 0..bands {
        let top = DIGITS_TOP + step * f32::from(band);
        // Each band reaches a little under the next, so that rounding leaves no gaps.
        let height = step * 1.5;
        let window = Node {
            top: percent(top),
            height: percent(height),
            overflow: Overflow::clip_y(),
            ..widget::cover()
        };
        parent.spawn((window, Pickable::IGNORE)).with_child((
            Band { original: text, share: f32::from(band) / f32::from(bands - 1) },
            Name::new("Sheen"),
            Text::default(),
            TextLayout::linebreak(LineBreak::NoWrap),
            Node {
                position_type: PositionType::Absolute,
                left: px(0),
                top: percent(-100.0 * top / height),
                ..default()
            },
        ));
    }
}

pub(super) fn copy_into_bands(
    originals: Query<(&Text, &TextFont, &LetterSpacing), Without<Band>>,
    mut bands: Query<(&Band, &mut Text, &mut TextFont, &mut LetterSpacing, &mut TextColor)>,
    theme: CurrentTheme,
) {
    let gold = Srgba::from(theme.colour(Palette::Accent));
    let top = gold.mix(&theme.colour(Palette::Text).into(), 0.6);
    let bottom = gold.mix(&theme.colour(Palette::Warning).into(), 0.85);
    for (&Band { original, share }, mut text, mut font, mut spacing, mut colour) in &mut bands {
        let Ok((original_text, original_font, &original_spacing)) = originals.get(original) else { continue };
        text.set_if_neq(original_text.clone());
        font.set_if_neq(original_font.clone());
        spacing.set_if_neq(original_spacing);
        let mixed =
            if share < 0.5 { top.mix(&gold, 2.0 * share) } else { gold.mix(&bottom, 2.0 * share - 1.0) };
        colour.set_if_neq(TextColor(mixed.into()));
    }
}
