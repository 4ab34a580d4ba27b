//! The steps of a frame of play.

use bevy::prelude::*;

use super::game::Game;
use crate::shell::{Frame, Screen};

pub(super) fn plugin(app: &mut App) {
    let on_screen = (PlayStep::Prepare, PlayStep::Tick, PlayStep::Follow, PlayStep::Record)
        .chain()
        .run_if(in_state(Screen::Play).and_then(resource_exists::<Game>));
    let between_games = (PlayStep::Start, PlayStep::Close, PlayStep::Open).chain();
    app.configure_sets(Update, (on_screen, between_games).chain().in_set(Frame::Advance));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum PlayStep {
    /// Inputs that are not keys go to the playfields.
    Prepare,
    /// The ticks run, with the keys at their moments.
    Tick,
    /// Finesse, splits, the hint and the ending follow what happened.
    Follow,
    Record,
    /// A request for a game is checked, and becomes `GameStarting`.
    Start,
    /// The old game is filed, while its playfield is still there.
    Close,
    /// Everything is set up for the new game.
    Open,
}
