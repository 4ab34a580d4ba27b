//! Tic-tac-toe: its own rules, opponent and view. It shares the theme, widgets and sound with the stacker.

mod flow;
mod grid;
mod input;
mod opponent;
mod view;

use bevy::prelude::*;

pub use flow::{MarkPlaced, RoundEnded, Tally, TileChosen, Turn};
pub use grid::{Grid, Mark, Outcome, Tile};
pub(crate) use input::Cursor;
pub use opponent::{Opponent, Prospect};
pub(crate) use view::Layout;
pub use view::MarkSprite;

use crate::shell::{Frame, Screen};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Grid>()
        .init_resource::<Turn>()
        .init_resource::<Tally>()
        .init_resource::<Opponent>()
        .init_resource::<Cursor>()
        .init_resource::<flow::Thinking>()
        .add_message::<flow::RoundWanted>()
        .add_message::<TileChosen>()
        .add_message::<MarkPlaced>()
        .add_message::<RoundEnded>()
        .add_systems(OnEnter(Screen::TicTacToe), (flow::want_round, view::spawn_sprites))
        .add_systems(
            Update,
            (
                (input::read_click, input::read_keys).chain().in_set(Frame::Choose),
                (
                    flow::begin_round,
                    flow::move_computer,
                    flow::place_mark,
                    flow::judge_round,
                    flow::keep_tally,
                )
                    .chain()
                    .in_set(Frame::Advance),
                (view::sync_sprites, view::cue_sounds).in_set(Frame::Draw),
            )
                .run_if(in_state(Screen::TicTacToe)),
        );
}
