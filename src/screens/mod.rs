//! The screens. Each spawns its page as its state begins, keeps it up to date, and acts on what is chosen there.
//!
//! They reach each other only by `Screen` and by what is in `requests`.

mod common;
mod custom;
mod exercise;
mod importing;
mod menu;
mod opening;
mod play;
mod records;
mod requests;
mod review;
mod settings;
mod tictactoe;
mod train;
mod transferring;
mod watch;

use bevy::prelude::*;

pub(crate) use requests::{OpenReplay, OpenSettings};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        opening::plugin,
        importing::plugin,
        transferring::plugin,
        menu::plugin,
        custom::plugin,
        play::plugin,
        settings::plugin,
        records::plugin,
        watch::plugin,
        review::plugin,
        tictactoe::plugin,
        train::plugin,
        exercise::plugin,
    ));
}
