//! The screen that is up, and on the play screen how the game stands.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>();
    app.add_sub_state::<PlayState>();
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Screen {
    #[default]
    Menu,
    /// A falling-block game: running, paused or over.
    Play,
    Settings,
    TicTacToe,
    /// The list of past games.
    Records,
    /// The replay viewer.
    Watch,
    Review,
    /// A review's worst positions, as puzzles.
    Retry,
    /// Setting up a custom game.
    Custom,
    /// The course, and the way to puzzles and openers.
    Train,
    /// A lesson, a puzzle or an opener, as it is played.
    Exercise,
}

/// How the game on the play screen stands.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
#[non_exhaustive]
pub enum PlayState {
    Running,
    /// A player who comes back from another screen finds the game waiting.
    #[default]
    Paused,
    Over,
}
