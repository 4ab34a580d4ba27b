//! Writes `settings.toml`, changing only what changed, so that the player's own comments stay.

use std::{io, path::Path};

use async_channel::Sender;
use bevy::prelude::*;
use strum::VariantArray;
use toml::Value;

use super::{
    BindingSet, Scale, Section, Settings,
    editing::with_value,
    reader::{LANGUAGE_KEY, LOOK_SECTION, VERSION},
};
use crate::{
    assets::LookPart,
    platform::files,
    shell::Frame,
    storage::{Disk, Folders, disk},
    text::{self, Phrase, TOML_LIMIT, say},
};

pub(super) fn plugin(app: &mut App) {
    let saved = Saved(app.world().resource::<Settings>().clone());
    let changed = resource_changed::<Settings>.and_then(resource_exists::<Folders>);
    app.insert_resource(saved).add_systems(Update, save_settings.in_set(Frame::Sync).run_if(changed));
}

/// The settings as they were last read or written.
#[derive(Resource)]
struct Saved(Settings);

/// One `key = value` of the file.
#[derive(PartialEq)]
struct Line {
    section: String,
    key: String,
    value: Value,
    comment: Option<String>,
}

fn lines(settings: &Settings) -> Vec<Line> {
    let mut lines = Vec::new();
    for section in Section::VARIANTS {
        for setting in section.settings() {
            let value = match setting.scale() {
                Scale::Switch => Value::from(setting.get(settings) > 0),
                Scale::Number { .. } => Value::from(i64::from(setting.get(settings))),
            };
            let comment = Some(setting.help().to_string());
            lines.push(Line { section: section.to_string(), key: setting.to_string(), value, comment });
        }
    }
    lines.push(Line {
        section: Section::General.to_string(),
        key: LANGUAGE_KEY.into(),
        value: settings.language.clone().unwrap_or_default().into(),
        comment: Some(
            "The name of a file in words/, such as \"ru\". An empty one follows the system.".into(),
        ),
    });
    for (index, &part) in LookPart::VARIANTS.iter().enumerate() {
        lines.push(Line {
            section: LOOK_SECTION.into(),
            key: part.to_string(),
            value: settings.look.get(part).unwrap_or_default().into(),
            comment: (index == 0)
                .then(|| "Names from the assets. An empty one leaves that part to the theme.".into()),
        });
    }
    for &set in BindingSet::VARIANTS {
        for (index, control) in set.controls().enumerate() {
            let buttons = settings.bindings.buttons(set, control);
            let names = buttons.iter().map(|button| Value::from(button.to_string()));
            lines.push(Line {
                section: set.to_string(),
                key: control.to_string(),
                value: Value::Array(names.collect()),
                comment: (index == 0).then(|| introduction(set).into()),
            });
        }
    }
    lines
}

fn introduction(set: BindingSet) -> &'static str {
    match set {
        BindingSet::Keys => "Keys are named by their place on a US keyboard. List as many as you like.",
        BindingSet::Pad => "The left stick works as the d-pad: Left, Right, Up and Down.",
        BindingSet::LeftHand => "The first of two people on one keyboard.",
        BindingSet::RightHand => "The second of two people on one keyboard.",
    }
}

impl Settings {
    /// A whole settings file, with its comments.
    pub(crate) fn to_toml(&self) -> String {
        let mut text =
            format!("# Minofall's settings. The game reads this file when it starts.\nversion = {VERSION}\n");
        for section in lines(self).chunk_by(|a, b| a.section == b.section) {
            text += &format!("\n[{}]\n", section[0].section);
            for Line { key, value, comment, .. } in section {
                if let Some(comment) = comment {
                    text += &format!("# {comment}\n");
                }
                text += &format!("{key} = {value}\n");
            }
        }
        text
    }
}

fn save_settings(settings: Res<Settings>, mut saved: ResMut<Saved>, folders: Res<Folders>, disk: Res<Disk>) {
    if *settings != saved.0 {
        let now = settings.clone();
        let before = std::mem::replace(&mut saved.0, now.clone());
        let warner = disk.warner();
        disk.write(folders.settings(), move |path| update(path, &before, &now, &warner));
    }
}

fn update(path: &Path, before: &Settings, now: &Settings, warner: &Sender<Phrase>) -> io::Result<()> {
    let bytes = text::read_file(path, TOML_LIMIT).ok();
    if let Some(edited) = bytes.clone().and_then(|bytes| edit(bytes, before, now)) {
        return files::replace(path, &edited);
    }
    if !files::exists(path) {
        return files::replace(path, now.to_toml().as_bytes());
    }
    let kept = disk::aside_path(path, bytes.as_deref());
    files::copy(path, &kept)?;
    files::replace(path, now.to_toml().as_bytes())?;
    let kept = kept.file_name().unwrap_or_default().display();
    let warning = say!("notice-settings-rewritten", file = kept.to_string());
    warner.try_send(warning).ok();
    Ok(())
}

/// The file with the changed values put in, or nothing if it would not read back with them.
fn edit(mut file: Vec<u8>, before: &Settings, now: &Settings) -> Option<Vec<u8>> {
    let read = |file: &[u8]| Settings::parse(Path::new(""), file).ok().map(|(settings, _)| lines(&settings));
    // Another copy of the game may have changed other values meanwhile.
    let mut wanted = read(&file).unwrap_or_else(|| lines(&Settings::default()));
    for (index, (old, new)) in lines(before).into_iter().zip(lines(now)).enumerate() {
        if new != old {
            file = with_value(&file, &new.section, &new.key, &new.value)?;
            wanted[index] = new;
        }
    }
    (read(&file)? == wanted).then_some(file)
}
