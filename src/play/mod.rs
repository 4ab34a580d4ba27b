//! A falling-block game in progress. Each file is one concern, with its own resource and plugin.
//!
//! They meet through messages: `start` writes `GameStarting`, and those that keep something of a game
//! set it up from that. For a game from a file, `continuing` works those out instead.
//! `order` has the steps that a frame of play goes through.

mod continuing;
mod ending;
mod finesse;
mod fumen_pages;
mod game;
mod held_keys;
mod hint;
mod order;
mod pause;
mod prospect;
mod recording;
mod request;
mod restart;
mod retune;
mod rival;
mod sandbox;
mod splits;
mod start;
mod stopwatch;
mod story;
mod ticks;
mod undo;
mod undo_history;

use bevy::prelude::*;

pub(crate) use continuing::ContinueGame;
pub(crate) use finesse::Finesse;
pub(crate) use fumen_pages::{FumenPages, TurnToPage};
pub use game::Game;
pub(crate) use game::GameOpened;
pub(crate) use hint::Hint;
pub(crate) use order::PlayStep;
pub(crate) use pause::Resume;
pub(crate) use prospect::{PerfectChance, Prospect};
pub(crate) use recording::Recording;
pub use request::StartGame;
pub(crate) use restart::Restart;
pub(crate) use rival::RivalSide;
pub(crate) use sandbox::Sandbox;
pub(crate) use splits::Splits;
pub(crate) use stopwatch::Stopwatch;
pub(crate) use story::Story;
pub(crate) use undo::Tool;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((order::plugin, game::plugin, start::plugin, restart::plugin, continuing::plugin));
    app.add_plugins((ticks::plugin, held_keys::plugin, pause::plugin, ending::plugin, retune::plugin));
    app.add_plugins((
        recording::plugin,
        undo::plugin,
        rival::plugin,
        hint::plugin,
        prospect::plugin,
        finesse::plugin,
        splits::plugin,
        story::plugin,
        fumen_pages::plugin,
    ));
}
