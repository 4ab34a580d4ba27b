//! How the fields share the stage with a menu or a card, so that neither hides the other.

use bevy::prelude::*;

use crate::{
    play::{Game, Recording},
    ui::Stage,
};

const ASIDE_WIDTH: f32 = 320.0;
/// A lone field in a room this wide leaves [`ASIDE_WIDTH`] free by itself.
const ROOMY_WIDTH: f32 = 1270.0;
const CARD_HEIGHT: f32 = 150.0;
/// In a tall window, the room kept above a match for its clock.
const HEAD: f32 = 28.0;

/// What stands beside the fields.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Aside {
    Nothing,
    /// A fumen's comment, the finesse drill's lesson, or the chance of a perfect clear.
    Card,
    Menu,
}

/// A pause is no time to think in a game that counts.
pub(super) fn pause_hides_blocks(game: &Game, recording: &Recording) -> bool {
    recording.is_ranked && !game.has_tools()
}

pub(super) fn fields_room(stage: &Stage, aside: Aside, fields: usize) -> Rect {
    let mut room = stage.room();
    match (aside, stage.is_tall) {
        (Aside::Nothing, true) if fields > 1 => room.min.y += HEAD,
        (Aside::Card, true) => room.min.y += CARD_HEIGHT,
        (Aside::Menu, true) => room.max.y = menu_beside(stage).min.y,
        (Aside::Nothing, _) => {}
        (_, false) if fields == 1 && room.width() >= ROOMY_WIDTH * (room.height() / 676.0).max(1.0) => {}
        (_, false) => room.min.x += ASIDE_WIDTH,
    }
    room
}

pub(super) fn card(stage: &Stage) -> Rect {
    if stage.is_tall {
        Rect::new(12.0, 58.0, stage.size.x - 12.0, CARD_HEIGHT)
    } else {
        Rect::new(16.0, 66.0, ASIDE_WIDTH - 8.0, stage.room().max.y - 16.0)
    }
}

pub(super) fn menu_beside(stage: &Stage) -> Rect {
    let room = stage.room();
    if stage.is_tall {
        Rect::new(12.0, room.max.y * 0.5, room.max.x - 12.0, room.max.y - 8.0)
    } else {
        Rect::new(12.0, 12.0, ASIDE_WIDTH - 4.0, room.max.y - 12.0)
    }
}

/// For when the blocks are hidden.
pub(super) fn menu_over(stage: &Stage) -> Rect {
    stage.centred(Vec2::new(270.0, f32::MAX))
}
