//! The pause menu, which also holds Practice's tools.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    clipboard::{CopyPosition, PastePosition},
    queue::PauseDialog,
};
use crate::{
    input::{MenuAction, MenuInput},
    play::{Finesse, Game, Restart, Resume, Tool},
    playfield::{CurrentPlayfield, Position},
    screens::requests::{OpenSettings, ReviewIsWaiting},
    shell::{Frame, Screen},
    ui::*,
};

/// How far to the left Practice's tools stand, so as to leave the board that they change in view.
const TOOLS_ASIDE: f32 = 604.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PauseDialog::Menu), MenuFocus::reset);
    app.add_systems(
        Update,
        choose.in_set(Frame::Choose).run_if(in_state(PauseDialog::Menu).and_then(resource_exists::<Game>)),
    );
}

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Resume,
    Gravity,
    Drill,
    Queue,
    Clear,
    Copy,
    Paste,
    Restart,
    Settings,
    Review,
    Leave,
}

impl Entry {
    fn name(self) -> &'static str {
        match self {
            Self::Resume => "Resume",
            Self::Gravity => "Gravity",
            Self::Drill => "Finesse drill",
            Self::Queue => "Set the queue",
            Self::Clear => "Clear the board",
            Self::Copy => "Copy as fumen",
            Self::Paste => "Paste a fumen",
            Self::Restart => "Restart",
            Self::Settings => "Settings",
            Self::Review => "Back to the review",
            Self::Leave => "Main menu",
        }
    }
}

fn entries(game: &Game, is_review_waiting: bool) -> Vec<Entry> {
    let mut entries = vec![Entry::Resume];
    if game.is_practice() {
        entries.extend([Entry::Gravity, Entry::Drill, Entry::Queue, Entry::Clear, Entry::Copy, Entry::Paste]);
    }
    entries.extend([Entry::Restart, Entry::Settings]);
    if is_review_waiting {
        entries.push(Entry::Review);
    }
    entries.push(Entry::Leave);
    entries
}

fn choose(
    input: MenuInput,
    focus: Res<MenuFocus>,
    game: Res<Game>,
    playfield: CurrentPlayfield,
    review: Option<Res<ReviewIsWaiting>>,
    mut finesse: ResMut<Finesse>,
    mut commands: Commands,
) {
    let Some(&focused) = entries(&game, review.is_some()).get(focus.row) else { return };
    let is_switch = matches!(focused, Entry::Gravity | Entry::Drill);
    let offered = {
        use MenuAction::*;
        [Confirm, Toggle, Left, Right, Back, Pause, Restart]
    };
    let entry = match input.chosen(&offered) {
        Some(MenuAction::Confirm | MenuAction::Toggle) => focused,
        Some(MenuAction::Left | MenuAction::Right) if is_switch => focused,
        Some(MenuAction::Back | MenuAction::Pause) => Entry::Resume,
        Some(MenuAction::Restart) => Entry::Restart,
        _ => return,
    };
    match entry {
        Entry::Resume => commands.trigger(Resume),
        Entry::Gravity => commands.trigger(Tool::Gravity(!playfield.terms.gravity)),
        Entry::Drill => finesse.is_drilling = !finesse.is_drilling,
        Entry::Queue => commands.set_state(PauseDialog::Queue),
        Entry::Clear => {
            let position = Position { board: Vec::new(), ..playfield.snapshot().position() };
            commands.trigger(Tool::Edit(Box::new(position)));
        }
        Entry::Copy => commands.trigger(CopyPosition),
        Entry::Paste => commands.trigger(PastePosition),
        Entry::Restart => commands.trigger(Restart),
        Entry::Settings => commands.trigger(OpenSettings { back_to: Screen::Play }),
        Entry::Review => commands.set_state(Screen::Review),
        Entry::Leave => commands.set_state(Screen::Menu),
    }
}

#[derive(SystemParam)]
pub(super) struct PauseMenu<'w> {
    game: Res<'w, Game>,
    playfield: CurrentPlayfield<'w>,
    finesse: Res<'w, Finesse>,
    review: Option<Res<'w, ReviewIsWaiting>>,
}

impl PauseMenu<'_> {
    /// The part of the stage in whose middle it stands.
    pub(super) fn room(&self, stage: &Stage) -> Rect {
        let mut room = stage.room();
        if self.game.is_practice() && !stage.is_tall {
            room.max.x -= TOOLS_ASIDE;
        }
        room
    }

    pub(super) fn widget(&self, stage: &Stage, focus: &mut MenuFocus) -> Widget {
        let entries = entries(&self.game, self.review.is_some());
        focus.set_rows(entries.len());
        let mut rows = Vec::new();
        for (row, entry) in entries.into_iter().enumerate() {
            let is_on = match entry {
                Entry::Gravity => Some(self.playfield.terms.gravity),
                Entry::Drill => Some(self.finesse.is_drilling),
                _ => None,
            };
            let switch = is_on.map(|is_on| stepper(row, if is_on { "On" } else { "Off" }, row == focus.row));
            rows.push(menu_row(row, focus.row, entry.name(), 18.0, switch));
        }
        let width = if self.game.is_practice() { 300.0 } else { 270.0 };
        dialog(self.room(stage), width, [title("Paused"), Widget::column(2.0, rows)])
    }
}
