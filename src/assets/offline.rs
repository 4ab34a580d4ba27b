//! Reading and checking assets without an app, for the commands. It calls the same `parse` as each loader.

use std::path::Path;

use super::{
    folder::{AssetFolder, SUBFOLDERS, read_asset},
    names::AssetName,
    sounds, sprites, theme,
};
use crate::{
    rules::RuleSet,
    text::{self, FileError, TOML_LIMIT},
};

/// A file of one of these types was surely meant for the game. So was one whose name is this like an asset's.
const ASSET_TYPES: [&str; 8] = ["toml", "png", "jpg", "jpeg", "wav", "ogg", "mp3", "flac"];
const LEAST_LIKENESS: f64 = 0.65;

pub(super) fn check_asset(name: &AssetName, file: &Path, bytes: &[u8]) -> Result<(), FileError> {
    match name {
        AssetName::Theme => theme::parse(file, bytes).map(drop),
        AssetName::Rules(_) => RuleSet::from_toml(file, bytes).map(drop),
        AssetName::Sprite(_) => sprites::parse(file, bytes).map(drop),
        AssetName::Sound(_) => sounds::parse(file, bytes).map(drop),
    }
}

/// Checks every file, and gives what is wrong.
pub(crate) fn check_folder(folder: &AssetFolder) -> Vec<FileError> {
    let mut faults = Vec::new();
    for (name, file) in folder.files() {
        if let Err(fault) = read_asset(&name, &file).and_then(|bytes| check_asset(&name, &file, &bytes)) {
            faults.push(fault);
        }
    }
    for subfolder in SUBFOLDERS {
        for (file, name) in folder.entries(subfolder) {
            if name.is_none()
                && let Some(fault) = unused_file(folder, &file)
            {
                faults.push(fault);
            }
        }
    }
    faults
}

/// The fault of a file that stands for no asset and looks as if it was meant to.
fn unused_file(folder: &AssetFolder, file: &Path) -> Option<FileError> {
    let place = file.strip_prefix(&folder.0).ok()?.to_string_lossy().replace('\\', "/");
    let name = file.file_name()?.to_string_lossy().to_lowercase();
    let is_editors_own = name.starts_with(['.', '#']) || name.ends_with('~');
    if is_editors_own || SUBFOLDERS.contains(&place.as_str()) {
        return None;
    }
    let right_places = AssetName::built_in()
        .iter()
        .map(AssetName::file)
        .chain(SUBFOLDERS.map(String::from))
        .collect::<Vec<_>>();
    // Only the last part counts, so that a file in the wrong folder is told its own.
    let likeness = |right: &String| {
        strsim::normalized_damerau_levenshtein(&name, right.rsplit('/').next().unwrap_or(right))
    };
    let nearest = right_places.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    let has_asset_type = name.rsplit_once('.').is_some_and(|(_, extension)| ASSET_TYPES.contains(&extension));
    (has_asset_type || likeness(&nearest) >= LEAST_LIKENESS).then(|| {
        FileError::new(file, format!("it is unused; the nearest name that the game reads is {nearest}"))
    })
}

/// Reads the rule file of this name, from `folder` or built in, or else the file at this path.
pub(crate) fn read_rules(folder: Option<&AssetFolder>, name_or_path: &str) -> Result<RuleSet, FileError> {
    let name = name_or_path.trim().to_lowercase();
    let path = Path::new(name_or_path);
    let is_path = name.contains(['/', '\\']) || (name.ends_with(".toml") && path.exists());
    if !is_path {
        let name = AssetName::Rules(name.trim_end_matches(".toml").into());
        if let Some(file) = folder.and_then(|folder| folder.files().remove(&name)) {
            return RuleSet::from_toml(&file, &read_asset(&name, &file)?);
        }
        if let Some(bytes) = name.built_in_bytes() {
            return RuleSet::from_toml(Path::new(&name.file()), bytes);
        }
    }
    let bytes = text::read_file(path, TOML_LIMIT).map_err(|error| {
        FileError::new(path, format!("neither a rule set's name nor a readable file ({error})"))
    })?;
    RuleSet::from_toml(path, &bytes)
}
