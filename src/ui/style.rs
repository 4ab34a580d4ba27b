//! The theme, the sprites, the typeface and the scale: everything that decides how things are drawn.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    text::{FontFeatureTag, FontFeatures},
};

use super::stage::Stage;
use crate::{
    assets::{Art, CurrentTheme, Palette, Sprites, Theme, was_loaded},
    shell::Frame,
};

/// The side of each corner of `panel.png`, in its own pixels.
const PANEL_CORNER: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    let inter = Font::from_bytes(damascene_fonts_inter::INTER_VARIABLE.to_vec());
    let typeface = Typeface(app.world_mut().get_resource_or_init::<Assets<Font>>().add(inter));
    app.insert_resource(typeface);
    app.init_resource::<ClearColor>();
    app.add_systems(Update, paint_background.in_set(Frame::Sync).run_if(was_loaded::<Theme>));
}

#[derive(Resource)]
struct Typeface(Handle<Font>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular = 450,
    Medium = 600,
    Bold = 750,
}

#[derive(SystemParam)]
pub(crate) struct Style<'w> {
    pub theme: CurrentTheme<'w>,
    pub stage: Res<'w, Stage>,
    pub sprites: Res<'w, Sprites>,
    typeface: Res<'w, Typeface>,
}

impl Style<'_> {
    pub(crate) fn colour(&self, role: Palette) -> Color {
        self.theme.colour(role)
    }

    pub(crate) fn image(&self, art: Art) -> Handle<Image> {
        self.sprites.get(art).clone()
    }

    pub(crate) fn font(&self, words: &str, size: f32, weight: Weight) -> TextFont {
        // Tabular digits keep a running figure still, but they widen hyphens too.
        let is_tabular = !words.contains('-');
        TextFont {
            font: self.typeface.0.clone().into(),
            font_size: FontSize::Px(size),
            weight: FontWeight(weight as u16),
            font_features: FontFeatures::builder()
                .set(FontFeatureTag::TABULAR_FIGURES, is_tabular.into())
                .build(),
            ..default()
        }
    }

    /// A sprite that keeps corners of this radius at any size.
    pub(crate) fn rounded_panel(&self, radius: f32) -> Sprite {
        let slicer = TextureSlicer {
            border: BorderRect::all(PANEL_CORNER),
            max_corner_scale: radius / PANEL_CORNER,
            ..default()
        };
        Sprite { image: self.image(Art::Panel), image_mode: SpriteImageMode::Sliced(slicer), ..default() }
    }
}

/// A run condition: the theme has been saved or the window resized, so what was drawn is out of date.
pub(crate) fn style_changed() -> impl SystemCondition<()> {
    IntoSystem::into_system(was_loaded::<Theme>.or_eager(resource_changed::<Stage>))
}

fn paint_background(theme: CurrentTheme, mut background: ResMut<ClearColor>) {
    background.0 = theme.colour(Palette::Background);
}
