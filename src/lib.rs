//! Minofall, a falling-block game on Bevy.
//!
//! [`GamePlugin`] is the whole game, and [`playfield::plugin`] one playfield alone. `docs/architecture.md`
//! shows how the parts fit, and has a headless test to copy.

// Much of the library serves only the commands, which a browser does not have.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

// Each module uses only those above it.
mod platform;

mod tasks;

mod text;

mod built_in;

pub mod rules;

pub mod playfield;

mod fumen;

pub mod bot;

mod exercise;

mod shell;

mod assets;

mod storage;

pub mod replay;

pub mod coach;

mod input;

mod ui;

mod play;

mod training;

mod view;

pub mod tictactoe;

mod screens;

mod app;

mod launch;

mod window;

#[cfg(target_family = "wasm")]
mod browser;

#[cfg(not(target_family = "wasm"))]
mod cli;

pub use app::GamePlugin;
#[cfg(target_family = "wasm")]
pub use browser::run;
#[cfg(not(target_family = "wasm"))]
pub use cli::run;
pub use fumen::FumenError;
pub use play::{Game, StartGame};
pub use playfield::{
    FallingShape, GameBegan, GameEnded, Level, LevelUp, LinesRemoved, Score, ShapeDropped, ShapeLanded,
    ShapeMoved,
};
pub use rules::{Board, Mode};
pub use shell::{Notices, PlayState, PlayState as Status, Screen};
pub use storage::{Rival, Settings};
pub use text::FileError;
pub use view::BlockSprite;
