//! Where the board and its tiles are on screen.

use bevy::prelude::*;

use super::Tile;
use crate::ui::Stage;

/// The room for the page's words and buttons, beside the board or above it.
const SIDE: Vec2 = Vec2::new(400.0, 350.0);
const GAP: f32 = 24.0;

/// In design pixels.
pub(crate) struct Layout {
    pub board: Rect,
    pub side: Rect,
}

impl Layout {
    pub(crate) fn new(stage: &Stage) -> Self {
        let room =
            stage.centred(if stage.is_tall { Vec2::new(560.0, 940.0) } else { Vec2::new(1000.0, 560.0) });
        let (side, rest) = if stage.is_tall {
            let split = room.min.y + SIDE.y;
            (
                Rect { max: room.max.with_y(split), ..room },
                Rect { min: room.min.with_y(split + GAP / 2.0), ..room },
            )
        } else {
            let split = room.min.x + SIDE.x;
            (Rect { max: room.max.with_x(split), ..room }, Rect { min: room.min.with_x(split + GAP), ..room })
        };
        Self { board: Rect::from_center_size(rest.center(), Vec2::splat(rest.size().min_element())), side }
    }

    pub(crate) fn tile(&self, tile: Tile) -> Rect {
        let side = self.board.width() / 3.0;
        let corner = self.board.min + Vec2::new(tile.column().into(), tile.row().into()) * side;
        Rect::from_corners(corner, corner + side).inflate(-side * 0.03)
    }

    pub(super) fn tile_under(&self, point: Vec2) -> Option<Tile> {
        Tile::all().find(|&tile| self.tile(tile).contains(point))
    }
}
