//! `minofall play`.

use super::{failure::Failure, window::run_app};
use crate::{app::GamePlugin, launch::Launch, window};

pub(super) fn play(launch: Launch, game: GamePlugin) -> Result<(), Failure> {
    let opening = launch.check(&game.asset_folder())?;
    let mut app = window::app(game);
    opening.begin_in(app.world_mut());
    run_app(app)
}
