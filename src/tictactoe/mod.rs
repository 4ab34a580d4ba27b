//! Tic-tac-toe: its own rules, opponent and view. It shares the theme, widgets and sound with the stacker.

mod flow;
mod grid;
mod input;
mod layout;
mod opponent;
mod view;

use bevy::prelude::*;

pub use flow::{MarkPlaced, RoundEnded, Tally, TileChosen, Turn};
pub use grid::{Grid, Mark, Outcome, Tile};
pub(crate) use input::{Cursor, OpponentChosen};
pub(crate) use layout::Layout;
pub use opponent::{Opponent, Prospect};
pub use view::MarkSprite;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((flow::plugin, input::plugin, view::plugin));
}
