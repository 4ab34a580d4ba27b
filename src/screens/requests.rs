//! What one screen asks of another.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;

use crate::{replay::Replay, shell::Screen};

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
    /// The viewer or the review.
    pub(super) open_in: Screen,
    pub(super) back_to: Screen,
}

impl OpenReplay {
    pub(crate) fn watch(file: PathBuf, back_to: Screen) -> Self {
        Self { file, open_in: Screen::Watch, back_to }
    }

    pub(super) fn review(file: PathBuf, back_to: Screen) -> Self {
        Self { file, open_in: Screen::Review, back_to }
    }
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
