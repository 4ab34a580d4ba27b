//! A sprint's splits: when each line was cleared.

use bevy::prelude::*;

use super::{
    game::{Game, GameStarting},
    order::PlayStep,
};
use crate::{
    playfield::{Entry, Happening, Journal},
    rules::ModeFile,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Splits>();
    app.add_systems(
        Update,
        (
            note_splits.in_set(PlayStep::Follow),
            clear_splits.in_set(PlayStep::Open).run_if(on_message::<GameStarting>),
        ),
    );
}

/// The tick at which each line was cleared.
#[derive(Resource, Default, Deref)]
pub(crate) struct Splits(Vec<u32>);

impl Splits {
    pub(super) fn follow(&mut self, mode: &ModeFile, journal: &[Entry]) {
        for entry in journal {
            if let Happening::LinesRemoved(removal) = &entry.what
                && mode.is_sprint()
            {
                self.0.extend(std::iter::repeat_n(entry.tick, removal.rows.len()));
            }
        }
    }
}

fn note_splits(game: Res<Game>, journal: Res<Journal>, mut splits: ResMut<Splits>) {
    splits.follow(&game.mode, &journal);
}

fn clear_splits(mut splits: ResMut<Splits>) {
    splits.0.clear();
}
