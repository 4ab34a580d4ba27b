//! Loads the settings at launch, and keeps aside a file that is damaged.

use std::{io, path::Path};

use bevy::prelude::*;

use super::Settings;
use crate::{
    assets::{Language, LookChoice},
    platform::files,
    shell::{Frame, Notices},
    storage::{Disk, Folders, disk},
    text::{self, FileError, Phrase, TOML_LIMIT, say},
};

/// Of a file with more bad lines than this, the rest are only counted.
const MOST_NOTICES: usize = 8;

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let (settings, warnings) = match world.get_resource::<Folders>() {
        Some(folders) => load(&folders.settings(), world.resource::<Disk>()),
        None => default(),
    };
    for warning in warnings {
        world.resource_mut::<Notices>().warn(warning);
    }
    world.insert_resource(settings.look.clone());
    world.insert_resource(settings);
    app.add_systems(Update, pass_on_choices.in_set(Frame::Advance).run_if(resource_changed::<Settings>));
}

/// The assets know nothing of the settings.
fn pass_on_choices(settings: Res<Settings>, mut look: ResMut<LookChoice>, mut language: ResMut<Language>) {
    look.set_if_neq(settings.look.clone());
    if language.chosen != settings.language {
        language.chosen.clone_from(&settings.language);
    }
}

/// Gives the settings to play with, and what to tell the player about them.
fn load(path: &Path, disk: &Disk) -> (Settings, Vec<Phrase>) {
    let Some(bytes) = text::read_file_if_any(path, TOML_LIMIT).transpose() else {
        disk.write(path.into(), write_defaults);
        return default();
    };
    let kept = disk::aside_path(path, bytes.as_deref().ok());
    let kept_name = kept.file_name().unwrap_or_default().display().to_string();
    match bytes.and_then(|bytes| Settings::parse(path, &bytes)) {
        Ok((settings, problems)) => {
            if !problems.is_empty() {
                disk.write(path.into(), move |path| files::copy(path, &kept));
            }
            let warn = |problem: &FileError| {
                say!("notice-setting-skipped", cause = problem.clone(), file = kept_name.clone())
            };
            let mut warnings: Vec<_> = problems.iter().take(MOST_NOTICES).map(warn).collect();
            if problems.len() > MOST_NOTICES {
                warnings.push(say!("notice-more-skipped", lines = problems.len() - MOST_NOTICES));
            }
            (settings, warnings)
        }
        Err(error) => {
            disk.write(path.into(), move |path| files::rename(path, &kept));
            disk.write(path.into(), write_defaults);
            let warning = say!("notice-settings-damaged", cause = error, file = kept_name);
            (Settings::default(), vec![warning])
        }
    }
}

fn write_defaults(path: &Path) -> io::Result<()> {
    files::replace(path, Settings::default().to_toml().as_bytes())
}
