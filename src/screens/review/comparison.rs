//! The field on which a placement is compared with a better one, and where it stands.

use bevy::prelude::*;

use super::grades::grade_colour;
use crate::{
    assets::{Palette, Scenery},
    coach::{Decision, Verdict},
    playfield::Snapshot,
    rules::Cell,
    text::say,
    ui::Stage,
    view::Notes,
};

/// Where the heading and the field go, and the panel beside or beneath them.
pub(super) struct Layout {
    pub head: Rect,
    pub field: Rect,
    pub panel: Rect,
    /// Under the previews.
    pub legend: Rect,
    /// From the panel outwards, beyond the window.
    pub shade: Rect,
}

impl Layout {
    /// How far the shade fades out towards the field.
    pub(super) const FEATHER: f32 = 130.0;

    pub(super) fn new(stage: &Stage) -> Self {
        let room = stage.centred(Vec2::new(1216.0, 1200.0));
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
            // A field keeps some empty rows above its well, which can lie under the heading.
            field.min.y -= 48.0;
            field.max.y = stage.room().max.y;
            panel.min.x = field.max.x + 30.0;
            panel.min.y += 8.0;
            shade.min.x = panel.min.x + 40.0;
        }
        let legend = Rect::from_corners(
            field.max - Vec2::new(if stage.is_tall { 100.0 } else { 92.0 }, 76.0),
            field.max,
        );
        Self { head, field, panel, legend, shade }
    }
}

/// A shape's position with the placement played lit up, and a better line in numbered outlines.
pub(super) fn compared(decision: &Decision, verdict: Option<&Verdict>) -> (Snapshot, Notes) {
    let mut game = decision.before.clone();
    game.board.place(&decision.landed);
    game.falling = default();
    let played = decision.played.cells();
    let mut notes = Notes {
        lit: played.into(),
        scenery: Some(Scenery::STUDY),
        hides_figures: true,
        is_silent: true,
        ..default()
    };
    let Some(verdict) = verdict.filter(|verdict| verdict.loss > 0) else { return (game, notes) };
    let colour = grade_colour(verdict.grade);
    notes.tag = Some((say!("review-played"), colour));
    let Some(reason) = &verdict.reason else {
        notes.marks = verdict.best.cells().map(|cell| (cell, Palette::Good)).into();
        return (game, notes);
    };

    let mut in_line = Vec::new();
    for (number, step) in (1u8..).zip(&verdict.line.steps) {
        let cells = step.cells_at_start;
        in_line.extend(cells);
        notes.marks.extend(cells.map(|cell| (cell, Palette::Good)));
        let is_free = |cell: &Cell| !played.contains(cell) && !reason.cells.contains(cell);
        let pinned = cells.into_iter().find(is_free).unwrap_or(cells[0]);
        notes.pins.push((pinned, number.into(), Palette::Good));
        // Once rows have gone, the later shapes no longer fit this board.
        if step.clear.lines > 0 {
            break;
        }
    }
    // The cells of a whole shape stand out already.
    let is_shape = reason.cells == played || in_line.chunks(4).any(|cells| reason.cells == cells);
    for &cell in reason.cells.iter().filter(|_| !is_shape) {
        notes.pins.retain(|(pinned, ..)| *pinned != cell);
        notes.pins.push((cell, say!("mark-spoken_of"), Palette::Danger));
    }
    (game, notes)
}
