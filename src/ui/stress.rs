//! Sets a few words of a text apart from the rest, as `TextSpan` children.

use bevy::{prelude::*, text::LineHeight};

use super::{
    lettering::{Lettering, Localized},
    paint::Paint,
    typeface::{Face, Typeface},
};
use crate::{
    assets::{CurrentTheme, Palette, Words},
    text::Phrase,
};

/// Words that are set otherwise, where the text has them.
#[derive(Component, Clone, PartialEq)]
pub(crate) struct Stress {
    pub words: Phrase,
    pub face: Face,
    /// Their size, as a multiple of the text's.
    pub scale: f32,
    pub colour: Palette,
}

impl Stress {
    /// A number that is larger than the words around it.
    pub(crate) fn number(number: impl Into<Phrase>, colour: Palette) -> Self {
        Self { words: number.into(), face: Face::Figure, scale: 1.75, colour }
    }
}

pub(super) fn split_texts(
    mut texts: Query<
        (
            Entity,
            &Localized,
            &Stress,
            &Lettering,
            AnyOf<(&mut Text, &mut Text2d)>,
            &TextFont,
            &TextColor,
            &LineHeight,
        ),
        Or<(Changed<Localized>, Changed<Stress>, Changed<Lettering>, Changed<Paint>)>,
    >,
    words: Words,
    typeface: Res<Typeface>,
    theme: CurrentTheme,
    mut commands: Commands,
) {
    for (entity, Localized(phrase), stress, lettering, text, font, &colour, &line_height) in &mut texts {
        let text = match text {
            (Some(text), _) => &mut text.into_inner().0,
            (_, Some(text)) => &mut text.into_inner().0,
            (None, None) => continue,
        };
        let whole = lettering.face.in_its_case(words.say(phrase));
        let stressed = lettering.face.in_its_case(words.say(&stress.words));
        let mut entity = commands.entity(entity);
        entity.despawn_related::<Children>();
        let around = whole.split_once(&stressed).filter(|_| !stressed.is_empty());
        let (Some((before, after)), FontSize::Px(size)) = (around, font.font_size) else {
            *text = whole;
            continue;
        };
        *text = before.into();
        entity.with_child((
            TextSpan::new(&stressed),
            typeface.font(&stressed, stress.face, (size * stress.scale).floor()),
            TextColor(theme.colour(stress.colour)),
            line_height,
        ));
        entity.with_child((TextSpan::new(after), font.clone(), colour, line_height));
    }
}
