//! Reading and checking assets without an app, for the commands. It calls the same `parse` as each loader.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use super::{
    backgrounds,
    folder::{AssetFolder, read_asset},
    fonts, look,
    names::{AssetName, Shelf},
    sounds, sprites, theme,
};
use crate::{
    exercise::{Lesson, Opener},
    rules::{ModeFile, RuleSet, RuleText},
    text::{self, BadValue, FileError, TOML_LIMIT, TomlFile, Wording},
};

/// A file of one of these types was surely meant for the game. So was one whose name is this like an asset's.
const ASSET_TYPES: [&str; 11] =
    ["toml", "ftl", "ttf", "otf", "png", "jpg", "jpeg", "wav", "ogg", "mp3", "flac"];
const LEAST_LIKENESS: f64 = 0.65;

pub(super) fn check_asset(
    folder: &AssetFolder,
    name: &AssetName,
    file: &Path,
    bytes: &[u8],
) -> Result<(), FileError> {
    match name {
        AssetName::Theme | AssetName::Shelved(Shelf::Looks, _) => theme::parse(file, bytes).map(drop),
        AssetName::Rules(_) => RuleSet::read(RuleText { path: file.into(), bytes: bytes.into() }, |name| {
            find_rules(folder, name)
        })
        .map(drop),
        AssetName::Mode(_) => ModeFile::from_toml(file, bytes).map(drop),
        AssetName::Lesson(_) => Lesson::from_toml(file, bytes).map(drop),
        AssetName::Opener(_) => Opener::from_toml(file, bytes).map(drop),
        AssetName::Sprite(_) => sprites::parse(file, bytes).map(drop),
        AssetName::Sound(_) | AssetName::Shelved(Shelf::Sounds | Shelf::Music, _) => {
            sounds::parse(file, bytes).map(drop)
        }
        AssetName::Words(_) => Wording::parse(file, bytes).map(drop),
        AssetName::Shelved(Shelf::Skins, _) => sprites::parse_skin(file, bytes).map(drop),
        AssetName::Shelved(Shelf::Backgrounds, _) => backgrounds::parse(file, bytes).map(drop),
        AssetName::Shelved(Shelf::Fonts, _) => fonts::parse(file, bytes).map(drop),
    }
}

/// Checks every file, and gives what is wrong.
pub(crate) fn check_folder(folder: &AssetFolder) -> Vec<FileError> {
    let mut faults = Vec::new();
    for (name, file) in folder.files() {
        let checked = read_asset(&name, &file).and_then(|bytes| {
            check_asset(folder, &name, &file, &bytes)?;
            match name {
                AssetName::Mode(_) => check_mode_among_others(folder, &file, &bytes)
                    .and_then(|()| check_description(&file, &bytes)),
                AssetName::Theme | AssetName::Shelved(Shelf::Looks, _) => {
                    check_theme_among_others(folder, &file, &bytes)
                }
                _ => Ok(()),
            }
        });
        // A fault in a file that others extend is theirs too, and is told once.
        if let Err(fault) = checked
            && !faults.contains(&fault)
        {
            faults.push(fault);
        }
    }
    for subfolder in folder.subfolders() {
        for (file, name) in folder.entries(&subfolder) {
            if name.is_none()
                && let Some(fault) = unused_file(folder, &file)
            {
                faults.push(fault);
            }
        }
    }
    faults
}

fn check_theme_among_others(folder: &AssetFolder, file: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let assets = all_names(folder);
    for (key, shelf, name) in theme::parse(file, bytes)?.files() {
        let names: BTreeSet<_> =
            assets.iter().filter_map(|asset| asset.name_on(shelf).map(String::from)).collect();
        if !look::is_known(name, shelf, &names) {
            let mut cause = format!("asks for `{name}`, and {shelf}/ has nothing of that name");
            if name.rsplit_once('.').is_some_and(|(stem, _)| look::is_known(stem, shelf, &names)) {
                cause.push_str("; leave out the extension");
            }
            return Err(TomlFile::new(file, bytes).blame(&BadValue::new(&key, cause)));
        }
    }
    Ok(())
}

pub(super) fn all_names(folder: &AssetFolder) -> Vec<AssetName> {
    AssetName::built_in().iter().cloned().chain(folder.files().into_keys()).collect()
}

fn check_mode_among_others(folder: &AssetFolder, file: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let mode = ModeFile::from_toml(file, bytes)?;
    let missing = |key: &str, name: &str, kind: &str| {
        let cause = format!("names `{name}`, and there is no such {kind} file");
        Err(TomlFile::new(file, bytes).blame(&BadValue::new(key, cause)))
    };
    if matches!(find_rules(folder, &mode.rules), Ok(None)) {
        return missing("rules", &mode.rules, "rule");
    }
    if let Ok(rules) = read_rules(folder, &mode.rules) {
        mode.check_under(&rules).map_err(|bad| TomlFile::new(file, bytes).blame(&bad))?;
    }
    match &mode.variant_of {
        Some(other) if !mode_ids(folder).contains(other) => missing("variant_of", other, "mode"),
        _ => Ok(()),
    }
}

/// The game would show a misspelt `{goal}` as it is.
fn check_description(file: &Path, bytes: &[u8]) -> Result<(), FileError> {
    let has_stray_brace = ModeFile::from_toml(file, bytes)?.description.replace("{goal}", "").contains('{');
    BadValue::unless(!has_stray_brace, "description", "has a `{`, and only `{goal}` is filled in")
        .map_err(|bad| TomlFile::new(file, bytes).blame(&bad))
}

/// The fault of a file that stands for no asset and looks as if it was meant to.
fn unused_file(folder: &AssetFolder, file: &Path) -> Option<FileError> {
    let place = file.strip_prefix(folder.root.as_ref()?).ok()?.to_string_lossy().replace('\\', "/");
    let name = file.file_name()?.to_string_lossy().to_lowercase();
    let is_editors_own = name.starts_with(['.', '#']) || name.ends_with('~');
    if is_editors_own || folder.subfolders().contains(&place) {
        return None;
    }
    let has_asset_type =
        |name: &str| name.rsplit_once('.').is_some_and(|(_, extension)| ASSET_TYPES.contains(&extension));
    if name.strip_suffix(".txt").is_some_and(has_asset_type) {
        return Some(FileError::new(file, "it is unused, because its name ends in .txt"));
    }
    let right_places = AssetName::built_in()
        .iter()
        .filter(|asset| asset.name_on(Shelf::Sounds).is_none())
        .map(AssetName::file)
        .chain(folder.subfolders())
        .collect::<Vec<_>>();
    // Only the last part counts, so that a file in the wrong folder is told its own.
    let likeness = |right: &String| {
        strsim::normalized_damerau_levenshtein(&name, right.rsplit('/').next().unwrap_or(right))
    };
    let nearest = right_places.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))?;
    (has_asset_type(&name) || likeness(&nearest) >= LEAST_LIKENESS).then(|| {
        FileError::new(file, format!("it is unused; the nearest name that the game reads is {nearest}"))
    })
}

/// The rule file of this name, from the folder or built in.
fn find_rules(folder: &AssetFolder, name: &str) -> Result<Option<RuleText>, FileError> {
    let asset = AssetName::Rules(name.into());
    match folder.files().remove(&asset) {
        Some(path) => Ok(Some(RuleText { bytes: read_asset(&asset, &path)?, path })),
        None => Ok(RuleText::built_in(name)),
    }
}

/// Reads the rule file of this name, from `folder` or built in, or else the file at this path.
pub(crate) fn read_rules(folder: &AssetFolder, name_or_path: &str) -> Result<RuleSet, FileError> {
    let path = Path::new(name_or_path);
    let is_path = name_or_path.contains(['/', '\\'])
        || (name_or_path.to_lowercase().ends_with(".toml") && path.exists());
    if !is_path && let Some(text) = find_rules(folder, &text::plain_name(name_or_path))? {
        return RuleSet::read(text, |name| find_rules(folder, name));
    }
    let read =
        |path: &Path| text::read_file(path, TOML_LIMIT).map(|bytes| RuleText { path: path.into(), bytes });
    let text = read(path).map_err(|error| {
        FileError::new(path, format!("neither a rule set's name nor a readable file ({error})"))
    })?;
    // A file that is named by its path may extend one beside it.
    RuleSet::read(text, |name| match rule_file_beside(path, name) {
        Some(beside) => read(&beside).map(Some).map_err(|error| FileError::new(&beside, error)),
        None => find_rules(folder, name),
    })
}

fn rule_file_beside(file: &Path, name: &str) -> Option<PathBuf> {
    let wanted = Some(AssetName::Rules(name.into()));
    let mut entries = fs::read_dir(file.with_file_name(".")).ok()?.flatten();
    let entry =
        entries.find(|entry| AssetName::of_file("rules", &entry.file_name().to_string_lossy()) == wanted)?;
    Some(file.with_file_name(entry.file_name()))
}

/// The ids of the modes that are built in or in the folder, good or bad.
pub(crate) fn mode_ids(folder: &AssetFolder) -> BTreeSet<String> {
    let names = all_names(folder).into_iter();
    names.filter_map(|name| if let AssetName::Mode(id) = name { Some(id) } else { None }).collect()
}

/// The mode that a game would play: the folder's, or the built-in one if that is missing or bad.
pub(crate) fn read_mode(folder: &AssetFolder, id: &str) -> Result<Option<ModeFile>, FileError> {
    let asset = AssetName::Mode(id.into());
    let built_in = ModeFile::built_in(id);
    let Some(file) = folder.files().remove(&asset) else { return Ok(built_in) };
    let read = read_asset(&asset, &file).and_then(|bytes| {
        check_mode_among_others(folder, &file, &bytes)?;
        ModeFile::from_toml(&file, &bytes)
    });
    read.or_else(|error| built_in.ok_or(error)).map(Some)
}
