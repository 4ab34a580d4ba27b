//! A timeline along the bottom of the window, to drag.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Stage, Weight, Widget};
use crate::{assets::Palette, input::Pointer};

const HEIGHT: f32 = 30.0;
const LABEL_WIDTH: f32 = 190.0;

#[derive(SystemParam)]
pub(crate) struct Scrubber<'w> {
    stage: Res<'w, Stage>,
    pointer: Res<'w, Pointer>,
}

impl Scrubber<'_> {
    fn track(stage: &Stage) -> Rect {
        let room = stage.room();
        Rect::new(36.0, room.max.y - HEIGHT, room.max.x - LABEL_WIDTH - 28.0, room.max.y)
    }

    /// What is left of the stage above it.
    pub(crate) fn room_above(stage: &Stage) -> Rect {
        Rect::new(0.0, 0.0, stage.size.x, Self::track(stage).min.y)
    }

    /// How far along it the mouse is holding it, from 0 to 1.
    pub(crate) fn dragged_to(&self) -> Option<f32> {
        let track = Self::track(&self.stage);
        self.pointer.dragged_from.filter(|&from| track.inflate(8.0).contains(from / self.stage.scale))?;
        Some(((self.pointer.at?.x / self.stage.scale - track.min.x) / track.width()).clamp(0.0, 1.0))
    }

    pub(crate) fn widgets(stage: &Stage, share: f32, label: &str) -> [Widget; 4] {
        let track = Self::track(stage);
        let knob = Vec2::new(track.min.x + track.width() * share, track.center().y);
        let bar = |to: f32, colour| {
            Widget::default().fill(colour).rounded(3.0).at(Rect::new(
                track.min.x,
                knob.y - 3.0,
                to,
                knob.y + 3.0,
            ))
        };
        let label =
            Widget::row(0.0, [Widget::spacer(), Widget::text(label, 15.0, Weight::Medium, Palette::Dim)]);
        [
            bar(track.max.x, Palette::Line),
            bar(knob.x, Palette::Accent),
            Widget::default()
                .fill(Palette::Text)
                .rounded(8.0)
                .at(Rect::from_center_size(knob, Vec2::splat(15.0))),
            label.at(Rect::new(track.max.x, track.min.y, track.max.x + LABEL_WIDTH, track.max.y)),
        ]
    }
}
