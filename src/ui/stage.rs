//! The window as screens see it: one scale for everything, and a wide or a tall layout.

use bevy::{prelude::*, window::PrimaryWindow};

use crate::shell::Frame;

/// The least room that each layout is designed for.
const WIDE: Vec2 = Vec2::new(960.0, 720.0);
const TALL: Vec2 = Vec2::new(420.0, 880.0);
/// The scale moves in steps, because each size of each font takes up memory for good.
const SCALE_STEPS: f32 = 24.0;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Stage::new(Vec2::new(1280.0, 720.0), 1.0, Stage::LEAST_FOOTER));
    app.init_resource::<UiScale>();
    app.add_systems(Update, measure_window.in_set(Frame::Read));
}

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stage {
    /// The window in design pixels, the unit of every widget.
    pub size: Vec2,
    /// Logical pixels to a design pixel.
    pub scale: f32,
    pub is_tall: bool,
    /// Physical pixels to a logical pixel.
    density: f32,
    /// The height of the bar of keys, with any problems above it.
    pub(super) footer: f32,
}

impl Stage {
    pub(super) const LEAST_FOOTER: f32 = 44.0;

    fn new(window: Vec2, density: f32, footer: f32) -> Self {
        let is_tall = window.x < window.y;
        let fitting = (window / if is_tall { TALL } else { WIDE }).min_element();
        let scale = (fitting * SCALE_STEPS + 0.001).floor().max(1.0) / SCALE_STEPS;
        Self { size: window / scale, scale, is_tall, density, footer }
    }

    /// The window above the footer, in design pixels.
    pub(crate) fn room(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y - self.footer)
    }

    /// The middle of the room, within margins, and no larger than `most`.
    pub(crate) fn centred(&self, most: Vec2) -> Rect {
        let margins = if self.is_tall { Vec2::splat(24.0) } else { Vec2::new(64.0, 32.0) };
        Rect::from_center_size(self.room().center(), (self.room().size() - margins).min(most))
    }

    /// Turns design pixels into logical ones that fall on whole physical pixels, so that edges are sharp.
    pub(crate) fn snap(&self, design: f32) -> f32 {
        (design * self.scale * self.density).floor() / self.density
    }

    /// One physical pixel, in logical pixels.
    pub(crate) fn hairline(&self) -> f32 {
        self.density.recip()
    }
}

fn measure_window(
    window: Single<&Window, With<PrimaryWindow>>,
    mut stage: ResMut<Stage>,
    mut scale: ResMut<UiScale>,
) {
    let measured = Stage::new(window.size(), window.scale_factor(), stage.footer);
    // A minimised window has no size, and keeps the layout that it had.
    if window.size().min_element() >= 64.0 && stage.set_if_neq(measured) {
        scale.0 = stage.scale;
    }
}
