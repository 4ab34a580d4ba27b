//! A way to each screen, with something on it, for the tests that go through them all.

use bevy::prelude::{KeyCode::*, *};
use minofall::{BlockSprite, Mode, Rival, Screen, StartGame};

use crate::{history::top_out, sprites::drawn, support::Player};

/// A screen's name, and what leads there from anywhere.
pub type Visit = (&'static str, fn(&mut Player));

pub const VISITS: [Visit; 29] = [
    ("home", home),
    ("versus cards", |player| {
        home(player);
        player.focus("League");
    }),
    ("custom game", |player| go_to(player, Screen::Custom)),
    ("handling", |player| settings(player, 0)),
    ("look", |player| settings(player, 1)),
    ("sound and display", |player| settings(player, 2)),
    ("general", |player| settings(player, 3)),
    ("keys", |player| settings(player, 4)),
    ("pad", |player| settings(player, 5)),
    ("play", |player| player.start(StartGame::new(Mode::Marathon).with_seed(1))),
    ("match", versus),
    ("pause", |player| pause(player, Mode::Marathon)),
    ("tools", |player| pause(player, Mode::Practice)),
    ("queue", |player| {
        pause(player, Mode::Practice);
        player.choose("Set the queue").tap(&[KeyT]);
    }),
    ("result", play_a_game),
    ("more figures", |player| {
        play_a_game(player);
        player.tap(&[Tab]);
    }),
    ("replays", replays),
    ("a mode's records", |player| {
        replays(player);
        player.tap(&[Tab]);
    }),
    ("viewer", |player| {
        replays(player);
        player.tap(&[Enter]).until("it is open", |player| player.screen() == Screen::Watch);
        player.tap(&[Space]).until("it can step", |player| {
            drawn(player.tap(&[ArrowRight]), BlockSprite::landed_at).len() == 12
        });
    }),
    ("review", review),
    ("line", |player| {
        review(player);
        player.until("it is open", |player| player.tap(&[KeyV]).frame(0).shows("Step"));
    }),
    ("retry", |player| {
        review(player);
        player.tap(&[Space, Space]).until("there is a verdict", |player| player.shows("Now: "));
    }),
    ("train", |player| train(player, &[])),
    ("puzzles", |player| train(player, &[Tab, Enter])),
    ("openers", |player| train(player, &[Tab, Tab, Tab, Enter])),
    ("idea", idea),
    ("task", |player| {
        idea(player);
        player.tap(&[Enter]);
    }),
    ("miss", |player| {
        idea(player);
        player.tap(&[Enter, Space]);
    }),
    ("tic-tac-toe", |player| {
        go_to(player, Screen::TicTacToe);
        while !player.shows("X wins") {
            player.tap(&[Tab]);
        }
        player.tap(&[Enter]);
    }),
];

/// Gives the screens that list games one to list.
pub fn play_a_game(player: &mut Player) {
    top_out(player, Mode::Marathon, &[]);
    player.wait(1500);
}

pub fn go_to(player: &mut Player, screen: Screen) {
    // A replay that was being read may open in the same frame, and get there first.
    player.until("the screen is open", |player| {
        player.world().resource_mut::<NextState<Screen>>().set(screen);
        player.frame(0).frame(0).screen() == screen
    });
}

fn home(player: &mut Player) {
    go_to(player, Screen::Menu);
    player.focus("Classic").tap(&[ArrowRight]);
    if player.shows("Endless") {
        player.tap(&[Tab]);
    }
}

fn settings(player: &mut Player, tab: usize) {
    go_to(player, Screen::Menu);
    player.choose("Settings").tap(&vec![Tab; tab]);
}

fn train(player: &mut Player, keys: &[KeyCode]) {
    go_to(player, Screen::Menu);
    player.choose("Train").tap(keys);
}

fn idea(player: &mut Player) {
    train(player, &[Enter]);
    player.until("the idea is shown", |player| player.shows("Your turn"));
}

fn versus(player: &mut Player) {
    let mut request = StartGame::new(Mode::Versus).with_seed(1);
    request.rival = Some(Rival::Person);
    player.start(request);
}

fn pause(player: &mut Player, mode: Mode) {
    player.start(StartGame::new(mode).with_seed(1));
    player.tap(&[Escape]);
}

fn replays(player: &mut Player) {
    go_to(player, Screen::Records);
    player.click("All").until("the game is listed", |player| player.shows("1 to "));
}

fn review(player: &mut Player) {
    replays(player);
    player.tap(&[KeyV]).until("the review is done", |player| player.shows("Your costliest habit"));
    player.frame(0).until("the next step is chosen", |player| player.shows("Next step: "));
}
