//! Painting the board with the mouse.

use bevy::prelude::*;

use crate::{
    controls::Pointer,
    play::{Game, Status, Tool},
    playfield::Snapshot,
    rules::Colour,
    view::Place,
    widgets::Stage,
};

/// The left button paints, or erases if it starts on a block. The right one erases.
pub(super) fn paint(world: &mut World, mut stroke: Local<Option<Option<Colour>>>) {
    let buttons = world.resource::<ButtonInput<MouseButton>>();
    let [left, right] = [MouseButton::Left, MouseButton::Right]
        .map(|button| buttons.pressed(button) || buttons.just_pressed(button));
    let begins = buttons.get_just_pressed().len() > 0;
    let is_down = (left || right) && world.resource::<Game>().status() == Status::Running;
    stroke.take_if(|_| begins || !is_down);
    if !is_down || !begins && stroke.is_none() {
        return;
    }
    let (mut game, stage, pointer) =
        (Snapshot::capture(world), world.resource::<Stage>(), world.resource::<Pointer>());
    let place = Place::fit(stage, stage.room(), game.rules.board.visible_rows);
    // A quick stroke crosses several cells in one frame.
    let path = pointer.at.into_iter().flat_map(|to| {
        let from = pointer.was_at.filter(|_| !begins).unwrap_or(to);
        (0..=32u8).map(move |step| from.lerp(to, f32::from(step) / 32.0))
    });
    let cells: Vec<_> = path.filter_map(|point| place.cell_under(point)).collect();
    let Some(&first) = cells.first() else { return };
    let (before, is_new) = (game.board.clone(), stroke.is_none());
    let block = *stroke.get_or_insert((left && game.board.block(first).is_none()).then_some(Colour::Garbage));
    cells.into_iter().for_each(|cell| game.board.set(cell, block));
    if is_new || game.board != before {
        world.write_message(if is_new { Tool::Edit } else { Tool::Amend }(Box::new(game.position())));
    }
}
