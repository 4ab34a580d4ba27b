//! The real window: the engine's plugins, and what the game adds to them where there is a display.

mod clock;
mod display;
mod engine;
mod speaker;
#[cfg(target_os = "linux")]
mod x11;

use bevy::prelude::*;

pub(crate) use engine::engine;

use crate::app::GamePlugin;

/// The game in a window.
pub(crate) fn app(game: GamePlugin) -> App {
    let mut app = engine();
    app.add_plugins((game, clock::plugin, display::plugin, speaker::plugin));
    #[cfg(target_os = "linux")]
    app.add_plugins(x11::plugin);
    app
}
