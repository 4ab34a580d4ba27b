//! The field on which a placement is compared with a better one, and where it stands.

use bevy::prelude::*;

use crate::{
    assets::Palette,
    coach::{Decision, Verdict},
    playfield::Snapshot,
    ui::{Scrubber, Stage},
    view::Notes,
};

/// Where the field goes, and where the panels beside or beneath it.
pub(super) struct Layout {
    pub field: Rect,
    pub panels: Rect,
}

impl Layout {
    pub(super) fn new(stage: &Stage) -> Self {
        let room = Scrubber::room_above(stage);
        let room = Rect::from_center_size(room.center(), room.size().min(Vec2::new(1280.0, 1300.0)));
        let mut field = room;
        let mut panels = Rect { max: room.max - Vec2::new(28.0, 6.0), ..room };
        if stage.is_tall {
            field.max.y -= 480.0;
            panels.min = Vec2::new(room.min.x + 28.0, room.max.y - 470.0);
        } else {
            field.max.x = room.center().x;
            panels.min = Vec2::new(room.center().x + 12.0, room.min.y + 56.0);
        }
        Self { field, panels }
    }
}

/// A shape's position with the placement played lit up, and the outline of a better one.
pub(super) fn compared(decision: &Decision, verdict: Option<&Verdict>) -> (Snapshot, Notes) {
    let mut game = decision.before.clone();
    game.board.place(&decision.landed);
    let mut notes = Notes {
        lit: decision.played.cells().into(),
        hides_figures: true,
        hides_ghost: true,
        is_silent: true,
        ..default()
    };
    if let Some(verdict) = verdict.filter(|verdict| verdict.loss > 0) {
        notes.marks = verdict.best.cells().map(|cell| (cell, Palette::Good)).into();
    }
    (game, notes)
}
