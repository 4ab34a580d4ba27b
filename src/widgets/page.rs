//! Shows widgets. A page is drawn afresh whenever anything that it depends on changes.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    text::{FontFeatureTag, FontFeatures},
};

use super::{Stage, Weight, Widget};
use crate::{
    controls::Device,
    shell::{Activity, Frame, Screen},
    storage::Settings,
    tuning::{Art, Ink, RuleFiles, Sprites, Theme},
};

/// The side of each corner of `panel.png`, in its own pixels.
const PANEL_CORNER: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    let inter = Font::from_bytes(damascene_fonts_inter::INTER_VARIABLE.to_vec());
    let typeface = Typeface(app.world_mut().get_resource_or_init::<Assets<Font>>().add(inter));
    app.insert_resource(typeface).init_resource::<Redraw>().add_systems(
        Update,
        (notice_changes.after(Frame::Advance).before(Frame::Draw), finish_redraw.in_set(Frame::Sync)),
    );
}

#[derive(Resource)]
struct Typeface(Handle<Font>);

/// Everything that decides how things are drawn.
#[derive(SystemParam)]
pub(crate) struct Look<'w> {
    pub theme: Res<'w, Theme>,
    pub sprites: Res<'w, Sprites>,
    pub stage: Res<'w, Stage>,
    typeface: Res<'w, Typeface>,
}

impl Look<'_> {
    pub(crate) fn colour(&self, ink: Ink) -> Color {
        self.theme.colour(ink)
    }

    pub(crate) fn font(&self, words: &str, size: f32, weight: Weight) -> TextFont {
        // Tabular digits keep a running figure still, but they widen hyphens too.
        let tabular = !words.contains('-');
        TextFont {
            font: self.typeface.0.clone().into(),
            font_size: FontSize::Px(size),
            weight: FontWeight(weight as u16),
            font_features: FontFeatures::builder()
                .set(FontFeatureTag::TABULAR_FIGURES, tabular.into())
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
        Sprite {
            image: self.sprites.get(Art::Panel),
            image_mode: SpriteImageMode::Sliced(slicer),
            ..default()
        }
    }

    pub(crate) fn is_changed(&self) -> bool {
        self.theme.is_changed() || self.sprites.is_changed() || self.stage.is_changed()
    }
}

/// Whether the page is to be drawn again in this frame.
#[derive(Resource, Default)]
pub(crate) struct Redraw(bool);

impl Redraw {
    pub(crate) fn request(&mut self) {
        self.0 = true;
    }
}

/// A run condition for the system that draws `screen`.
pub(crate) fn redrawing(screen: Screen) -> impl Fn(Res<State<Screen>>, Res<Redraw>) -> bool {
    move |state, redraw| redraw.0 && *state == screen
}

/// The roots of the UI, from back to front.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    Page,
    /// A small part that changes too often for the whole page to follow it.
    Live,
    Notices,
}

#[derive(SystemParam)]
pub(crate) struct Page<'w, 's> {
    pub look: Look<'w>,
    commands: Commands<'w, 's>,
    screen: Res<'w, State<Screen>>,
    roots: Query<'w, 's, (Entity, &'static Layer)>,
}

impl Page<'_, '_> {
    pub(crate) fn has(&self, layer: Layer) -> bool {
        self.roots.iter().any(|(_, shown)| *shown == layer)
    }

    /// Replaces a layer's widgets. Each is placed with [`Widget::at`], in a root as large as the window.
    pub(crate) fn show(&mut self, layer: Layer, widgets: impl IntoIterator<Item = Widget>) {
        for (root, _) in self.roots.iter().filter(|(_, shown)| **shown == layer) {
            self.commands.entity(root).despawn();
        }
        let mut root = self.commands.spawn((layer, GlobalZIndex(layer as i32)));
        if layer != Layer::Notices {
            root.insert(DespawnOnExit(**self.screen));
        }
        Widget::stack(widgets)
            .at(Rect::from_corners(Vec2::ZERO, self.look.stage.size))
            .spawn(&mut root, &self.look);
    }
}

fn notice_changes(
    look: Look,
    (screen, settings, device, rules): (Res<State<Screen>>, Res<Settings>, Res<Device>, Res<RuleFiles>),
    mut redraw: ResMut<Redraw>,
) {
    if look.is_changed()
        || screen.is_changed()
        || settings.is_changed()
        || device.is_changed()
        || rules.is_changed()
    {
        redraw.request();
    }
}

fn finish_redraw(mut redraw: ResMut<Redraw>, mut activity: ResMut<Activity>) {
    if std::mem::take(&mut redraw.0) {
        activity.keep_awake();
    }
}
