//! Nothing piles up as the game goes on.

use std::fs;

use bevy::prelude::{KeyCode::*, *};
use minofall::{GamePlugin, Mode, Rival, Screen, StartGame, Status};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use tempfile::TempDir;

use crate::{
    layout::DESKTOP,
    screens::{VISITS, go_to, play_a_game},
    support::Player,
};

#[test]
fn entities_stay_level_over_many_games_and_screens() {
    let mut player = Player::at_menu(default());
    let mut round = || {
        for mode in [Mode::Classic, Mode::Versus, Mode::Practice] {
            player.start(StartGame::new(mode).with_seed(1));
            player.tap(&[Space; 4]).tap(&[KeyR]);
        }
        player
            .tap(&[Escape])
            .choose("Settings")
            .tap(&[Escape])
            .choose("Main menu")
            .choose("Tic-tac-toe")
            .tap(&[Escape]);
        player.wait(7000).world().entities().count_spawned()
    };
    let level = [round(), round()][1];
    assert_eq!([round(), round(), round()], [level; 3]);
}

/// Ten seconds of random keys in each of six modes.
fn play_for_a_minute(player: &mut Player, dice: &mut ChaCha8Rng) {
    const KEYS: [KeyCode; 8] =
        [ArrowLeft, ArrowLeft, ArrowRight, ArrowRight, ArrowUp, ArrowDown, KeyC, Space];
    for mode in ["classic", "sprint", "dig", "arcade", "versus", "practice"] {
        let mut request = StartGame::named(mode);
        request.rival = (mode == "versus").then_some(Rival::Bot(3));
        player.start(request);
        for _ in 0..100 {
            let key = match player.status() {
                Status::Over => KeyR,
                _ => KEYS[dice.next_u32() as usize % KEYS.len()],
            };
            player.press(key).release(key).frame(100);
        }
    }
}

/// Plays, goes through every screen, and counts the entities once the menu has come to rest.
fn entities_after_a_round(player: &mut Player, dice: &mut ChaCha8Rng) -> u32 {
    play_for_a_minute(player, dice);
    play_a_game(player);
    for (_, visit) in VISITS {
        visit(player);
    }
    go_to(player, Screen::Menu);
    player.wait(7000).world().entities().count_spawned()
}

#[test]
#[ignore = "a measurement of some minutes, which prints the memory in use under Linux"]
fn an_hour_of_play_across_all_screens() {
    let data = TempDir::new().unwrap();
    let mut player = Player::in_window(DESKTOP, GamePlugin::default().with_data_dir(data.path()));
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let mut counts = Vec::new();
    for minute in 1..=60 {
        let entities = entities_after_a_round(&mut player, &mut dice);
        counts.push(entities);
        player.seen.clear();
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let resident = status.lines().find(|line| line.starts_with("VmRSS")).unwrap_or_default();
        println!("minute {minute}: {entities} entities, {resident}");
    }
    assert!(counts[30..].iter().max() <= counts[..30].iter().max(), "{counts:?}");
}
