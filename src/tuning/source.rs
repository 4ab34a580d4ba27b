//! Where an asset's bytes come from, and how they become a checked value.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use bevy::prelude::*;
use include_dir::{Dir, include_dir};
use strum::VariantArray;

use super::{Art, Sound, Theme, sounds, sprites};
use crate::{
    rules::RuleSet,
    text::{self, FileError, TOML_LIMIT},
};

pub(crate) static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// The most that a sprite or a sound may hold.
const MEDIA_LIMIT: u64 = 32 << 20;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum AssetName {
    Theme,
    /// By its file's name, in lower case and without `.toml`.
    Rules(String),
    Sprite(Art),
    Sound(Sound),
}

pub(super) enum Content {
    Theme(Box<Theme>),
    /// Without rules, an added file has been removed.
    Rules(String, Option<RuleSet>),
    Sprite(Art, Box<Image>),
    Sound(Sound, AudioSource),
}

impl AssetName {
    pub(super) fn built_in() -> impl Iterator<Item = Self> {
        [Self::Theme, Self::Rules("classic".into()), Self::Rules("modern".into())]
            .into_iter()
            .chain(Art::VARIANTS.iter().copied().map(Self::Sprite))
            .chain(Sound::VARIANTS.iter().copied().map(Self::Sound))
    }

    /// Its place under the asset folder.
    pub(super) fn path(&self) -> String {
        match self {
            Self::Theme => "theme.toml".into(),
            Self::Rules(name) => format!("rules/{name}.toml"),
            Self::Sprite(art) => format!("sprites/{art}.png"),
            Self::Sound(Sound::Music) => "sounds/music.ogg".into(),
            Self::Sound(sound) => format!("sounds/{sound}.wav"),
        }
    }

    /// The asset that a file stands for. Editors' hidden and backup files stand for none.
    fn of_file(subfolder: &str, file_name: &str) -> Option<Self> {
        let file_name = file_name.to_lowercase();
        match (subfolder, file_name.rsplit_once('.')?) {
            ("", ("theme", "toml")) => Some(Self::Theme),
            ("rules", (stem, "toml")) if stem.starts_with(char::is_alphanumeric) => {
                Some(Self::Rules(stem.into()))
            }
            ("sprites", (stem, "png")) => stem.parse().ok().map(Self::Sprite),
            ("sounds", (stem, "wav" | "ogg")) => stem.parse().ok().map(Self::Sound),
            _ => None,
        }
    }

    /// Reads and checks the asset from `file`, or else the built-in one.
    pub(super) fn load(&self, file: Option<&Path>) -> Result<Content, FileError> {
        let own_path = PathBuf::from(self.path());
        let path = file.unwrap_or(&own_path);
        let limit = if matches!(self, Self::Theme | Self::Rules(_)) { TOML_LIMIT } else { MEDIA_LIMIT };
        let fail = |cause: String| FileError::new(path, cause);
        let bytes = match (file, BUILT_IN.get_file(&own_path), self) {
            (Some(file), ..) => {
                Cow::Owned(text::read_file(file, limit).map_err(|error| fail(error.to_string()))?)
            }
            (None, Some(built_in), _) => Cow::Borrowed(built_in.contents()),
            (None, None, Self::Rules(name)) => return Ok(Content::Rules(name.clone(), None)),
            (None, None, _) => return Err(fail("is not built in".into())),
        };
        Ok(match self {
            Self::Theme => Content::Theme(Box::new(Theme::from_toml(path, &bytes)?)),
            Self::Rules(name) => Content::Rules(name.clone(), Some(RuleSet::from_toml(path, &bytes)?)),
            Self::Sprite(art) => Content::Sprite(*art, Box::new(sprites::decode(&bytes).map_err(fail)?)),
            Self::Sound(sound) => Content::Sound(*sound, sounds::decode(&bytes).map_err(fail)?),
        })
    }
}

/// A folder whose files override the built-in assets.
#[derive(Resource, Clone, Debug)]
pub(crate) struct AssetFolder(pub PathBuf);

impl AssetFolder {
    /// The folder's assets. Where two files stand for one, the one with the built-in name gives way.
    pub(super) fn files(&self) -> BTreeMap<AssetName, PathBuf> {
        let mut files = BTreeMap::new();
        for subfolder in ["", "rules", "sprites", "sounds"] {
            for entry in fs::read_dir(self.0.join(subfolder)).into_iter().flatten().flatten() {
                let Some(name) = AssetName::of_file(subfolder, &entry.file_name().to_string_lossy()) else {
                    continue;
                };
                if !(files.contains_key(&name) && entry.path().ends_with(name.path())) {
                    files.insert(name, entry.path());
                }
            }
        }
        files
    }

    /// Checks every file, and gives what is wrong.
    pub(crate) fn faults(&self) -> Vec<FileError> {
        self.files().iter().filter_map(|(name, file)| name.load(Some(file)).err()).collect()
    }
}
