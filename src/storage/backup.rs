//! All of a player's data as one file, to keep or to take to another device.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use super::{Folders, PlayerId, Settings, disk, log::merge_into_log};
use crate::{
    platform::{FileLock, files, numbered_path},
    text::{self, FileError, Phrase, TOML_LIMIT, say},
};

pub(crate) const EXTENSION: &str = "minodata";
const VERSION: u32 = 1;
const LIMIT: u64 = 256 << 20;

/// Each part is the text of its file.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Backup {
    version: u32,
    player: Option<PlayerId>,
    settings: Option<String>,
    history: String,
    training: String,
    /// By their files' names.
    replays: BTreeMap<String, String>,
    modes: BTreeMap<String, String>,
}

pub(crate) struct Restored {
    pub settings: Option<Settings>,
    /// Why its settings were not taken, if they are damaged.
    settings_fault: Option<FileError>,
    new_files: usize,
    new_lines: usize,
}

impl Restored {
    pub(crate) fn in_words(&self) -> Phrase {
        let counts = say!("notice-restored", files = self.new_files, lines = self.new_lines);
        match &self.settings_fault {
            Some(fault) => say!("notice-restored-but-settings", counts = counts, cause = fault.clone()),
            None => counts,
        }
    }
}

pub(crate) fn is_backup(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(EXTENSION))
}

pub(crate) fn gather(folders: &Folders) -> Result<Vec<u8>, FileError> {
    let backup = Backup {
        version: VERSION,
        player: PlayerId::read(&folders.player())?,
        settings: read_text(&folders.settings())?,
        history: read_text(&folders.history())?.unwrap_or_default(),
        training: read_text(&folders.training())?.unwrap_or_default(),
        replays: read_folder(&folders.replays())?,
        modes: read_folder(&folders.modes())?,
    };
    let bytes = serde_json::to_vec_pretty(&backup).expect("a backup is plain data");
    if bytes.len() as u64 > LIMIT {
        let cause = format!("with these, the data is larger than the limit of {} MiB", LIMIT >> 20);
        return Err(FileError::new(folders.replays(), cause));
    }
    Ok(bytes)
}

fn read_text(path: &Path) -> Result<Option<String>, FileError> {
    Ok(text::read_file_if_any(path, LIMIT)?.map(|bytes| text::decode(&bytes)))
}

fn read_folder(folder: &Path) -> Result<BTreeMap<String, String>, FileError> {
    let mut texts = BTreeMap::new();
    for file in files::list(folder) {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        if is_plain_name(&name)
            && !file.is_dir()
            && let Some(text) = read_text(&file)?
        {
            texts.insert(name.into_owned(), text);
        }
    }
    Ok(texts)
}

/// Whether it is a file's own name on every system, and neither hidden nor a way out of its folder.
fn is_plain_name(name: &str) -> bool {
    !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\', ':', '\0'])
}

/// Adds a backup to what is here. Nothing that is here is lost, and doing it twice changes nothing.
pub(crate) fn restore(file: &Path, folders: &Folders) -> Result<Restored, FileError> {
    let backup = read_backup(file)?;
    let own_player = PlayerId::read(&folders.player())?;
    if let (None, Some(player)) = (own_player, backup.player) {
        player.write(&folders.player()).map_err(|error| FileError::new(folders.player(), error))?;
    }
    let mut additions = Additions::default();
    let mut new_names = BTreeMap::new();
    for (name, mut replay) in backup.replays {
        // Only a game that is marked as the player's own can be continued.
        if let (Some(PlayerId(theirs)), Some(PlayerId(ours))) = (backup.player, own_player) {
            replay = replay.replacen(&format!("\"player\":{theirs}"), &format!("\"player\":{ours}"), 1);
        }
        let new_name = additions.add(&folders.replays().join(&name), replay, folders)?;
        new_names.insert(name, new_name);
    }
    for (name, mode) in backup.modes {
        additions.add(&folders.modes().join(name), mode, folders)?;
    }
    // The logs come first, so that a look through the replays never finds a game that they lack.
    let new_lines = merge_into_log(folders, &folders.history(), &with_names(&backup.history, &new_names))?
        + merge_into_log(folders, &folders.training(), &with_names(&backup.training, &new_names))?;
    let new_files = additions.0.len();
    for (path, text) in additions.0 {
        files::replace(&path, text.as_bytes()).map_err(|error| FileError::new(&path, error))?;
    }
    let mut restored = Restored { settings: None, settings_fault: None, new_files, new_lines };
    if let Some(text) = backup.settings {
        match Settings::parse(Path::new("settings.toml"), text.as_bytes()) {
            Ok((settings, _)) => {
                replace_settings(&folders.settings(), &text)?;
                restored.settings = Some(settings);
            }
            Err(fault) => restored.settings_fault = Some(fault),
        }
    }
    Ok(restored)
}

fn read_backup(file: &Path) -> Result<Backup, FileError> {
    let fail = |cause: String| FileError::new(file, cause);
    let bytes = text::read_file(file, LIMIT).map_err(|error| fail(error.to_string()))?;
    let backup: Backup =
        serde_json::from_str(&text::decode(&bytes)).map_err(|error| fail(error.to_string()))?;
    if backup.version != VERSION {
        return Err(fail(format!(
            "it is of version {}, and this release reads version {VERSION}",
            backup.version
        )));
    }
    match backup.replays.keys().chain(backup.modes.keys()).find(|name| !is_plain_name(name)) {
        Some(name) => Err(fail(format!("`{name}` is not the name of a file"))),
        None => Ok(backup),
    }
}

/// The files that are to be written, with their texts.
#[derive(Default)]
struct Additions(BTreeMap<PathBuf, String>);

impl Additions {
    /// Of a game that was played on, the longer text stays, unless the shorter is open in a copy of the game.
    /// Texts that differ otherwise are both kept. Gives the name that the text will be found under.
    fn add(&mut self, wanted: &Path, text: String, folders: &Folders) -> Result<String, FileError> {
        let is_replay = wanted.starts_with(folders.replays());
        let continues = |long: &str, short: &str| long == short || (is_replay && long.starts_with(short));
        let mut path = wanted.to_owned();
        for number in 2.. {
            match self.0.get(&path).cloned().or(read_text(&path)?) {
                Some(here) if continues(&here, &text) => break,
                Some(here) if !continues(&text, &here) || FileLock::is_taken(&folders.lock_of(&path)) => {
                    path = numbered_path(wanted, number);
                }
                _ => {
                    self.0.insert(path.clone(), text);
                    break;
                }
            }
        }
        Ok(path.file_name().unwrap_or_default().to_string_lossy().into())
    }
}

/// A log whose lines call each replay by its new name.
fn with_names(log: &str, new_names: &BTreeMap<String, String>) -> String {
    const KEY: &str = "\"file\":\"";
    let rename = |line: &str| {
        let (before, rest) = line.split_once(KEY)?;
        let (name, after) = rest.split_once('"')?;
        Some(format!("{before}{KEY}{}\"{after}", new_names.get(name)?))
    };
    log.split_inclusive('\n').map(|line| rename(line).unwrap_or_else(|| line.into())).collect()
}

/// The settings that were here are kept beside them.
fn replace_settings(path: &Path, text: &str) -> Result<(), FileError> {
    let fail = |error| FileError::new(path, error);
    if let Some(here) = text::read_file_if_any(path, TOML_LIMIT)?.filter(|here| here != text.as_bytes()) {
        files::copy(path, &disk::aside_path(path, Some(&here))).map_err(fail)?;
    }
    files::replace(path, text.as_bytes()).map_err(fail)
}
