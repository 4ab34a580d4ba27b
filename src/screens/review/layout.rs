//! Where the parts of the coach's pages go.

use bevy::prelude::*;

use crate::ui::Stage;

const MOST_ROOM: Vec2 = Vec2::new(1216.0, 1200.0);
/// The least width of a panel that says what a fault cost, and has room beside its buttons.
const ROOMY_PANEL: f32 = 660.0;

/// Where the heading and the field go, and the panel beside or beneath them.
pub(super) struct Layout {
    pub head: Rect,
    /// For a short heading, which begins where the well does if there is room.
    pub head_over_well: Rect,
    /// Its rows above the well may lie under the heading.
    pub field: Rect,
    /// For a field that has something to show in those rows.
    pub field_below_head: Rect,
    pub panel: Rect,
    /// Under the previews.
    pub legend: Rect,
    /// From the panel outwards, beyond the window.
    pub shade: Rect,
}

impl Layout {
    /// How far the shade fades out towards the field.
    pub(super) const FEATHER: f32 = 130.0;
    /// A wide window's panel has this much room above its words, for the light around the moon.
    pub(super) const HALO: f32 = 36.0;

    pub(super) fn new(stage: &Stage) -> Self {
        let room = stage.centred(MOST_ROOM);
        let head = Rect { max: room.max.with_y(room.min.y + 48.0), ..room };
        let mut field = Rect { min: room.min.with_y(head.max.y), ..room };
        let mut panel = room;
        let mut shade = stage.room().inflate(Self::FEATHER);
        if stage.is_tall {
            field.max.y = room.min.y.lerp(room.max.y, 0.48);
            panel.min.y = field.max.y + 18.0;
            shade.min.y = panel.min.y + 30.0;
        } else {
            field.max.x = room.min.x.lerp(room.max.x, 0.42);
            field.min.x -= 20.0;
            field.min.y -= 48.0;
            field.max.y = stage.room().max.y;
            panel.min.x = field.max.x + 30.0;
            panel.min.y += 28.0 - Self::HALO;
            panel.max.y += 4.0;
            shade.min.x = panel.min.x + 40.0;
        }
        let legend = Rect::from_corners(
            field.max - Vec2::new(if stage.is_tall { 100.0 } else { 81.0 }, 76.0),
            field.max,
        );
        let field_below_head = Rect { min: field.min.with_y(head.max.y + 16.0), ..field };
        let has_room = !stage.is_tall && room.width() >= MOST_ROOM.x;
        let head_over_well = head.translate(if has_room { Vec2::new(96.0, 10.0) } else { Vec2::ZERO });
        Self { head, head_over_well, field, field_below_head, panel, legend, shade }
    }

    pub(super) fn is_roomy(&self) -> bool {
        self.panel.width() >= ROOMY_PANEL
    }
}
