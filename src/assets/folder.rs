//! A folder whose files override the built-in assets, and what has changed in it.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::names::AssetName;
use crate::{
    platform::files,
    text::{self, FileError},
};

const SUBFOLDERS: [&str; 13] = [
    "",
    "rules",
    "modes",
    "lessons",
    "openers",
    "sprites",
    "sounds",
    "words",
    "looks",
    "skins",
    "backgrounds",
    "fonts",
    "music",
];

#[derive(Resource, Clone, Debug, Default)]
pub(crate) struct AssetFolder {
    /// The folder that was named with `--assets`, if any.
    pub root: Option<PathBuf>,
    /// Where the modes are that the player has saved. They count as part of `modes/`.
    pub saved_modes: Option<PathBuf>,
}

/// The folder's assets at one moment.
#[derive(Clone, Default)]
pub(super) struct Listing(BTreeMap<AssetName, Stamp>);

/// Enough about a file to tell that it has changed.
#[derive(Clone, PartialEq)]
struct Stamp {
    file: PathBuf,
    state: Option<files::Stamp>,
}

pub(super) enum FileChange {
    Saved { name: AssetName, file: PathBuf, bytes: Vec<u8> },
    Unreadable { name: AssetName, error: FileError },
    Removed { name: AssetName },
}

impl AssetFolder {
    /// The places in which assets are looked for: the fixed ones, and each pack of sounds.
    pub(super) fn subfolders(&self) -> Vec<String> {
        let mut subfolders = Vec::from(SUBFOLDERS.map(String::from));
        for (path, _) in self.entries("sounds") {
            if path.is_dir() {
                subfolders.push(format!("sounds/{}", path.file_name().unwrap_or_default().display()));
            }
        }
        subfolders
    }

    /// The entries of one of the subfolders, each with the asset that it stands for, if any.
    pub(super) fn entries(&self, subfolder: &str) -> Vec<(PathBuf, Option<AssetName>)> {
        let saved = self.saved_modes.clone().filter(|_| subfolder == "modes");
        let mut found = Vec::new();
        for folder in self.root.iter().map(|root| root.join(subfolder)).chain(saved) {
            for file in files::list(&folder) {
                let name =
                    AssetName::of_file(subfolder, &file.file_name().unwrap_or_default().to_string_lossy());
                found.push((file, name));
            }
        }
        found
    }

    /// The folder's assets. Where two files stand for one, the one with the built-in name gives way.
    pub(super) fn files(&self) -> BTreeMap<AssetName, PathBuf> {
        let mut files = BTreeMap::new();
        for subfolder in self.subfolders() {
            for (file, name) in self.entries(&subfolder) {
                let Some(name) = name else { continue };
                let gives_way = files.contains_key(&name) && file.ends_with(name.file());
                if !gives_way {
                    files.insert(name, file);
                }
            }
        }
        files
    }

    /// Lists the folder again, and reads what differs from `before`.
    ///
    /// Comparing two listings makes a rename or a removal, which is how some editors save, a change like any other.
    pub(super) fn changes_since(&self, before: &Listing) -> (Listing, Vec<FileChange>) {
        let now = Listing(self.files().into_iter().map(|(name, file)| (name, Stamp::of(&file))).collect());
        // A rule file may extend another, so a change of one is a change of them all.
        let have_rules_changed = !now.rule_files().eq(before.rule_files());
        let mut changes = Vec::new();
        for (name, stamp) in &now.0 {
            if before.0.get(name) != Some(stamp) || (name.is_rules() && have_rules_changed) {
                changes.push(match read_asset(name, &stamp.file) {
                    Ok(bytes) => FileChange::Saved { name: name.clone(), file: stamp.file.clone(), bytes },
                    Err(error) => FileChange::Unreadable { name: name.clone(), error },
                });
            }
        }
        for name in before.0.keys() {
            if !now.0.contains_key(name) {
                changes.push(FileChange::Removed { name: name.clone() });
            }
        }
        (now, changes)
    }
}

impl Listing {
    fn rule_files(&self) -> impl Iterator<Item = &Stamp> {
        self.0.iter().filter(|(name, _)| name.is_rules()).map(|(_, stamp)| stamp)
    }
}

impl Stamp {
    fn of(file: &Path) -> Self {
        Self { file: file.into(), state: files::stamp(file) }
    }
}

pub(super) fn read_asset(name: &AssetName, file: &Path) -> Result<Vec<u8>, FileError> {
    text::read_file(file, name.size_limit()).map_err(|error| FileError::new(file, error))
}
