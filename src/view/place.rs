//! Where a field is in the window. Its parts are laid out in cells from the well's bottom-left corner.

use bevy::prelude::*;

use crate::{
    rules::{Cell, WIDTH},
    ui::Stage,
};

/// The gap between the well and the columns beside it, and their width.
pub(super) const GAP: f32 = 0.7;
pub(super) const SIDE: f32 = 4.3;
pub(super) const WELL: f32 = WIDTH as f32;
/// The rows above the well that are still drawn.
pub(super) const ROWS_ABOVE: u8 = 3;
/// The columns beside the well are this tall however low the well is.
const LEAST_HEIGHT: u8 = 20;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place {
    /// The well's bottom-left corner, in logical pixels from the window's top-left.
    pub(super) corner: Vec2,
    /// A cell's side, in logical pixels.
    pub(super) cell: f32,
    pub(super) rows: u8,
}

impl Place {
    /// The largest field that fits in `room`, which is in design pixels.
    pub(crate) fn fit(stage: &Stage, room: Rect, rows: u8) -> Self {
        let cells = Vec2::new(WELL + 2.0 * (GAP + SIDE) + 0.6, f32::from(rows.max(LEAST_HEIGHT)) + 2.2);
        let cell = stage.snap((room.size() / cells).min_element()).max(stage.hairline());
        let to_corner = Vec2::new(-WELL / 2.0, cells.y / 2.0 - 0.2) * cell / stage.scale;
        Self { corner: (room.center() + to_corner).map(|design| stage.snap(design)), cell, rows }
    }

    /// The top of the columns beside the well.
    pub(super) fn top(&self) -> f32 {
        self.rows.max(LEAST_HEIGHT).into()
    }

    /// The panel that holds the held shape, in cells.
    pub(super) fn hold_panel(&self) -> Rect {
        Rect::new(-GAP - SIDE, self.top() - 3.4, -GAP, self.top() - 0.6)
    }

    /// The part of the next panel that holds one preview, in cells. A lone preview may stand on end.
    pub(super) fn preview_slot(&self, index: usize, previews: u8) -> Rect {
        let height = if previews == 1 { 3.6 } else { (11.8 / f32::from(previews)).min(2.4) };
        let top = self.top() - 0.8 - height * index as f32;
        Rect::new(WELL + GAP, top - height, WELL + GAP + SIDE, top)
    }

    pub(super) fn at(&self, cells: Vec2, depth: f32) -> Transform {
        Transform::from_translation((cells * self.cell).extend(depth))
    }

    /// The cell of the well under a point of the window.
    pub(crate) fn cell_under(&self, point: Vec2) -> Option<Cell> {
        let cells = (point - self.corner) * Vec2::new(1.0, -1.0) / self.cell;
        let inside = (0.0..WELL).contains(&cells.x) && (0.0..self.rows.into()).contains(&cells.y);
        inside.then(|| Cell::new(cells.x as i8, cells.y as i8))
    }
}

pub(super) fn centre(cell: Cell) -> Vec2 {
    Vec2::new(cell.x.into(), cell.y.into()) + 0.5
}

/// Shares `room` among one or two fields, side by side or, in a tall window, one above the other.
pub(crate) fn rooms(stage: &Stage, room: Rect, fields: usize) -> Vec<Rect> {
    let step = if stage.is_tall { Vec2::Y } else { Vec2::X } * room.size() / fields as f32;
    let size = room.size() - step * (fields - 1) as f32;
    (0..fields)
        .map(|index| room.min + step * index as f32)
        .map(|corner| Rect::from_corners(corner, corner + size))
        .collect()
}
