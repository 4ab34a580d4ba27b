//! `theme.toml` and the files in `looks/`: colours, timings, and the names of the look's other parts.

use std::{ops::Deref, path::Path};

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    ecs::system::SystemParam,
    prelude::*,
};
use serde::Deserialize;

use super::{
    names::{AssetName, Shelf},
    source::{read_all, was_loaded},
};
use crate::{
    rules::Colour,
    text::{BadValue, FileError, TomlFile},
};

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Theme>();
    app.register_asset_loader(ThemeLoader);
    let handle = app.world().load_asset(AssetName::Theme.asset_path());
    app.insert_resource(ThemeHandle(handle));
    app.init_resource::<ChosenTheme>();
}

#[derive(Resource)]
struct ThemeHandle(Handle<Theme>);

/// The file in `looks/` that the player has chosen in place of `theme.toml`, if any.
#[derive(Resource, Default, PartialEq)]
pub(super) struct ChosenTheme(pub Option<Handle<Theme>>);

/// A run condition: the theme has been saved, or another has been chosen.
pub(crate) fn theme_changed() -> impl SystemCondition<()> {
    IntoSystem::into_system(was_loaded::<Theme>.or_eager(resource_changed::<ChosenTheme>))
}

/// The last good version of the theme.
#[derive(SystemParam)]
pub(crate) struct CurrentTheme<'w> {
    handle: Res<'w, ThemeHandle>,
    chosen: Res<'w, ChosenTheme>,
    themes: Res<'w, Assets<Theme>>,
}

impl Deref for CurrentTheme<'_> {
    type Target = Theme;

    fn deref(&self) -> &Theme {
        let chosen = self.chosen.0.as_ref().and_then(|handle| self.themes.get(handle));
        chosen.or(self.themes.get(&self.handle.0)).expect("the first frame waits for the assets")
    }
}

#[derive(TypePath)]
struct ThemeLoader;

impl AssetLoader for ThemeLoader {
    type Asset = Theme;
    type Settings = ();
    type Error = FileError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<Theme, FileError> {
        let bytes = read_all(reader, context).await?;
        parse(context.path().path(), &bytes)
    }

    fn extensions(&self) -> &[&str] {
        &["minofall-theme"]
    }
}

/// Any key that the file leaves out comes from the built-in theme, or for a plain background from the plain look.
pub(super) fn parse(file: &Path, bytes: &[u8]) -> Result<Theme, FileError> {
    let toml = TomlFile::new(file, bytes);
    let built_in = if toml.has_key("background") && !toml.has_key("scenery") {
        TomlFile::new(file, include_bytes!("../../assets/looks/plain.toml"))
    } else {
        TomlFile::new(file, include_bytes!("../../assets/theme.toml"))
    };
    let theme: Theme = toml.parse_over(&built_in)?;
    BadValue::unless_version(theme.version, 1).map_err(|bad| toml.blame(&bad))?;
    for (index, scene) in theme.scenery.iter().enumerate() {
        let key = format!("scenery.{index}.wash_percent");
        BadValue::within(&key, scene.wash_percent.unwrap_or(0), 0..=100).map_err(|bad| toml.blame(&bad))?;
    }
    Ok(theme)
}

#[derive(Asset, TypePath, Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Theme {
    version: u32,
    background: Hex,
    well: Hex,
    panel: Hex,
    line: Hex,
    text: Hex,
    dim: Hex,
    accent: Hex,
    good: Hex,
    caution: Hex,
    warning: Hex,
    danger: Hex,
    player: Option<Hex>,
    rival: Option<Hex>,
    pub(super) skin: String,
    pub(super) font: String,
    pub slanted_headings: bool,
    pub(super) sound_pack: String,
    pub(super) music: Vec<String>,
    pub(super) scenery: Vec<Scene>,
    blocks: Blocks,
    pub motion: Motion,
    pub tictactoe: TicTacToe,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Scene {
    pub picture: String,
    rim: Option<Hex>,
    shade: Option<Hex>,
    /// The opacity of the shade under text, for a picture that is known to need less than a white one would.
    wash_percent: Option<u8>,
}

/// A place in the theme's list of scenery, which goes round. On a page, it is what is shown behind it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scenery(pub usize);

impl Scenery {
    pub(crate) const HOME: Self = Self(0);
    pub(crate) const MATCH: Self = Self(1);
    pub(crate) const SPRINT: Self = Self(2);
    pub(crate) const STUDY: Self = Self(3);
    pub(crate) const DIG: Self = Self(4);
    pub(crate) const OLD_RULES: Self = Self(5);

    pub(crate) fn among<T>(self, list: &[T]) -> Option<&T> {
        list.get(self.0.checked_rem(list.len())?)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Blocks {
    i: Hex,
    o: Hex,
    t: Hex,
    s: Hex,
    z: Hex,
    j: Hex,
    l: Hex,
    garbage: Hex,
    blue: Hex,
    orange: Hex,
    purple: Hex,
    red: Hex,
    teal: Hex,
    yellow: Hex,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Motion {
    pub trail_ms: u16,
    pub flash_ms: u16,
    pub burst_ms: u16,
    pub fall_ms: u16,
    pub word_ms: u16,
    pub give_ms: u16,
    pub attack_ms: u16,
    pub page_ms: u16,
    pub scenery_ms: u16,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct TicTacToe {
    pub think_ms: u16,
    cross: Hex,
    nought: Hex,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "String")]
struct Hex(Color);

impl Hex {
    /// A power over 1 gives a deeper colour of the same family, and one under 1 a lighter.
    fn to_the_power(self, power: f32) -> Self {
        let Srgba { red, green, blue, .. } = self.0.into();
        Self(Color::srgb(red.powf(power), green.powf(power), blue.powf(power)))
    }
}

impl TryFrom<String> for Hex {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let is_hex = text.trim_start_matches('#').bytes().all(|byte| byte.is_ascii_hexdigit());
        match Srgba::hex(&text) {
            Ok(colour) if is_hex => Ok(Self(colour.into())),
            _ => Err(format!("`{text}` is not a colour: write it as \"#rrggbb\"")),
        }
    }
}

/// A colour by its role, which the theme turns into a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Palette {
    Background,
    Well,
    Panel,
    Line,
    Text,
    Dim,
    Accent,
    /// The top and the bottom of a raised button.
    LightAccent,
    DeepAccent,
    /// For words on such a button.
    AccentInk,
    Good,
    Caution,
    Warning,
    Danger,
    Player,
    Rival,
    /// The colour that goes with some scenery.
    Rim(Scenery),
    /// What text stands on in front of some scenery.
    Shade(Scenery),
    Block(Colour),
    /// A block's colour, light enough for words and flashes.
    Pale(Colour),
    Cross,
    Nought,
}

impl Theme {
    pub(crate) fn has_scenery(&self) -> bool {
        !self.scenery.is_empty()
    }

    pub(crate) fn wash_opacity(&self, scenery: Scenery) -> Option<f32> {
        Some(f32::from(scenery.among(&self.scenery)?.wash_percent?) / 100.0)
    }

    /// The files that it names, each with the key that does.
    pub(super) fn files(&self) -> Vec<(String, Shelf, &str)> {
        let mut files = vec![
            ("skin".into(), Shelf::Skins, self.skin.as_str()),
            ("font".into(), Shelf::Fonts, &self.font),
            ("sound_pack".into(), Shelf::Sounds, &self.sound_pack),
        ];
        for (index, piece) in self.music.iter().enumerate() {
            files.push((format!("music.{index}"), Shelf::Music, piece));
        }
        for (index, scene) in self.scenery.iter().enumerate() {
            files.push((format!("scenery.{index}.picture"), Shelf::Backgrounds, &scene.picture));
        }
        files
    }

    pub(crate) fn colour(&self, role: Palette) -> Color {
        let Hex(colour) = match role {
            Palette::Background => self.background,
            Palette::Well => self.well,
            Palette::Panel => self.panel,
            Palette::Line => self.line,
            Palette::Text => self.text,
            Palette::Dim => self.dim,
            Palette::Accent => self.accent,
            Palette::LightAccent => self.accent.to_the_power(0.62),
            Palette::DeepAccent => self.accent.to_the_power(2.0),
            Palette::AccentInk => {
                Hex(Srgba::from(self.well.0).mix(&self.accent.to_the_power(2.0).0.into(), 0.12).into())
            }
            Palette::Good => self.good,
            Palette::Caution => self.caution,
            Palette::Warning => self.warning,
            Palette::Danger => self.danger,
            Palette::Player => self.player.unwrap_or(self.accent),
            Palette::Rival => self.rival.unwrap_or(self.warning),
            Palette::Rim(scenery) => {
                scenery.among(&self.scenery).and_then(|scene| scene.rim).unwrap_or(self.accent)
            }
            Palette::Shade(scenery) => {
                scenery.among(&self.scenery).and_then(|scene| scene.shade).unwrap_or(self.panel)
            }
            Palette::Block(colour) => self.blocks.tint(colour),
            Palette::Pale(colour) => {
                Hex(Srgba::from(self.blocks.tint(colour).0).mix(&self.text.0.into(), 0.6).into())
            }
            Palette::Cross => self.tictactoe.cross,
            Palette::Nought => self.tictactoe.nought,
        };
        colour
    }
}

impl Blocks {
    fn tint(&self, colour: Colour) -> Hex {
        match colour {
            Colour::I => self.i,
            Colour::O => self.o,
            Colour::T => self.t,
            Colour::S => self.s,
            Colour::Z => self.z,
            Colour::J => self.j,
            Colour::L => self.l,
            Colour::Garbage => self.garbage,
            Colour::Blue => self.blue,
            Colour::Orange => self.orange,
            Colour::Purple => self.purple,
            Colour::Red => self.red,
            Colour::Teal => self.teal,
            Colour::Yellow => self.yellow,
        }
    }
}
