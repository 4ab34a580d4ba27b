//! Which assets there are, and what their files are called.

use std::path::PathBuf;

use bevy::asset::{AssetPath, io::embedded::EMBEDDED};
use strum::{Display, EnumString, VariantArray};

use crate::{
    built_in::{self, BUILT_IN},
    rules::Colour,
    text::{TOML_LIMIT, plain_name},
};

/// The most that a sprite or a sound may hold.
const MEDIA_LIMIT: u64 = 32 << 20;

/// A picture in `assets/sprites/`. As text, each is its file's name.
#[derive(Clone, Copy, Debug, Display, EnumString, VariantArray, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Art {
    Block,
    Ghost,
    Panel,
    Trail,
    Cross,
    Nought,
    Icon,
    PatternBar,
    PatternRing,
    PatternTriangle,
    PatternSlash,
    PatternCross,
    PatternPillars,
    PatternDot,
}

impl Art {
    /// The marked block that tells a colour from the others of its rule set.
    pub(crate) fn pattern(colour: Colour) -> Self {
        match colour {
            Colour::I | Colour::Teal => Self::PatternBar,
            Colour::O | Colour::Yellow => Self::PatternRing,
            Colour::T | Colour::Purple => Self::PatternTriangle,
            Colour::S => Self::PatternSlash,
            Colour::Z | Colour::Red => Self::PatternCross,
            Colour::J | Colour::Blue => Self::PatternPillars,
            Colour::L | Colour::Orange => Self::PatternDot,
            Colour::Garbage => Self::Block,
        }
    }
}

/// A sound in `assets/sounds/`. As text, each is its file's name.
#[derive(Clone, Copy, Debug, Display, EnumString, VariantArray, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Sound {
    Music,
    Move,
    Turn,
    Drop,
    Land,
    Hold,
    Lines,
    BigClear,
    Level,
    Garbage,
    Count,
    Go,
    Win,
    GameOver,
    MenuMove,
    MenuChoose,
    Cross,
    Nought,
    Draw,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum AssetName {
    Theme,
    /// By its file's name, in lower case and without `.toml`.
    Rules(String),
    Mode(String),
    Sprite(Art),
    Sound(Sound),
}

impl AssetName {
    pub(super) fn built_in() -> Vec<Self> {
        let mut names = vec![Self::Theme];
        names.extend(built_in::files_in("rules").map(|(name, _)| Self::Rules(name.into())));
        names.extend(built_in::files_in("modes").map(|(name, _)| Self::Mode(name.into())));
        names.extend(Art::VARIANTS.iter().copied().map(Self::Sprite));
        names.extend(Sound::VARIANTS.iter().copied().map(Self::Sound));
        names
    }

    /// The asset that a file stands for. Editors' hidden and backup files stand for none.
    pub(super) fn of_file(subfolder: &str, file_name: &str) -> Option<Self> {
        let file_name = file_name.to_lowercase();
        let (stem, extension) = file_name.rsplit_once('.')?;
        match (subfolder, extension) {
            ("", "toml") if stem == "theme" => Some(Self::Theme),
            ("rules", "toml") if stem.starts_with(char::is_alphanumeric) => {
                Some(Self::Rules(plain_name(stem)))
            }
            ("modes", "toml") if stem.starts_with(char::is_alphanumeric) => {
                Some(Self::Mode(plain_name(stem)))
            }
            ("sprites", "png") => stem.parse().ok().map(Self::Sprite),
            ("sounds", "wav" | "ogg") => stem.parse().ok().map(Self::Sound),
            _ => None,
        }
    }

    /// Its usual place under an asset folder.
    pub(super) fn file(&self) -> String {
        match self {
            Self::Theme => "theme.toml".into(),
            Self::Rules(name) => format!("rules/{name}.toml"),
            Self::Mode(name) => format!("modes/{name}.toml"),
            Self::Sprite(art) => format!("sprites/{art}.png"),
            Self::Sound(Sound::Music) => "sounds/music.ogg".into(),
            Self::Sound(sound) => format!("sounds/{sound}.wav"),
        }
    }

    /// The path that the asset server knows it by, whichever file its bytes come from.
    ///
    /// The extension picks our loader. With `.png` or `.wav`, ours would also take over those files
    /// in an app that embeds the game.
    pub(super) fn asset_path(&self) -> AssetPath<'static> {
        let path = match self {
            Self::Theme => "minofall/theme.minofall-theme".into(),
            Self::Rules(name) => format!("minofall/rules/{name}.minofall-rules"),
            Self::Mode(name) => format!("minofall/modes/{name}.minofall-mode"),
            Self::Sprite(art) => format!("minofall/sprites/{art}.minofall-sprite"),
            Self::Sound(sound) => format!("minofall/sounds/{sound}.minofall-sound"),
        };
        AssetPath::from_path_buf(PathBuf::from(path)).with_source(EMBEDDED)
    }

    pub(super) fn is_rules(&self) -> bool {
        matches!(self, Self::Rules(_))
    }

    pub(super) fn built_in_bytes(&self) -> Option<&'static [u8]> {
        Some(BUILT_IN.get_file(self.file())?.contents())
    }

    /// The most bytes that its file may hold.
    pub(super) fn size_limit(&self) -> u64 {
        match self {
            Self::Theme | Self::Rules(_) | Self::Mode(_) => TOML_LIMIT,
            Self::Sprite(_) | Self::Sound(_) => MEDIA_LIMIT,
        }
    }
}
