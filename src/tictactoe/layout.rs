//! Where the board and its tiles are on screen.

use bevy::prelude::*;

use super::Tile;
use crate::ui::Stage;

/// The room above and below the board, in design pixels.
const HEAD: f32 = 140.0;
const FOOT: f32 = 90.0;

/// Where the board is, in design pixels.
pub(crate) struct Layout {
    pub board: Rect,
}

impl Layout {
    pub(crate) fn new(stage: &Stage) -> Self {
        let room = stage.room();
        let side = (room.width() - 80.0).min(room.height() - HEAD - FOOT);
        Self {
            board: Rect::from_center_size(room.center() + Vec2::Y * (HEAD - FOOT) / 2.0, Vec2::splat(side)),
        }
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
