//! Practice's tools on screen.

pub(super) mod clipboard;
mod paint;
mod queue;

use bevy::prelude::*;
pub(super) use queue::QueueDraft;

use crate::{
    play::Game,
    playfield::{Position, Snapshot},
    shell::{Frame, Screen},
};

pub(super) fn plugin(app: &mut App) {
    let practising = |game: Option<Res<Game>>| game.is_some_and(|game| game.is_practice());
    app.add_systems(OnExit(Screen::Play), |mut commands: Commands| commands.remove_resource::<QueueDraft>())
        .add_systems(
            Update,
            (paint::paint, clipboard::use_clipboard, queue::edit_queue.run_if(resource_exists::<QueueDraft>))
                .in_set(Frame::Choose)
                .run_if(in_state(Screen::Play).and_then(practising)),
        );
}

/// The position as it stands, to be changed.
pub(super) fn position(world: &World) -> Position {
    Snapshot::capture(world).position()
}
