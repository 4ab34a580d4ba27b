//! A playfield on screen: an entity that is handed a snapshot and a journal once a frame.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::place::Place;
use crate::{
    assets::Palette,
    input::Seat,
    playfield::{Entry, Snapshot},
    rules::{Cell, Clear},
    text::Phrase,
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

/// What a screen adds to a field, beyond the game itself.
#[derive(Clone, Default)]
pub(crate) struct Notes {
    /// Whether it is the playfield of the app's own world.
    pub is_own_game: bool,
    /// The game's name, for a narrow field that reaches up to the window's top.
    pub title: Option<Phrase>,
    /// A line under the main figure.
    pub remark: Option<(Phrase, Palette)>,
    /// Who plays this side of a match.
    pub name: Option<(Phrase, Palette)>,
    /// Large words over the well.
    pub banner: Option<(Phrase, Palette)>,
    /// If there are any, the landed blocks in other cells are dimmed.
    pub lit: Vec<Cell>,
    /// A word over the lit cells.
    pub tag: Option<(Phrase, Palette)>,
    /// Cells to outline.
    pub marks: Vec<(Cell, Palette)>,
    /// The share of shapes placed without a finesse fault, in percent.
    pub finesse: Option<u32>,
    /// The lines that the best run had cleared by this time.
    pub best_lines: Option<u32>,
    pub is_silent: bool,
    /// It is heard, and not seen.
    pub is_hidden: bool,
    pub hides_figures: bool,
    pub hides_ghost: bool,
    /// Hides the stack, the falling shape, the previews and hold.
    pub hides_blocks: bool,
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
        let place = Place::fit(&self.stage, room, game.rules.board.visible_rows, !notes.hides_figures);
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
