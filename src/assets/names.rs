//! Which assets there are, and what their files are called.

use std::{path::PathBuf, sync::LazyLock};

use bevy::asset::{AssetPath, io::embedded::EMBEDDED};
use strum::{Display, EnumString, VariantArray};

use crate::{
    built_in::{self, BUILT_IN},
    rules::Colour,
    text::{TOML_LIMIT, plain_name},
};

/// The most that a picture, a font or a sound may hold.
const MEDIA_LIMIT: u64 = 32 << 20;

/// After a background's name, it names the same scene drawn for a phone.
pub(super) const TALL_SUFFIX: &str = ".tall";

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
    Slant,
    SlantOutline,
    SlantHairline,
    SlantRaised,
    SlantShine,
    SlantSheen,
    Wash,
    Glow,
    Beam,
    Spark,
    Streak,
    StreakCore,
    Star,
    Diamond,
    DiamondOutline,
    Play,
    Pause,
    Chevron,
    Meter,
    MeterOutline,
    StarOutline,
    Summit,
    Flag,
    GestureDrag,
    GestureTap,
    GestureFlick,
    Disc,
    Ring,
    Point,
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
    Spin,
    Combo,
    BackToBack,
    PerfectClear,
    Danger,
    Attack,
    Incoming,
    Record,
}

/// A folder of files that a look can name. As text, each is the folder's name.
#[derive(Clone, Copy, Debug, Display, EnumString, VariantArray, PartialEq, Eq, PartialOrd, Ord)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Shelf {
    Looks,
    Skins,
    Backgrounds,
    Fonts,
    Music,
    /// Each pack is a folder within it, so a sound's name is like `chip/drop`.
    Sounds,
}

impl Shelf {
    /// The first is the usual one.
    fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Looks => &["toml"],
            Self::Skins => &["png"],
            Self::Backgrounds => &["jpg", "jpeg", "png"],
            Self::Fonts => &["ttf", "otf"],
            Self::Music => &["ogg", "wav"],
            Self::Sounds => &["wav", "ogg"],
        }
    }

    fn loader(self) -> &'static str {
        match self {
            Self::Looks => "theme",
            Self::Skins => "skin",
            Self::Backgrounds => "background",
            Self::Fonts => "font",
            Self::Music | Self::Sounds => "sound",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum AssetName {
    Theme,
    /// By its file's name, in lower case and without `.toml`.
    Rules(String),
    Mode(String),
    Lesson(String),
    Opener(String),
    Sprite(Art),
    Sound(Sound),
    /// By its language, such as `ru` or `pt-br`.
    Words(String),
    Shelved(Shelf, String),
}

impl AssetName {
    pub(super) fn built_in() -> &'static [Self] {
        static NAMES: LazyLock<Vec<AssetName>> = LazyLock::new(|| {
            let name_of = |file: &include_dir::File| {
                AssetName::of_file(file.path().parent()?.to_str()?, file.path().file_name()?.to_str()?)
            };
            built_in::all_files().into_iter().filter_map(name_of).collect()
        });
        &NAMES
    }

    /// The asset that a file stands for. Editors' hidden and backup files stand for none.
    pub(super) fn of_file(subfolder: &str, file_name: &str) -> Option<Self> {
        let file_name = file_name.to_lowercase();
        let (stem, extension) = file_name.rsplit_once('.')?;
        let is_visible = stem.starts_with(char::is_alphanumeric);
        match (subfolder, extension) {
            ("", "toml") if stem == "theme" => Some(Self::Theme),
            ("rules", "toml") if is_visible => Some(Self::Rules(plain_name(stem))),
            ("modes", "toml") if is_visible => Some(Self::Mode(plain_name(stem))),
            ("lessons", "toml") if is_visible => Some(Self::Lesson(plain_name(stem))),
            ("openers", "toml") if is_visible => Some(Self::Opener(plain_name(stem))),
            ("sprites", "png") => stem.parse().ok().map(Self::Sprite),
            ("sounds", "wav" | "ogg") => stem.parse().ok().map(Self::Sound),
            ("words", "ftl") if is_language(stem) => Some(Self::Words(stem.into())),
            _ => Self::shelved(subfolder, stem, extension),
        }
    }

    fn shelved(subfolder: &str, stem: &str, extension: &str) -> Option<Self> {
        let (shelf, name) = match subfolder.strip_prefix("sounds/") {
            Some(pack) => (Shelf::Sounds, format!("{}/{}", pack.to_lowercase(), stem.parse::<Sound>().ok()?)),
            None => (subfolder.parse().ok().filter(|&shelf| shelf != Shelf::Sounds)?, stem.to_owned()),
        };
        let is_asset = name.starts_with(char::is_alphanumeric) && shelf.extensions().contains(&extension);
        is_asset.then_some(Self::Shelved(shelf, name))
    }

    /// What a look calls it, if it is on this shelf. A sound goes by its pack, and a tall background by its wide one.
    pub(super) fn name_on(&self, shelf: Shelf) -> Option<&str> {
        match self {
            Self::Shelved(Shelf::Backgrounds, name) if name.ends_with(TALL_SUFFIX) => None,
            Self::Shelved(own_shelf, name) if *own_shelf == shelf => name.split('/').next(),
            _ => None,
        }
    }

    /// Its usual place under an asset folder.
    pub(super) fn file(&self) -> String {
        let on_shelf = |shelf: Shelf, name: &str| {
            let is_built_in = |ending: &&&str| BUILT_IN.contains(format!("{shelf}/{name}.{ending}"));
            let ending = shelf.extensions().iter().find(is_built_in).unwrap_or(&shelf.extensions()[0]);
            format!("{shelf}/{name}.{ending}")
        };
        match self {
            Self::Theme => "theme.toml".into(),
            Self::Rules(name) => format!("rules/{name}.toml"),
            Self::Mode(name) => format!("modes/{name}.toml"),
            Self::Lesson(name) => format!("lessons/{name}.toml"),
            Self::Opener(name) => format!("openers/{name}.toml"),
            Self::Sprite(art) => format!("sprites/{art}.png"),
            Self::Sound(sound) => on_shelf(Shelf::Sounds, &sound.to_string()),
            Self::Words(language) => format!("words/{language}.ftl"),
            Self::Shelved(shelf, name) => on_shelf(*shelf, name),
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
            Self::Lesson(name) => format!("minofall/lessons/{name}.minofall-lesson"),
            Self::Opener(name) => format!("minofall/openers/{name}.minofall-opener"),
            Self::Sprite(art) => format!("minofall/sprites/{art}.minofall-sprite"),
            Self::Sound(sound) => format!("minofall/sounds/{sound}.minofall-sound"),
            Self::Words(language) => format!("minofall/words/{language}.minofall-words"),
            Self::Shelved(shelf, name) => format!("minofall/{shelf}/{name}.minofall-{}", shelf.loader()),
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
            Self::Theme
            | Self::Rules(_)
            | Self::Mode(_)
            | Self::Lesson(_)
            | Self::Opener(_)
            | Self::Words(_)
            | Self::Shelved(Shelf::Looks, _) => TOML_LIMIT,
            Self::Sprite(_) | Self::Sound(_) | Self::Shelved(..) => MEDIA_LIMIT,
        }
    }
}

/// Whether it has two or three letters, perhaps with a region or a script after them.
fn is_language(name: &str) -> bool {
    let are_letters = |part: &str, most| {
        (2..=most).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_lowercase())
    };
    match name.split_once('-') {
        Some((language, region)) => are_letters(language, 3) && are_letters(region, 4),
        None => are_letters(name, 3),
    }
}
