//! `minofall watch`.

use std::path::PathBuf;

use super::{failure::Failure, window::run_app};
use crate::{app::GamePlugin, replay::Replay, screens::OpenReplay, shell::Screen, window};

pub(super) fn watch(file: PathBuf, game: GamePlugin) -> Result<(), Failure> {
    // A file that cannot be read is refused before any window opens.
    Replay::open(&file)?;
    let mut app = window::app(game);
    app.world_mut().write_message(OpenReplay::watch(file, Screen::Menu));
    run_app(app)
}
