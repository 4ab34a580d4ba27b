//! The pause menu, which also holds Practice's tools.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    clipboard::{CopyPosition, PastePosition},
    queue::PauseDialog,
};
use crate::{
    input::{MenuAction, MenuInput},
    play::{Finesse, FumenPages, Game, Restart, Resume, Tool, TurnToPage},
    playfield::{CurrentPlayfield, Position},
    rules::ToolKind,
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
    Page,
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
            Self::Page => "Page",
            Self::Restart => "Restart",
            Self::Settings => "Settings",
            Self::Review => "Back to the review",
            Self::Leave => "Main menu",
        }
    }
}

fn entries(game: &Game, pages: Option<&FumenPages>, is_review_waiting: bool) -> Vec<Entry> {
    let mut entries = vec![Entry::Resume];
    if game.allows(ToolKind::Gravity) {
        entries.push(Entry::Gravity);
    }
    if game.allows(ToolKind::Undo) {
        entries.push(Entry::Drill);
    }
    if game.allows(ToolKind::Edit) {
        entries.extend([Entry::Queue, Entry::Clear, Entry::Copy, Entry::Paste]);
    }
    if pages.is_some_and(|pages| pages.count() > 1) {
        entries.push(Entry::Page);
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
    pages: Option<Res<FumenPages>>,
    review: Option<Res<ReviewIsWaiting>>,
    mut finesse: ResMut<Finesse>,
    mut commands: Commands,
) {
    let Some(&focused) = entries(&game, pages.as_deref(), review.is_some()).get(focus.row) else { return };
    let has_value = matches!(focused, Entry::Gravity | Entry::Drill | Entry::Page);
    let offered = {
        use MenuAction::*;
        [Confirm, Toggle, Left, Right, Back, Pause, Restart]
    };
    let Some(action) = input.chosen(&offered) else { return };
    let entry = match action {
        MenuAction::Confirm | MenuAction::Toggle => focused,
        MenuAction::Left | MenuAction::Right if has_value => focused,
        MenuAction::Back | MenuAction::Pause => Entry::Resume,
        MenuAction::Restart => Entry::Restart,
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
        Entry::Page => {
            if let Some(pages) = pages {
                commands.trigger(TurnToPage(cycle(pages.index, pages.count(), action)));
            }
        }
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
    pages: Option<Res<'w, FumenPages>>,
    review: Option<Res<'w, ReviewIsWaiting>>,
}

impl PauseMenu<'_> {
    /// The part of the stage in whose middle it stands.
    pub(super) fn room(&self, stage: &Stage) -> Rect {
        let mut room = stage.room();
        if self.game.has_tools() && !stage.is_tall {
            room.max.x -= TOOLS_ASIDE;
        }
        room
    }

    pub(super) fn widget(&self, stage: &Stage, focus: &mut MenuFocus) -> Widget {
        let entries = entries(&self.game, self.pages.as_deref(), self.review.is_some());
        focus.set_rows(entries.len());
        let mut rows = Vec::new();
        for (row, entry) in entries.into_iter().enumerate() {
            let switch = |is_on| Some(if is_on { "On" } else { "Off" }.to_owned());
            let value = match entry {
                Entry::Gravity => switch(self.playfield.terms.gravity),
                Entry::Drill => switch(self.finesse.is_drilling),
                Entry::Page => {
                    self.pages.as_ref().map(|pages| format!("{} of {}", pages.index + 1, pages.count()))
                }
                _ => None,
            };
            let value = value.map(|value| stepper(row, value, row == focus.row));
            rows.push(menu_row(row, focus.row, entry.name(), 18.0, value));
        }
        let width = if self.game.has_tools() { 300.0 } else { 270.0 };
        dialog(self.room(stage), width, [title("Paused"), Widget::column(2.0, rows)])
    }
}
