//! A look at where the game that the menu offers to continue stands.

use std::{path::PathBuf, sync::Arc};

use bevy::{
    prelude::*,
    tasks::{Task, futures::check_ready},
};

use super::entries::Offer;
use crate::{
    playfield::{CurrentPlayfield, Snapshot},
    replay::{Playback, Replay},
    screens::common::unfinished::Unfinished,
    shell::{Activity, Frame, Screen},
    storage::Disk,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Glimpse>();
    app.add_systems(OnExit(Screen::Menu), forget_game);
    app.add_systems(
        Update,
        (follow_offer, finish_playback)
            .chain()
            .after(Frame::ChangeStates)
            .before(Frame::Draw)
            .run_if(in_state(Screen::Menu)),
    );
}

#[derive(Resource, Default)]
pub(super) struct Glimpse {
    /// For a game in a file, this comes once its replay has been played through.
    pub game: Option<Snapshot>,
    of: Option<Unfinished>,
    playback: Option<Task<Option<Snapshot>>>,
}

fn forget_game(mut glimpse: ResMut<Glimpse>) {
    *glimpse = Glimpse::default();
}

fn follow_offer(offer: Offer, playfield: CurrentPlayfield, disk: Res<Disk>, mut glimpse: ResMut<Glimpse>) {
    let offered = offer.unfinished();
    if offered == glimpse.of {
        return;
    }
    *glimpse = Glimpse { of: offered.clone(), ..default() };
    if let Some(game) = offered {
        match game.file {
            Some(file) => glimpse.playback = Some(disk.after_writes(play_to_end(file))),
            None => glimpse.game = Some(playfield.snapshot()),
        }
    }
}

async fn play_to_end(file: PathBuf) -> Option<Snapshot> {
    let mut playback = Playback::new(Arc::new(Replay::open(&file).ok()?));
    playback.finish_in_slices(|_, _| {}).await;
    Some(playback.first_side().snapshot())
}

fn finish_playback(mut glimpse: ResMut<Glimpse>, mut activity: ResMut<Activity>) {
    // Waiting is no change to what the menu shows.
    let Some(task) = &mut glimpse.bypass_change_detection().playback else { return };
    activity.keep_awake();
    if let Some(game) = check_ready(task) {
        glimpse.game = game;
        glimpse.playback = None;
    }
}
