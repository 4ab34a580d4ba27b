//! Painting Practice's board with the mouse or a finger.

use bevy::prelude::*;

use crate::{
    input::{Device, Pointer},
    play::{Game, Tool},
    playfield::CurrentPlayfield,
    rules::{Cell, Colour, ToolKind},
    shell::{Frame, PlayState},
    view::Place,
};

/// A quick stroke crosses several cells in one frame, so its path is tried at this many points.
const PATH_POINTS: u8 = 32;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint.in_set(Frame::Choose).run_if(can_be_painted));
}

/// In play a finger steers the shape, so it paints in a pause.
fn can_be_painted(game: If<Res<Game>>, state: If<Res<State<PlayState>>>, device: Res<Device>) -> bool {
    let state_for_it = if *device == Device::Touch { PlayState::Paused } else { PlayState::Running };
    game.allows(ToolKind::Edit) && *state.get() == state_for_it
}

/// From a mouse button going down in the well to its release.
struct Stroke {
    /// What it leaves in each cell.
    block: Option<Colour>,
    /// Whether it has changed the board yet.
    has_painted: bool,
}

/// The left button paints, or erases if it starts on a block. The right one erases.
fn paint(
    buttons: Res<ButtonInput<MouseButton>>,
    pointer: Res<Pointer>,
    place: Single<&Place>,
    playfield: CurrentPlayfield,
    mut stroke: Local<Option<Stroke>>,
    mut commands: Commands,
) {
    let begins = pointer.went_down || buttons.just_pressed(MouseButton::Right);
    if begins || !(pointer.is_down || buttons.pressed(MouseButton::Right)) {
        *stroke = None;
    }
    if !begins && stroke.is_none() {
        return;
    }
    let cells = cells_crossed(&place, if begins { pointer.at } else { pointer.was_at }, pointer.at);
    let Some(&first_cell) = cells.first() else { return };

    let mut game = playfield.snapshot();
    let stroke = stroke.get_or_insert_with(|| {
        let paints = pointer.went_down && game.board.block(first_cell).is_none();
        Stroke { block: paints.then_some(Colour::Garbage), has_painted: false }
    });
    for cell in cells {
        game.board.set(cell, stroke.block);
    }
    if game.board != *playfield.board {
        let position = Box::new(game.position());
        commands.trigger(if stroke.has_painted { Tool::Amend(position) } else { Tool::Edit(position) });
        stroke.has_painted = true;
    }
}

fn cells_crossed(place: &Place, from: Option<Vec2>, to: Option<Vec2>) -> Vec<Cell> {
    let Some(to) = to else { return Vec::new() };
    let from = from.unwrap_or(to);
    let points = (0..=PATH_POINTS).map(|step| from.lerp(to, f32::from(step) / f32::from(PATH_POINTS)));
    points.filter_map(|point| place.cell_under(point)).collect()
}
