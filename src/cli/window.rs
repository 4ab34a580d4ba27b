//! Runs the game in a window, for the commands that open one.

use bevy::prelude::*;

use super::failure::Failure;

pub(super) fn run_app(mut app: App) -> Result<(), Failure> {
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(Failure::Other("the window closed after an error".into())),
    }
}
