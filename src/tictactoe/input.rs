//! The mouse, a finger, the keyboard and the pad.

use bevy::prelude::*;
use strum::VariantArray;

use super::{Layout, Opponent, Tally, Tile, TileChosen, Turn, flow::RoundWanted};
use crate::{
    input::{MenuAction, MenuInput, Pointer},
    shell::{Frame, Screen},
    ui::{Stage, Step},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Cursor>();
    app.add_observer(choose_opponent.run_if(in_state(Screen::TicTacToe)));
    app.add_systems(
        Update,
        (read_mouse, read_keys).chain().in_set(Frame::Choose).run_if(in_state(Screen::TicTacToe)),
    );
}

#[derive(Event, Clone, Copy)]
pub(crate) struct OpponentChosen(pub Opponent);

/// The tile that is pointed at, and whether the hints are on.
#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Cursor {
    column: u8,
    row: u8,
    pub shows_hints: bool,
}

impl Default for Cursor {
    fn default() -> Self {
        Self { column: 1, row: 1, shows_hints: false }
    }
}

impl Cursor {
    pub(super) fn tile(self) -> Option<Tile> {
        Tile::at(self.column, self.row)
    }
}

fn read_mouse(
    pointer: Res<Pointer>,
    stage: Res<Stage>,
    turn: Res<Turn>,
    opponent: Res<Opponent>,
    mut cursor: ResMut<Cursor>,
    mut chosen: MessageWriter<TileChosen>,
) {
    let Some(tile) = pointer.at.and_then(|point| Layout::new(&stage).tile_under(point / stage.scale)) else {
        return;
    };
    if pointer.moved {
        cursor.set_if_neq(Cursor { column: tile.column(), row: tile.row(), ..*cursor });
    }
    if pointer.went_down
        && let Some(mark) = turn.persons_mark(*opponent)
    {
        chosen.write(TileChosen { tile, mark });
    }
}

fn read_keys(
    input: MenuInput,
    turn: Res<Turn>,
    opponent: Res<Opponent>,
    mut cursor: ResMut<Cursor>,
    mut chosen: MessageWriter<TileChosen>,
    mut commands: Commands,
) {
    use MenuAction::{Back, Confirm, Down, Hint, Left, Restart, Right, Switch, Toggle, Up};
    match input.chosen(&[Left, Right, Up, Down, Confirm, Toggle, Switch, Back, Restart, Hint]) {
        Some(Left) => cursor.column = cursor.column.saturating_sub(1),
        Some(Right) => cursor.column = (cursor.column + 1).min(2),
        Some(Up) => cursor.row = cursor.row.saturating_sub(1),
        Some(Down) => cursor.row = (cursor.row + 1).min(2),
        Some(Confirm | Toggle) => {
            if let Some(tile) = cursor.tile()
                && let Some(mark) = turn.persons_mark(*opponent)
            {
                chosen.write(TileChosen { tile, mark });
            }
        }
        Some(Switch) => commands.trigger(OpponentChosen(Step::On.among(Opponent::VARIANTS, *opponent))),
        Some(Restart) => {
            commands.write_message(RoundWanted);
        }
        Some(Hint) => cursor.shows_hints = !cursor.shows_hints,
        _ => {}
    }
}

fn choose_opponent(
    chosen: On<OpponentChosen>,
    mut opponent: ResMut<Opponent>,
    mut tally: ResMut<Tally>,
    mut wanted: MessageWriter<RoundWanted>,
) {
    if opponent.set_if_neq(chosen.0) {
        *tally = Tally::default();
        wanted.write(RoundWanted);
    }
}
