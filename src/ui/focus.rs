//! Moves the focus up and down a page's rows.

use bevy::prelude::*;

use crate::{
    assets::{Cue, Sound},
    input::{MenuAction, MenuInput},
    shell::Frame,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MenuFocus>();
    app.add_systems(Update, move_focus.after(Frame::Route).before(Frame::Choose));
}

#[derive(Resource, Default)]
pub(crate) struct MenuFocus {
    pub row: usize,
    /// With none, Up and Down are the screen's to use.
    rows: usize,
}

impl MenuFocus {
    pub(crate) fn set_rows(&mut self, rows: usize) {
        self.rows = rows;
        self.row = self.row.min(rows.saturating_sub(1));
    }

    /// A system that puts the focus on the first row.
    pub(crate) fn reset(mut focus: ResMut<Self>) {
        focus.row = 0;
    }
}

fn move_focus(input: MenuInput, mut focus: ResMut<MenuFocus>, mut cues: MessageWriter<Cue>) {
    let Some(action) = input.list_action().filter(|_| focus.rows > 0) else { return };
    match action {
        MenuAction::Up => focus.row = (focus.row + focus.rows - 1) % focus.rows,
        MenuAction::Down => focus.row = (focus.row + 1) % focus.rows,
        _ => {}
    }
    let sound = if action == MenuAction::Confirm { Sound::MenuChoose } else { Sound::MenuMove };
    cues.write(sound.into());
}
