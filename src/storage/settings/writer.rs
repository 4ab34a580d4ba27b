//! Writes `settings.toml`, changing only what changed, so that the player's own comments stay.

use std::{fs, io, path::Path};

use bevy::prelude::*;
use strum::VariantArray;
use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{BindingSet, Scale, Section, Settings};
use crate::{
    shell::Frame,
    storage::{Disk, Folders, disk},
    text::{self, TOML_LIMIT},
};

pub(super) const VERSION: i64 = 1;

pub(super) fn plugin(app: &mut App) {
    let saved = Saved(app.world().resource::<Settings>().clone());
    let changed = resource_changed::<Settings>.and_then(resource_exists::<Folders>);
    app.insert_resource(saved).add_systems(Update, save_settings.in_set(Frame::Sync).run_if(changed));
}

/// The settings as they were last read or written.
#[derive(Resource)]
struct Saved(Settings);

/// One `key = value` of the file.
struct Line {
    section: String,
    key: String,
    value: Value,
    comment: Option<&'static str>,
}

fn lines(settings: &Settings) -> Vec<Line> {
    let mut lines = Vec::new();
    for section in Section::VARIANTS {
        for setting in section.settings() {
            let value = match setting.scale() {
                Scale::Switch => Value::from(setting.get(settings) > 0),
                Scale::Number { .. } => Value::from(i64::from(setting.get(settings))),
            };
            let (_, description) = setting.words();
            let comment = Some(description);
            lines.push(Line { section: section.to_string(), key: setting.to_string(), value, comment });
        }
    }
    for &set in BindingSet::VARIANTS {
        for (index, control) in set.controls().enumerate() {
            lines.push(Line {
                section: set.to_string(),
                key: control.to_string(),
                value: settings.bindings.buttons(set, control).iter().map(ToString::to_string).collect(),
                comment: (index == 0).then_some(introduction(set)),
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

pub(super) fn write_defaults(path: &Path) -> io::Result<()> {
    disk::replace(path, Settings::default().to_toml().as_bytes())
}

fn save_settings(settings: Res<Settings>, mut saved: ResMut<Saved>, folders: Res<Folders>, disk: Res<Disk>) {
    if *settings != saved.0 {
        let now = settings.clone();
        let before = std::mem::replace(&mut saved.0, now.clone());
        disk.write(folders.settings(), move |path| update(path, &before, &now));
    }
}

fn update(path: &Path, before: &Settings, now: &Settings) -> io::Result<()> {
    let bytes = text::read_file(path, TOML_LIMIT).ok();
    let edited = bytes.as_ref().and_then(|bytes| edit(bytes, before, now));
    if edited.is_none() && path.exists() {
        fs::copy(path, disk::aside_path(path, bytes.as_deref()))?;
    }
    disk::replace(path, edited.unwrap_or_else(|| now.to_toml()).as_bytes())
}

/// The file with the changed values put in, or nothing if it is too damaged to edit.
fn edit(bytes: &[u8], before: &Settings, now: &Settings) -> Option<String> {
    let mut document: DocumentMut = text::mend_toml(&text::decode(bytes)).parse().ok()?;
    for (old, new) in lines(before).into_iter().zip(lines(now)) {
        if new.value.to_string() != old.value.to_string() {
            put(&mut document, new)?;
        }
    }
    Some(document.to_string())
}

/// Sets one value, under the spelling that the file already uses.
fn put(document: &mut DocumentMut, Line { section, key, mut value, .. }: Line) -> Option<()> {
    let spelling = |table: &dyn TableLike, name: &str| {
        table.iter().map(|(key, _)| key.to_owned()).find(|key| key.trim().eq_ignore_ascii_case(name))
    };
    let root = document.as_table_mut();
    let table = match spelling(root, &key) {
        Some(_) => root,
        None => root
            .entry(&spelling(root, &section).unwrap_or(section))
            .or_insert(toml_edit::table())
            .as_table_like_mut()?,
    };
    let item = table.entry(&spelling(table, &key).unwrap_or(key)).or_insert(Item::None);
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
    Some(())
}
