//! A playfield on screen: an entity that is handed a snapshot and a journal once a frame.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::Place;
use crate::{
    controls::Seat,
    playfield::{Entry, Snapshot},
    rules::Cell,
    tuning::Ink,
    widgets::Stage,
};

#[derive(Component)]
#[require(Transform, Visibility)]
pub(crate) struct Field {
    seat: Seat,
    pub(super) game: Snapshot,
    /// What happened since the last frame.
    pub(super) journal: Vec<Entry>,
    pub(super) notes: Notes,
    /// The countdown's number when it last sounded.
    pub(super) counted: Option<u16>,
    shown: bool,
}

/// What a screen adds to a field, beyond the game itself.
#[derive(Clone, Default)]
pub(crate) struct Notes {
    /// A line under the main figure.
    pub remark: Option<(String, Ink)>,
    /// Who plays this side of a match.
    pub name: Option<(String, Ink)>,
    /// If there are any, the landed blocks in other cells are dimmed.
    pub lit: Vec<Cell>,
    /// Cells to outline.
    pub marks: Vec<(Cell, Ink)>,
    /// The share of shapes placed without a finesse fault, in percent.
    pub finesse: Option<u32>,
    pub silent: bool,
    /// Leaves out the figures.
    pub bare: bool,
    /// A position to look at, which needs no ghost.
    pub is_still: bool,
}

#[derive(SystemParam)]
pub(crate) struct Fields<'w, 's> {
    commands: Commands<'w, 's>,
    stage: Res<'w, Stage>,
    fields: Query<'w, 's, (&'static mut Field, &'static mut Place)>,
}

impl Fields<'_, '_> {
    /// Shows a game as large as fits in `room`, for this frame.
    pub(crate) fn show(&mut self, seat: Seat, room: Rect, game: Snapshot, journal: Vec<Entry>, notes: Notes) {
        let place = Place::fit(&self.stage, room, game.rules.board.visible_rows);
        let mut field = Field { seat, game, journal, notes, counted: None, shown: true };
        match self.fields.iter_mut().find(|(field, _)| field.seat == seat) {
            Some((mut old, mut old_place)) => {
                field.counted = old.counted;
                *old = field;
                old_place.set_if_neq(place);
            }
            None => {
                self.commands.spawn((field, place));
            }
        }
    }
}

pub(super) fn remove_unshown_fields(mut commands: Commands, mut fields: Query<(Entity, &mut Field)>) {
    for (entity, mut field) in &mut fields {
        if !std::mem::take(&mut field.shown) {
            commands.entity(entity).despawn();
        }
    }
}
