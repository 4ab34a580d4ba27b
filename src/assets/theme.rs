//! `theme.toml`: colours and timings.

use std::{ops::Deref, path::Path};

use bevy::{
    asset::{AssetLoader, LoadContext, io::Reader},
    ecs::system::SystemParam,
    prelude::*,
};
use serde::Deserialize;

use super::{names::AssetName, source::read_all};
use crate::{
    rules::Colour,
    text::{BadValue, FileError, TomlFile},
};

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<Theme>();
    app.register_asset_loader(ThemeLoader);
    let handle = app.world().load_asset(AssetName::Theme.asset_path());
    app.insert_resource(ThemeHandle(handle));
}

#[derive(Resource)]
struct ThemeHandle(Handle<Theme>);

/// The last good version of the theme.
#[derive(SystemParam)]
pub(crate) struct CurrentTheme<'w> {
    handle: Res<'w, ThemeHandle>,
    themes: Res<'w, Assets<Theme>>,
}

impl Deref for CurrentTheme<'_> {
    type Target = Theme;

    fn deref(&self) -> &Theme {
        self.themes.get(&self.handle.0).expect("the first frame waits for the assets")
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

/// Any key that the file leaves out comes from the built-in theme.
pub(super) fn parse(file: &Path, bytes: &[u8]) -> Result<Theme, FileError> {
    let toml = TomlFile::new(file, bytes);
    let built_in = TomlFile::new(file, include_bytes!("../../assets/theme.toml"));
    let theme: Theme = toml.parse_over(&built_in)?;
    BadValue::unless(theme.version == 1, "version", "is not 1, the version that this release reads")
        .map_err(|bad| toml.blame(&bad))?;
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
    blocks: Blocks,
    pub motion: Motion,
    pub tictactoe: TicTacToe,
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
    Good,
    Caution,
    Warning,
    Danger,
    Block(Colour),
    Cross,
    Nought,
}

impl Theme {
    pub(crate) fn colour(&self, role: Palette) -> Color {
        let Hex(colour) = match role {
            Palette::Background => self.background,
            Palette::Well => self.well,
            Palette::Panel => self.panel,
            Palette::Line => self.line,
            Palette::Text => self.text,
            Palette::Dim => self.dim,
            Palette::Accent => self.accent,
            Palette::Good => self.good,
            Palette::Caution => self.caution,
            Palette::Warning => self.warning,
            Palette::Danger => self.danger,
            Palette::Block(colour) => self.blocks.tint(colour),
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
