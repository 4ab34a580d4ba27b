//! Reading and checking assets without an app, for the commands. It calls the same `parse` as each loader.

use std::path::Path;

use super::{
    folder::{AssetFolder, read_asset},
    names::AssetName,
    sounds, sprites, theme,
};
use crate::{
    rules::RuleSet,
    text::{self, FileError, TOML_LIMIT},
};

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
    faults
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
