//! The screens. Each draws its page from the state, and acts on what is chosen there.

mod bindings;
mod menu;
mod menu_panel;
mod opening;
mod pause;
mod play;
mod practice;
mod progress;
mod records;
mod remarks;
mod result;
mod retry;
mod review;
mod review_panels;
mod settings;
mod tictactoe;
mod try_out;
mod unfinished;
mod watch;

use bevy::prelude::*;

pub(crate) use opening::OpenReplay;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(unfinished::plugin).add_plugins((
        menu::plugin,
        play::plugin,
        pause::plugin,
        result::plugin,
        settings::plugin,
        bindings::plugin,
        try_out::plugin,
        tictactoe::plugin,
        practice::plugin,
        records::plugin,
        opening::plugin,
        watch::plugin,
        review::plugin,
        retry::plugin,
    ));
}
