//! `minofall watch`.

use std::path::PathBuf;

use super::{Failure, play::open_window};
use crate::{GamePlugin, Screen, replay::Replay, screens::OpenReplay};

pub(super) fn watch(file: PathBuf, game: GamePlugin) -> Result<(), Failure> {
    Replay::open(&file)?;
    open_window(game, |world| {
        world.write_message(OpenReplay::watch(file, Screen::Menu));
    })
}
