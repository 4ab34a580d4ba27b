//! Puts phrases into words and fonts, for UI text and for the text around a well alike.

use bevy::{prelude::*, sprite::Text2dShadow, text::LetterSpacing};

use super::{
    paint::Paint,
    typeface::{Face, Typeface},
};
use crate::{
    assets::{Language, Palette, WordFile, Words, was_loaded},
    shell::{Activity, Frame},
    text::Phrase,
};

const SHADOW: Color = Color::srgba(0.02, 0.01, 0.1, 0.42);
/// In smaller letters than this, a shadow would fill in the gaps.
const LEAST_SHADOWED: f32 = 17.0;

pub(super) fn plugin(app: &mut App) {
    let may_differ =
        was_loaded::<WordFile>.or_eager(resource_changed::<Typeface>).or_eager(resource_changed::<Language>);
    app.add_systems(Update, rewrite_every_text.in_set(Frame::Sync).run_if(may_differ));
}

/// What a `Text` or a `Text2d` says.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub(crate) struct Localized(pub Phrase);

#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Localized, LetterSpacing)]
pub(crate) struct Lettering {
    pub face: Face,
    pub size: f32,
    /// Words that would be wider than this are set smaller.
    pub most_width: f32,
}

impl Lettering {
    pub(crate) fn new(face: Face, size: f32) -> Self {
        Self { face, size, most_width: f32::INFINITY }
    }

    pub(crate) fn within(self, most_width: f32) -> Self {
        Self { most_width, ..self }
    }
}

fn rewrite_every_text(mut texts: Query<&mut Localized>) {
    for mut text in &mut texts {
        text.set_changed();
    }
}

pub(super) fn write_texts(
    mut texts: Query<
        (
            Entity,
            &Localized,
            Ref<Lettering>,
            Ref<Paint>,
            Option<&mut Text>,
            Option<&mut Text2d>,
            &mut TextFont,
            &mut LetterSpacing,
        ),
        Or<(Changed<Localized>, Changed<Lettering>, Changed<Paint>)>,
    >,
    words: Words,
    typeface: Res<Typeface>,
    mut activity: ResMut<Activity>,
    mut commands: Commands,
) {
    for (entity, Localized(phrase), lettering, paint, ui_text, field_text, mut font, mut spacing) in
        &mut texts
    {
        activity.keep_awake();
        let face = lettering.face;
        let said = face.in_its_case(words.say(phrase));
        let size = lettering.size.min(lettering.most_width / face.width_of(&said).max(1.0)).floor().max(1.0);
        let is_dark = paint.is_on_plate || matches!(paint.role, Palette::Well | Palette::AccentInk);
        let has_new_font = font.set_if_neq(typeface.font(&said, face, size));
        spacing.set_if_neq(LetterSpacing::Px(face.spacing() * size));

        // A running figure changes in most frames, and its shadow does not.
        let is_restyled = has_new_font || lettering.is_changed() || paint.is_changed();
        let has_shadow = face.is_heavy() && !is_dark && size >= LEAST_SHADOWED;
        let gets_shadow = is_restyled && has_shadow;
        let drop = (size * 0.055).ceil().min(7.0);
        let mut entity = commands.entity(entity);
        if let Some(mut text) = ui_text {
            text.set_if_neq(Text(said));
            entity.try_insert_if(TextShadow { offset: Vec2::Y * drop, color: SHADOW }, || gets_shadow);
        } else if let Some(mut text) = field_text {
            if text.0 != said {
                text.0 = said;
            }
            entity.try_insert_if(Text2dShadow { offset: Vec2::NEG_Y * drop, color: SHADOW }, || gets_shadow);
        }
        if is_restyled && !has_shadow {
            entity.try_remove::<(TextShadow, Text2dShadow)>();
        }
    }
}
