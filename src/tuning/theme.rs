//! `theme.toml`: colours and timings.

use std::path::Path;

use bevy::prelude::*;
use serde::Deserialize;

use crate::{
    rules::Colour,
    text::{BadValue, FileError, TomlFile},
};

#[derive(Resource, Clone, Debug, Deserialize)]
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
        let colour = is_hex.then(|| Srgba::hex(&text).ok()).flatten();
        colour
            .map(|colour| Self(colour.into()))
            .ok_or(format!("`{text}` is not a colour: write it as \"#rrggbb\""))
    }
}

/// A colour by its role, which the theme turns into a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ink {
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
    pub(super) fn from_toml(path: &Path, bytes: &[u8]) -> Result<Self, FileError> {
        let file = TomlFile::new(path, bytes);
        let theme: Self = file.parse_over(&TomlFile::new(path, include_bytes!("../../assets/theme.toml")))?;
        BadValue::unless(theme.version == 1, "version", "is not 1, the version that this release reads")
            .map_err(|bad| file.blame(&bad))?;
        Ok(theme)
    }

    pub(crate) fn colour(&self, ink: Ink) -> Color {
        let Hex(colour) = match ink {
            Ink::Background => self.background,
            Ink::Well => self.well,
            Ink::Panel => self.panel,
            Ink::Line => self.line,
            Ink::Text => self.text,
            Ink::Dim => self.dim,
            Ink::Accent => self.accent,
            Ink::Good => self.good,
            Ink::Caution => self.caution,
            Ink::Warning => self.warning,
            Ink::Danger => self.danger,
            Ink::Block(colour) => self.blocks.tint(colour),
            Ink::Cross => self.tictactoe.cross,
            Ink::Nought => self.tictactoe.nought,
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
