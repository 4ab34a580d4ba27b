//! Which screen is up, the order of a frame, and notices to the player.

mod notices;

use bevy::{ecs::schedule::SingleThreadedExecutor, prelude::*};

pub use notices::Notices;

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<Activity>()
        .add_message::<SceneCut>()
        .configure_sets(
            Update,
            (Frame::Read, Frame::Control, Frame::Choose, Frame::Advance, Frame::Draw, Frame::Sync).chain(),
        )
        .add_plugins(notices::plugin)
        // The game's systems are small and mostly in a chain: handing them to threads costs more than running them.
        .edit_schedule(Update, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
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
}

/// The steps of `Update`, in order. A key read in the first is on screen after the last.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Frame {
    /// Devices, files and background work come in.
    Read,
    /// Keys go to the game.
    Control,
    /// Keys and clicks go to the menus.
    Choose,
    /// Games start, and ticks run.
    Advance,
    /// Screens draw their pages, and hand snapshots to their fields.
    Draw,
    /// Sprites and sounds follow the fields.
    Sync,
}

/// What is on screen has been replaced rather than played on, so its effects and sounds must go.
#[derive(Message, Clone, Copy, Debug, Default)]
pub(crate) struct SceneCut;

/// Whether frames are needed. While they are not, the window sleeps between events.
#[derive(Resource, Default)]
pub(crate) struct Activity {
    frames_wanted: u8,
}

impl Activity {
    /// Enough for a change to pass through a state transition, layout and the renderer.
    const SETTLING_FRAMES: u8 = 4;

    pub(crate) fn keep_awake(&mut self) {
        self.frames_wanted = Self::SETTLING_FRAMES;
    }

    /// Counts a frame, and says whether another is wanted.
    pub(crate) fn spend_frame(&mut self) -> bool {
        self.frames_wanted = self.frames_wanted.saturating_sub(1);
        self.frames_wanted > 0
    }
}
