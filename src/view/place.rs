//! Where a field is in the window. Its parts are laid out in cells from the well's bottom-left corner.

use bevy::prelude::*;

use super::notes::Notes;
use crate::{
    playfield::Snapshot,
    rules::{Cell, WIDTH},
    text::Phrase,
    ui::Stage,
};

pub(super) const WELL: f32 = WIDTH as f32;
/// Between the well and the columns beside it.
const GAP: f32 = 0.4;
/// Where the right column begins.
pub(super) const RIGHT: f32 = WELL + GAP;
/// The middle of the garbage meter.
pub(super) const METER: f32 = -0.52;
/// Where the left column ends in a match.
const BEYOND_METER: f32 = -0.98;
/// The widths of the panels for hold and previews, and of the text beside the well.
const PANEL: f32 = 3.0;
const NARROW_PANEL: f32 = 2.6;
pub(super) const SIDE: f32 = 4.4;
/// The rows above the well that are still drawn.
pub(super) const ROWS_ABOVE: u8 = 3;
/// The columns beside the well are this tall however low the well is.
const LEAST_HEIGHT: u8 = 20;
/// The height of a panel's caption.
pub(super) const CAPTION: f32 = 0.95;
const HOLD_HEIGHT: f32 = 2.9;
const WIDEST_CALLOUT: f32 = 5.55;
/// The most width of each of two fields side by side, as a share of their height.
const MATCH_ASPECT: f32 = 0.925;
/// A side with less than this gets a narrow field.
const LEAST_WIDE_ASPECT: f32 = 0.7;

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place {
    /// The well's bottom-left corner, in logical pixels from the window's top-left.
    pub(super) corner: Vec2,
    /// A cell's side, in logical pixels.
    pub(super) cell: f32,
    pub(super) rows: u8,
    /// Where the column to the left of the well ends.
    pub(super) left: f32,
    /// The cells between the columns beside the well and the top of the room.
    pub(super) headroom: f32,
    /// For a narrow room: there is no left column, and the main figure stands above the well.
    pub(super) is_narrow: bool,
    /// Without the panels for hold and previews. Its name stands under the well.
    pub(super) is_bare: bool,
    /// For the right-hand field of two, whose figures stand on its outer side.
    pub(super) is_mirrored: bool,
    pub(super) naming: Naming,
}

/// Only the sides of a match have names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Naming {
    Unnamed,
    /// In the game's own words, which fit between the well's edge and a new shape.
    Short,
    /// From a file.
    Long,
}

impl Place {
    /// The largest field that fits in `room`, which is in design pixels.
    pub(super) fn fit(stage: &Stage, room: Rect, game: &Snapshot, notes: &Notes) -> Self {
        let rows = game.rules.board.visible_rows;
        // The review of a match has a meter too, though its field has no name.
        let left = if game.terms.mode.is_match() { BEYOND_METER } else { -GAP };
        let has_figures = !notes.hides_figures;
        let top = f32::from(rows.max(LEAST_HEIGHT));
        let side = if has_figures { SIDE + 0.3 } else { PANEL + 0.2 };
        let wide = Rect::new(left - side, -0.5, WELL - left + side, top + 2.2);
        let naming = match notes.name {
            None => Naming::Unnamed,
            Some((Phrase::Verbatim(_), _)) => Naming::Long,
            Some(_) => Naming::Short,
        };
        let margin = if naming == Naming::Unnamed { 0.55 } else { 0.78 };
        let narrow =
            Rect::new(-margin, -0.5, RIGHT + NARROW_PANEL + 0.3, top + if has_figures { 5.6 } else { 2.2 });
        let fitting = |cells: Rect| (room.size() / cells.size()).min_element();
        let bare = Rect::new(-0.78, -1.8, WELL + 0.78, top + 2.2);
        let is_narrow = !notes.hides_queue && fitting(narrow) > 1.1 * fitting(wide);
        let cells = if notes.hides_queue {
            bare
        } else if is_narrow {
            narrow
        } else {
            wide
        };
        let cell = stage.snap(fitting(cells)).max(stage.hairline());
        let spare_rows = room.height() * stage.scale / cell - cells.height();
        // What a narrow field has to spare is of more use above it, for the main figure and the callouts.
        let lowered = if is_narrow && has_figures { (spare_rows / 2.0).clamp(0.0, 1.0) } else { 0.0 };
        let middle = cells.center() + Vec2::Y * lowered;
        let to_corner = middle * Vec2::new(-1.0, 1.0) * cell / stage.scale;
        Self {
            corner: (room.center() + to_corner).map(|design| stage.snap(design)),
            cell,
            rows,
            left,
            headroom: middle.y + room.height() / 2.0 * stage.scale / cell - top,
            is_narrow,
            is_bare: notes.hides_queue,
            is_mirrored: false,
            naming,
        }
    }

    /// The top of the columns beside the well.
    pub(super) fn top(&self) -> f32 {
        self.rows.max(LEAST_HEIGHT).into()
    }

    pub(super) fn is_in_match(&self) -> bool {
        self.naming != Naming::Unnamed
    }

    pub(super) fn has_name_on_right(&self) -> bool {
        self.is_mirrored && !self.is_narrow && !self.is_bare
    }

    /// The room for words to the left of the well.
    pub(super) fn callout_width(&self) -> f32 {
        let to_window_edge = self.corner.x / self.cell + self.left - 0.72;
        if self.is_mirrored { SIDE + 0.25 } else { to_window_edge.clamp(SIDE + 0.25, WIDEST_CALLOUT) }
    }

    pub(super) fn panel_width(&self) -> f32 {
        if self.is_narrow { NARROW_PANEL } else { PANEL }
    }

    pub(super) fn hold_panel(&self) -> Rect {
        let left = if self.is_narrow { RIGHT } else { self.left - PANEL };
        Rect::new(left, self.top() - HOLD_HEIGHT, left + self.panel_width(), self.top())
    }

    pub(super) fn hold_slot(&self) -> Rect {
        let panel = self.hold_panel();
        Rect { max: panel.max - Vec2::Y * CAPTION, min: panel.min + Vec2::Y * 0.15 }
    }

    pub(super) fn next_top(&self) -> f32 {
        if self.is_narrow { self.hold_panel().min.y - 0.3 } else { self.top() }
    }

    /// The part of the next panel that holds one preview. A lone preview may stand on end.
    pub(super) fn preview_slot(&self, index: usize, previews: u8) -> Rect {
        let all = if self.is_narrow { 8.0 } else { 9.6 };
        let height = if previews == 1 { 3.2 } else { (all / f32::from(previews)).min(2.0) };
        let top = self.next_top() - CAPTION - height * index as f32;
        Rect::new(RIGHT, top - height, RIGHT + self.panel_width(), top)
    }

    pub(super) fn at(&self, cells: Vec2, depth: f32) -> Transform {
        Transform::from_translation((cells * self.cell).extend(depth))
    }

    /// Like [`Place::at`], on a whole pixel, where text is sharp.
    pub(super) fn snapped_at(&self, cells: Vec2, depth: f32) -> Transform {
        Transform::from_translation((cells * self.cell).round().extend(depth))
    }

    /// A point of the field in the world, whose origin is the window's top-left corner.
    pub(super) fn in_world(&self, cells: Vec2) -> Vec2 {
        self.corner * Vec2::new(1.0, -1.0) + cells * self.cell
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

/// Shares `room` among one or two fields: side by side or, in a tall window, with the second small and above.
pub(crate) fn rooms(stage: &Stage, room: Rect, fields: usize) -> Vec<Rect> {
    if fields < 2 {
        vec![room]
    } else if stage.is_tall {
        let split = room.min.y.lerp(room.max.y, 0.33);
        vec![Rect { min: room.min.with_y(split), ..room }, Rect { max: room.max.with_y(split), ..room }]
    } else {
        let split = room.center().x;
        // Between two wide fields there are no figures, so their rooms can overlap. Narrow ones fill theirs.
        let has_wide_fields = room.width() / 2.0 >= room.height() * LEAST_WIDE_ASPECT;
        let overlap = if has_wide_fields { room.height() * 0.035 } else { 0.0 };
        let width = (room.width() / 2.0 + overlap).min(room.height() * MATCH_ASPECT);
        vec![
            Rect::new(split + overlap - width, room.min.y, split + overlap, room.max.y),
            Rect::new(split - overlap, room.min.y, split - overlap + width, room.max.y),
        ]
    }
}
