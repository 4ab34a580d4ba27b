//! What one screen asks of another.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use crate::{
    replay::{Part, Replay},
    shell::Screen,
};

#[derive(Event, Clone, Copy)]
pub(crate) enum OpenSettings {
    All {
        back_to: Screen,
    },
    /// Only the handling, as it is offered at the first launch.
    Welcome,
}

/// Asks for a replay to be read, and then opened.
#[derive(Message, Clone)]
pub(crate) struct OpenReplay {
    pub(super) file: PathBuf,
    pub(super) part: Part,
    /// The viewer or the review.
    pub(super) open_in: Screen,
    pub(super) back_to: Screen,
}

impl OpenReplay {
    pub(crate) fn watch(file: PathBuf, back_to: Screen) -> Self {
        Self { file, part: default(), open_in: Screen::Watch, back_to }
    }

    pub(super) fn review(file: PathBuf, back_to: Screen) -> Self {
        Self { file, part: default(), open_in: Screen::Review, back_to }
    }

    pub(crate) fn of_part(self, part: Part) -> Self {
        Self { part, ..self }
    }
}

/// Asks for TETR.IO files to be kept among the replays: those that the player picks, or else all that were downloaded.
#[derive(Event)]
pub(super) struct ImportDownloads;

/// Asks for something to be taken out of the game, or brought in.
#[derive(Event, Clone)]
pub(super) enum Transfer {
    ReplayOut(PathBuf),
    DataOut,
    /// Without a file, the player picks one, or else it is the newest that was downloaded.
    DataIn(Option<PathBuf>),
}

/// The answer to an [`OpenReplay`], for the screen that it named.
#[derive(Event, Clone)]
pub(super) struct ReplayRead {
    pub replay: Arc<Replay>,
    pub open_in: Screen,
    pub back_to: Screen,
}

/// While this exists, the game was started from a review that is still open, and can lead back to it.
#[derive(Resource, Default)]
pub(super) struct ReviewIsWaiting;
