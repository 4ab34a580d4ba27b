//! Where the parts of the settings page go.

use bevy::prelude::*;

use crate::ui::Stage;

pub(super) struct Layout {
    pub head: Rect,
    pub list: Rect,
    /// For a tab with no field.
    pub whole_list: Rect,
    pub field: Rect,
}

impl Layout {
    pub(super) fn new(stage: &Stage) -> Self {
        let room = stage.centred(Vec2::new(1100.0, 1200.0));
        let head = Rect { max: room.max.with_y(room.min.y + 102.0), ..room };
        let below = Rect { min: room.min.with_y(head.max.y + 6.0), ..room };
        let (list, field) = if stage.is_tall {
            let split = below.min.y.lerp(below.max.y, 0.6);
            (Rect { max: below.max.with_y(split), ..below }, Rect { min: below.min.with_y(split), ..below })
        } else {
            let split = below.min.x + (below.width() * 0.52).min(540.0);
            (
                Rect { max: below.max.with_x(split), ..below },
                Rect { min: below.min.with_x(split + 12.0), ..below },
            )
        };
        let whole_list = Rect { max: below.max.with_x(below.max.x.min(below.min.x + 760.0)), ..below };
        Self { head, list, whole_list, field }
    }
}
