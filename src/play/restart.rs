//! Starts the game again.

use bevy::prelude::*;

use super::{game::Game, request::StartGame, ticks::ControlPressed, undo_history::UndoHistory};
use crate::storage::{Control, Rival};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(restart_on_its_key);
    app.add_observer(restart);
}

/// Asks for the game to be given up and started again.
#[derive(Event, Clone, Copy, Debug)]
pub(crate) struct Restart;

fn restart_on_its_key(pressed: On<ControlPressed>, game: Res<Game>, mut commands: Commands) {
    // One of two people must not end the match for both by a slip of the thumb.
    if pressed.control == Control::Restart && game.request.rival != Some(Rival::Person) {
        commands.trigger(Restart);
    }
}

fn restart(
    _: On<Restart>,
    game: Res<Game>,
    history: Option<Res<UndoHistory>>,
    mut starts: MessageWriter<StartGame>,
) {
    let mut request = game.request.clone();
    // A position that the player has set up in Practice is what they want to try again.
    if let Some(position) = history.as_deref().and_then(UndoHistory::last_edit) {
        request.position = Some(position.clone());
        request.seed = Some(game.setup().seed);
    }
    starts.write(request);
}
