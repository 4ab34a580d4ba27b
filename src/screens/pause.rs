//! The pause menu.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{play::chosen_while, settings::SettingsPage};
use crate::{
    controls::Nav,
    play::{Game, Resume, Status},
    shell::{Frame, Screen},
    widgets::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, choose.in_set(Frame::Choose).run_if(chosen_while(Status::Paused)));
}

#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Resume,
    Restart,
    Settings,
    Leave,
}

#[derive(SystemParam)]
pub(super) struct PauseMenu<'w> {
    game: Res<'w, Game>,
}

impl PauseMenu<'_> {
    fn entries(&self) -> Vec<Entry> {
        vec![Entry::Resume, Entry::Restart, Entry::Settings, Entry::Leave]
    }

    pub(super) fn widget(&self, room: Rect, menu: &mut Menu) -> Widget {
        let entries = self.entries();
        menu.set_rows(entries.len());
        let rows = entries.iter().enumerate().map(|(row, entry)| {
            let name = match entry {
                Entry::Resume => "Resume",
                Entry::Restart => "Restart",
                Entry::Settings => "Settings",
                Entry::Leave => "Main menu",
            };
            menu_row(row, menu.focus, name, 18.0, None)
        });
        dialog(room, 290.0, [title("Paused"), Widget::column(2.0, rows)])
    }
}

fn choose(
    pause: PauseMenu,
    choice: Res<Choice>,
    menu: Res<Menu>,
    mut commands: Commands,
    mut screen: ResMut<NextState<Screen>>,
) {
    let entry = match (**choice, pause.entries().get(menu.focus)) {
        (Some(Nav::Back), _) => Entry::Resume,
        (Some(Nav::Confirm), Some(&entry)) => entry,
        _ => return,
    };
    match entry {
        Entry::Resume => {
            commands.write_message(Resume);
        }
        Entry::Restart => {
            commands.write_message(pause.game.request.clone());
        }
        Entry::Settings => {
            commands.insert_resource(SettingsPage::opened_from(Screen::Play));
            screen.set(Screen::Settings);
        }
        Entry::Leave => screen.set(Screen::Menu),
    }
}
