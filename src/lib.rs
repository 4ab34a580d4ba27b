//! Minofall, a falling-block game on Bevy.
//!
//! [`GamePlugin`] is the whole game, and [`playfield::plugin`] one playfield alone. `docs/architecture.md`
//! shows how the parts fit, and has a headless test to copy.

// Each module uses only those above it.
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

mod window;

mod cli;

pub use app::GamePlugin;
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
