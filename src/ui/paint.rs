//! Gives nodes and texts their colours and pictures, from the theme as it is now.

use bevy::prelude::*;

use super::page::Page;
use crate::{
    assets::{Art, CurrentTheme, Look, LookChoice, LookPart, Palette, Scenery, Sprites, theme_changed},
    shell::{Activity, Frame},
};

/// The opacity of a wash behind text. It keeps dim text at a contrast of 4.5 to 1 even over white.
pub(crate) const WASH: f32 = 0.78;
/// The share of a wash that white text needs.
const WHITE_TEXTS_SHARE: f32 = 0.82;
/// The opacity of a panel, through which even the sun hardly shows.
pub(crate) const PANEL_OPACITY: f32 = 0.92;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClearColor>();
    app.add_observer(load_picture);
    app.add_systems(Update, repaint_everything.run_if(theme_changed()).in_set(Frame::Sync));
}

/// The colour of a text or of a picture, or else of a node's background.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Paint {
    pub role: Palette,
    pub opacity: f32,
    /// Whether it lies on a light plate, and so must be dark.
    pub(super) is_on_plate: bool,
}

impl Paint {
    pub(crate) fn solid(role: Palette) -> Self {
        Self::faint(role, 1.0)
    }

    pub(crate) fn faint(role: Palette, opacity: f32) -> Self {
        Self { role, opacity, is_on_plate: false }
    }

    /// The same, in another role.
    pub(crate) fn with_role(self, role: Palette) -> Self {
        Self { role, ..self }
    }
}

/// The art that an `ImageNode` shows.
#[derive(Component, Clone, Copy)]
#[require(ImageNode)]
pub(crate) struct Picture(pub Art);

/// Its [`Paint`] is that of its border.
#[derive(Component, Clone, Copy)]
pub(super) struct Rim;

/// For text to stand on. It takes the colour that goes with the page's scenery.
#[derive(Component, Clone, Copy, Default)]
#[require(Paint = Paint::faint(Palette::Panel, WASH))]
pub(crate) struct Shade;

/// A soft shade, which is as dark as its words need over the page's scenery.
#[derive(Component, Clone, Copy)]
#[require(Shade)]
pub(super) enum Wash {
    UnderWhite,
    UnderDim,
    /// It hides the sun of a look's tall picture, which any less would only turn grey.
    OverSun,
}

fn load_picture(
    added: On<Insert, Picture>,
    sprites: Res<Sprites>,
    mut nodes: Query<(&Picture, &mut ImageNode)>,
) {
    if let Ok((&Picture(art), mut node)) = nodes.get_mut(added.entity) {
        node.image = sprites.get(art).clone();
    }
}

fn repaint_everything(
    theme: CurrentTheme,
    mut paints: Query<&mut Paint>,
    mut background: ResMut<ClearColor>,
) {
    background.0 = theme.colour(Palette::Background);
    for mut paint in &mut paints {
        paint.set_changed();
    }
}

pub(super) fn apply_paint(
    mut painted: Query<
        (&Paint, Has<Rim>, AnyOf<(&mut TextColor, &mut ImageNode, &mut BorderColor, &mut BackgroundColor)>),
        Changed<Paint>,
    >,
    theme: CurrentTheme,
    mut activity: ResMut<Activity>,
) {
    for (paint, is_rim, (text, image, border, background)) in &mut painted {
        activity.keep_awake();
        let dark = theme.colour(Palette::Well);
        let colour = match paint.role {
            role if !paint.is_on_plate => theme.colour(role),
            Palette::Text | Palette::Dim => dark,
            role => Srgba::from(theme.colour(role)).mix(&dark.into(), 0.6).into(),
        };
        let colour = colour.with_alpha(paint.opacity);
        if let Some(mut text) = text {
            text.0 = colour;
        } else if let Some(mut image) = image {
            image.color = colour;
        } else if let Some(mut border) = border.filter(|_| is_rim) {
            border.set_all(colour);
        } else if let Some(mut background) = background {
            background.0 = colour;
        }
    }
}

pub(super) fn tint_shades(
    scenery: Single<&Scenery, With<Page>>,
    theme: CurrentTheme,
    choice: Res<LookChoice>,
    look: Res<Look>,
    mut shades: Query<(&mut Paint, Option<&Wash>), With<Shade>>,
) {
    let needed = match choice.get(LookPart::Background) {
        // The theme knows nothing of a picture that the player has chosen.
        Some(_) => WASH,
        None if theme.has_scenery() => theme.wash_opacity(**scenery).unwrap_or(WASH),
        None => 0.0,
    };
    let has_tall_sun = choice.get(LookPart::Background).is_none() && look.tall_picture(**scenery).is_some();
    for (mut paint, wash) in &mut shades {
        let opacity = match wash {
            None => paint.opacity,
            Some(Wash::UnderWhite) => needed * WHITE_TEXTS_SHARE,
            Some(Wash::OverSun) if has_tall_sun => 1.0,
            Some(Wash::UnderDim | Wash::OverSun) => needed,
        };
        let tinted = Paint { role: Palette::Shade(**scenery), opacity, ..*paint };
        paint.set_if_neq(tinted);
    }
}
