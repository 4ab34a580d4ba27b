//! A playfield on screen: an entity that is handed a snapshot and a journal once a frame.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{notes::Notes, place::Place};
use crate::{
    input::Seat,
    playfield::{Entry, Snapshot},
    rules::Clear,
    ui::Stage,
};

/// The stack is in danger within this many rows of the well's top.
const DANGER_ROWS: usize = 4;

#[derive(Component)]
#[require(Transform, Visibility)]
pub(crate) struct Field {
    seat: Seat,
    pub(super) game: Snapshot,
    /// What happened since the last frame.
    pub(super) journal: Vec<Entry>,
    pub(super) notes: Notes,
    /// The level that was reached since the last frame, if any.
    pub(super) new_level: Option<u32>,
    is_shown: bool,
}

impl Field {
    pub(super) fn is_in_danger(&self) -> bool {
        let rows = usize::from(self.game.rules.board.visible_rows);
        self.game.phase.is_live() && self.game.board.stack_height() + DANGER_ROWS > rows
    }
}

/// A clear without the streaks and bonuses that this game's rules pay nothing for.
pub(crate) fn paid_part_of(game: &Snapshot, clear: &Clear) -> Clear {
    match &game.rules.clears {
        Some(rules) => rules.paid_part_of(clear),
        None => clear.without_bonuses(),
    }
}

/// The fields on screen. One that no screen shows in a frame is removed.
#[derive(SystemParam)]
pub(crate) struct Fields<'w, 's> {
    commands: Commands<'w, 's>,
    stage: Res<'w, Stage>,
    fields: Query<'w, 's, (&'static mut Field, &'static mut Place)>,
}

impl Fields<'_, '_> {
    /// Shows a game as large as fits in `room`, for this frame.
    pub(crate) fn show(
        &mut self,
        seat: Seat,
        room: Rect,
        game: Snapshot,
        journal: Vec<Entry>,
        mut notes: Notes,
    ) {
        // The small field of a tall match has no room for legible figures.
        notes.hides_figures |= self.stage.is_tall && seat == Seat::Second;
        let place = Place::fit(&self.stage, room, &game, &notes);
        let place = Place { is_mirrored: seat == Seat::Second, ..place };
        let field = Field { seat, game, journal, notes, new_level: None, is_shown: true };
        match self.fields.iter_mut().find(|(field, _)| field.seat == seat) {
            Some((mut old_field, mut old_place)) => {
                *old_field = field;
                old_place.set_if_neq(place);
            }
            None => {
                self.commands.spawn((Name::new(format!("{seat:?} field")), field, place));
            }
        }
    }
}

/// A run condition: something has happened on a field since the last frame.
pub(super) fn anything_happened(fields: Query<&Field>) -> bool {
    fields.iter().any(|field| !field.journal.is_empty() || field.new_level.is_some())
}

pub(super) fn remove_unshown_fields(
    mut fields: Query<(Entity, &mut Field, &mut Visibility)>,
    mut commands: Commands,
) {
    for (entity, mut field, mut visibility) in &mut fields {
        if !field.is_shown {
            commands.entity(entity).despawn();
        }
        field.is_shown = false;
        visibility.set_if_neq(if field.notes.is_hidden { Visibility::Hidden } else { Visibility::Inherited });
    }
}
