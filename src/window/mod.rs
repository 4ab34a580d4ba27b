//! The real window: the engine's plugins, and what the game adds to them where there is a display.

mod blending;
mod clock;
mod display;
mod engine;
mod glyph_edges;
mod speaker;
mod still_scenery;
#[cfg(target_os = "linux")]
mod x11;

use bevy::prelude::*;

pub(crate) use engine::engine;

use crate::{app::GamePlugin, assets::Language};

/// The game in a window.
pub(crate) fn app(game: GamePlugin) -> App {
    let mut app = engine();
    app.add_plugins((
        game,
        blending::plugin,
        clock::plugin,
        display::plugin,
        glyph_edges::plugin,
        speaker::plugin,
        still_scenery::plugin,
    ));
    app.world_mut().resource_mut::<Language>().of_system = sys_locale::get_locales().collect();
    #[cfg(target_os = "linux")]
    app.add_plugins(x11::plugin);
    app
}
