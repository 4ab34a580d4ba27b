//! Saves the custom game as a mode file.

use std::io;

use bevy::{prelude::*, ui_widgets::Activate};

use super::draft::Draft;
use crate::{
    assets::{ModeFiles, Words},
    platform::files,
    rules::{Mode, ModeValues},
    shell::{Notices, Screen},
    storage::{Disk, Folders},
    text::say,
};

pub(super) fn save(
    _: On<Activate>,
    draft: Res<Draft>,
    mode_files: ModeFiles,
    words: Words,
    folders: Option<Res<Folders>>,
    disk: Res<Disk>,
    mut notices: ResMut<Notices>,
    mut next: ResMut<NextState<Screen>>,
) {
    let Some(folders) = folders else {
        return notices.warn(say!("notice-no-storage"));
    };
    // A file's name must begin with a letter or a digit to be read.
    let mut wanted =
        draft.name.trim_start_matches(|letter: char| !letter.is_alphanumeric()).trim_end().to_owned();
    if wanted.is_empty() {
        wanted = words.say(&say!("custom-unnamed"));
    }
    let file_of = |name: &str| folders.modes().join(id_of(name)).with_added_extension("toml");
    let mut name = wanted.clone();
    for number in 2.. {
        let id = id_of(&name);
        // There may be a file that the game has yet to see.
        if !mode_files.has_file(&id) && id != Mode::Custom.id() && !files::exists(&file_of(&name)) {
            break;
        }
        name = format!("{wanted} {number}");
    }
    let file = file_of(&name);
    notices.tell(say!("notice-mode-saved", name = name.clone(), file = file.display().to_string()));
    let values = ModeValues { name, ..draft.clone() };
    disk.write(file, move |file| {
        files::replace(file, toml::to_string(&values).map_err(io::Error::other)?.as_bytes())
    });
    next.set(Screen::Menu);
}

fn id_of(name: &str) -> String {
    name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "-")
}
