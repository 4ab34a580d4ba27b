//! The fonts, and the few faces that all text is set in.

use bevy::{
    prelude::*,
    text::{FontFeatureTag, FontFeatures},
};

use crate::{
    assets::{CurrentTheme, FontFile, Look, theme_changed, was_loaded},
    shell::Frame,
};

/// As Inter names it.
const SERIFED_I: FontFeatureTag = FontFeatureTag::new(b"cv08");

pub(super) fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().get_resource_or_init::<Assets<Font>>();
    let upright = fonts.add(Font::from_bytes(damascene_fonts_inter::INTER_VARIABLE.to_vec()));
    let italic = fonts.add(Font::from_bytes(damascene_fonts_inter::INTER_VARIABLE_ITALIC.to_vec()));
    app.insert_resource(Typeface { upright, italic, chosen: None, is_slanted: true });
    let may_differ = resource_changed::<Look>.or_eager(was_loaded::<FontFile>).or_eager(theme_changed());
    app.add_systems(Update, follow_look.in_set(Frame::Draw).run_if(may_differ));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Body,
    /// Like body text, and as bold as strong text.
    Label,
    Strong,
    /// Small spaced capitals.
    Caption,
    /// Heavy capitals with a shadow.
    Heading,
    /// Like a heading, in the letters that it was written with.
    Figure,
    /// A figure so large that its digits need room between them.
    Display,
}

impl Face {
    pub(crate) fn in_its_case(self, words: String) -> String {
        if matches!(self, Self::Caption | Self::Heading) { words.to_uppercase() } else { words }
    }

    pub(super) fn is_heavy(self) -> bool {
        matches!(self, Self::Heading | Self::Figure | Self::Display)
    }

    /// Between letters, in ems.
    pub(super) fn spacing(self) -> f32 {
        match self {
            Self::Caption => 0.12,
            Self::Display => 0.022,
            _ => 0.0,
        }
    }

    /// About how wide some words are, in ems.
    pub(crate) fn width_of(self, words: &str) -> f32 {
        let mut width = 0.0;
        for letter in words.chars() {
            width += self.spacing();
            width += match letter {
                ' ' | '\u{a0}' | '.' | ',' | ':' | 'i' | 'l' | 'I' => 0.3,
                '-' => 0.46,
                'M' | 'W' | 'm' | 'w' | '%' => 0.98,
                'Ж' | 'М' | 'Ф' | 'Ш' | 'Щ' | 'Ы' | 'Ю' => 1.03,
                'ж' | 'м' | 'ф' | 'ш' | 'щ' | 'ы' | 'ю' => 0.86,
                'а'..='я' => 0.62,
                'А'..='Я' if self.is_heavy() => 0.76,
                _ if letter.is_lowercase() => 0.58,
                _ if letter.is_uppercase() && self.is_heavy() => 0.73,
                _ => 0.69,
            };
        }
        width
    }
}

#[derive(Resource)]
pub(super) struct Typeface {
    upright: Handle<Font>,
    italic: Handle<Font>,
    /// A player's own font, which stands in for both.
    chosen: Option<Handle<Font>>,
    is_slanted: bool,
}

impl Typeface {
    pub(super) fn font(&self, words: &str, face: Face, size: f32) -> TextFont {
        let is_italic = face.is_heavy() && self.is_slanted;
        let built_in = if is_italic { &self.italic } else { &self.upright };
        let weight = match face {
            Face::Body => 520,
            Face::Label | Face::Strong => 620,
            Face::Caption => 740,
            Face::Heading | Face::Figure | Face::Display if self.is_slanted => 900,
            Face::Heading | Face::Figure | Face::Display => 760,
        };
        // Tabular digits keep a running figure still, but they widen hyphens too.
        let is_tabular = !words.contains('-');
        // Without serifs, the name of the I shape looks like a bar.
        let names_an_i = !face.is_heavy() && words.split([' ', ',', '.']).any(|word| word == "I");
        TextFont {
            font: self.chosen.as_ref().unwrap_or(built_in).clone().into(),
            font_size: FontSize::Px(size),
            weight: FontWeight(weight),
            style: if is_italic { FontStyle::Italic } else { FontStyle::Normal },
            font_features: FontFeatures::builder()
                .set(FontFeatureTag::TABULAR_FIGURES, is_tabular.into())
                .set(SERIFED_I, names_an_i.into())
                .build(),
            ..default()
        }
    }
}

fn follow_look(
    look: Res<Look>,
    theme: CurrentTheme,
    files: Res<Assets<FontFile>>,
    mut fonts: ResMut<Assets<Font>>,
    mut typeface: ResMut<Typeface>,
) {
    let file = look.font.as_ref().and_then(|handle| files.get(handle));
    typeface.chosen = file.map(|FontFile(font)| fonts.add(font.clone()));
    typeface.is_slanted = theme.slanted_headings;
}
