//! `minofall watch`.

use super::{failure::Failure, part::GameArgs, window::run_app};
use crate::{app::GamePlugin, screens::OpenReplay, shell::Screen, window};

pub(super) fn watch(args: GameArgs, game: GamePlugin) -> Result<(), Failure> {
    // A file that cannot be read is refused before any window opens.
    args.open()?;
    let mut app = window::app(game);
    app.world_mut().write_message(OpenReplay::watch(args.file.clone(), Screen::Menu).of_part(args.part()));
    run_app(app)
}
