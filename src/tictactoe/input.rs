//! The mouse, the keyboard and the pad.

use bevy::prelude::*;
use strum::VariantArray;

use super::{Layout, Opponent, Tally, Tile, TileChosen, Turn, flow::RoundWanted};
use crate::{
    controls::{Edges, Nav, Pointer},
    storage::Control,
    widgets::{Choice, Stage, cycle},
};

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

pub(super) fn read_click(
    (pointer, buttons, stage): (Res<Pointer>, Res<ButtonInput<MouseButton>>, Res<Stage>),
    (turn, opponent): (Res<Turn>, Res<Opponent>),
    mut cursor: ResMut<Cursor>,
    mut chosen: MessageWriter<TileChosen>,
) {
    let Some(tile) = pointer.at.and_then(|point| Layout::new(&stage).tile_under(point / stage.scale)) else {
        return;
    };
    if pointer.moved {
        cursor.set_if_neq(Cursor { column: tile.column(), row: tile.row(), ..*cursor });
    }
    if buttons.just_pressed(MouseButton::Left) {
        chosen.write_batch(turn.persons_mark(*opponent).map(|mark| TileChosen { tile, mark }));
    }
}

pub(super) fn read_keys(
    (choice, edges, turn): (Res<Choice>, Res<Edges>, Res<Turn>),
    (mut cursor, mut opponent, mut tally): (ResMut<Cursor>, ResMut<Opponent>, ResMut<Tally>),
    mut chosen: MessageWriter<TileChosen>,
    mut wanted: MessageWriter<RoundWanted>,
) {
    match **choice {
        Some(Nav::Left) => cursor.column = cursor.column.saturating_sub(1),
        Some(Nav::Right) => cursor.column = (cursor.column + 1).min(2),
        Some(Nav::Up) => cursor.row = cursor.row.saturating_sub(1),
        Some(Nav::Down) => cursor.row = (cursor.row + 1).min(2),
        Some(Nav::Confirm | Nav::Toggle) => {
            let choice = cursor.tile().zip(turn.persons_mark(*opponent));
            chosen.write_batch(choice.map(|(tile, mark)| TileChosen { tile, mark }));
        }
        Some(nav @ Nav::Switch) => {
            *opponent = Opponent::VARIANTS[cycle(*opponent as usize, Opponent::VARIANTS.len(), nav)];
            *tally = default();
            wanted.write_default();
        }
        _ => {}
    }
    for control in edges.pressed() {
        match control {
            Control::Restart => {
                wanted.write_default();
            }
            Control::Hint => cursor.shows_hints = !cursor.shows_hints,
            _ => {}
        }
    }
}
