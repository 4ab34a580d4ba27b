//! Shows widgets, as the Bevy UI nodes under one of a few roots.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{style::Style, widget::Widget};
use crate::shell::Screen;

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
    pub style: Style<'w>,
    commands: Commands<'w, 's>,
    screen: Res<'w, State<Screen>>,
    roots: Query<'w, 's, (Entity, &'static Layer)>,
}

impl Page<'_, '_> {
    /// Replaces a layer's widgets. Each is placed with [`Widget::at`], in a root as large as the window.
    pub(crate) fn show(&mut self, layer: Layer, widgets: impl IntoIterator<Item = Widget>) {
        for (root, &roots_layer) in &self.roots {
            if roots_layer == layer {
                self.commands.entity(root).despawn();
            }
        }
        let mut root =
            self.commands.spawn((Name::new(format!("{layer:?} layer")), layer, GlobalZIndex(layer as i32)));
        if layer != Layer::Notices {
            root.insert(DespawnOnExit(**self.screen));
        }
        let window = Rect::from_corners(Vec2::ZERO, self.style.stage.size);
        Widget::stack(widgets).at(window).spawn(&mut root, &self.style);
    }
}
