//! Acts on what is chosen on the custom game's screen.

use std::{io, path::Path};

use bevy::prelude::*;
use strum::VariantArray;

use super::draft::{Draft, Row};
use crate::{
    assets::{ModeFiles, RuleFiles},
    input::{InputContext, InputContextAppExt, KeyTyped, MenuAction, MenuInput},
    play::StartGame,
    rules::{Mode, ModeFile, ModeValues},
    shell::{Frame, Notices, Screen},
    storage::{Disk, Folders, replace_file},
    ui::{MenuFocus, Redraw},
};

pub(super) fn plugin(app: &mut App) {
    app.set_input_context(Screen::Custom, InputContext::Typing);
    app.add_systems(OnEnter(Screen::Custom), MenuFocus::reset);
    app.add_systems(Update, choose.in_set(Frame::Choose).run_if(in_state(Screen::Custom)));
    app.add_observer(type_name.run_if(in_state(Screen::Custom)));
    app.add_observer(save);
}

#[derive(Event)]
struct SaveDraft;

fn type_name(
    typed: On<KeyTyped>,
    focus: Res<MenuFocus>,
    mut draft: ResMut<Draft>,
    mut redraw: ResMut<Redraw>,
) {
    if Row::VARIANTS.get(focus.row) == Some(&Row::Name) {
        draft.add_to_name(typed.0);
        redraw.request();
    }
}

fn choose(
    input: MenuInput,
    focus: Res<MenuFocus>,
    rule_files: RuleFiles,
    mut draft: ResMut<Draft>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some(action) = input.action() else { return };
    let Some(&row) = Row::VARIANTS.get(focus.row) else { return };
    match (action, row) {
        (MenuAction::Back, _) => commands.set_state(Screen::Menu),
        (MenuAction::Toggle, Row::Name) => draft.add_to_name(' '),
        (MenuAction::Remove, Row::Name) => {
            draft.name.pop();
        }
        (MenuAction::Confirm | MenuAction::Toggle, Row::Save) => commands.trigger(SaveDraft),
        (MenuAction::Confirm | MenuAction::Toggle, Row::Play) => {
            match ModeFile::new(
                Mode::Custom.id(),
                ModeValues { name: Mode::Custom.to_string(), ..draft.clone() },
            ) {
                Ok(mode) => {
                    commands.write_message(StartGame::unsaved(mode));
                }
                Err(bad) => notices.warn(format!("The game cannot start: {bad}.")),
            }
        }
        (MenuAction::Left | MenuAction::Right | MenuAction::Confirm | MenuAction::Toggle, _) => {
            draft.step(row, action, &rule_files);
        }
        _ => {}
    }
}

fn save(
    _: On<SaveDraft>,
    draft: Res<Draft>,
    mode_files: ModeFiles,
    folders: Option<Res<Folders>>,
    disk: Res<Disk>,
    mut notices: ResMut<Notices>,
    mut next: ResMut<NextState<Screen>>,
) {
    let Some(folders) = folders else {
        return notices.warn("Cannot save the mode: nothing is being stored.");
    };
    let mut name = draft.full_name().to_owned();
    for number in 2.. {
        let id = id_of(&name);
        if !mode_files.has_file(&id) && id != Mode::Custom.id() {
            break;
        }
        name = format!("{} {number}", draft.full_name());
    }
    let file = folders.modes().join(id_of(&name)).with_added_extension("toml");
    notices.tell(format!("{name} is saved as {}.", file.display()));
    let values = ModeValues { name, ..draft.clone() };
    disk.write(file, move |file| write_mode(file, &values));
    next.set(Screen::Menu);
}

fn id_of(name: &str) -> String {
    name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "-")
}

fn write_mode(file: &Path, values: &ModeValues) -> io::Result<()> {
    // A file that the game has yet to see must not be lost.
    let mut free = file.to_owned();
    while free.exists() {
        free.set_file_name(format!("{}-new.toml", free.file_stem().unwrap_or_default().display()));
    }
    replace_file(&free, toml::to_string(values).map_err(io::Error::other)?.as_bytes())
}
