//! Each solo mode, played to its end.

use bevy::prelude::{KeyCode::*, *};
use minofall::{
    Level, Mode, StartGame, Status,
    playfield::{Clock, Ending, Input, InputQueue, Phase, Stats},
};

use crate::support::{Player, position, request};

/// Clears two lines with five O shapes.
pub fn clear_two_lines(player: &mut Player) {
    for shifts in [&[ArrowLeft; 4][..], &[ArrowLeft; 2], &[], &[ArrowRight; 2], &[ArrowRight; 4]] {
        for &key in shifts.iter().chain(&[Space]) {
            player.press(key).release(key);
        }
        player.frame(10);
    }
}

fn lines_at_the_end(mode: Mode, most: u32) -> Player {
    let mut player = Player::playing(mode, &"O ".repeat(500));
    while player.status() == Status::Running && player.get::<Stats>().lines < most {
        clear_two_lines(&mut player);
    }
    player
}

#[test]
fn sprint_ends_at_40_lines_still_at_level_1() {
    let mut player = lines_at_the_end(Mode::Sprint, 200);
    assert_eq!((player.get::<Stats>().lines, player.get::<Level>().0), (40, 1));
    assert_eq!(*player.get::<Phase>(), Phase::Over(Ending::Completed));
    assert!(player.shows("Finished"));
}

#[test]
fn marathon_ends_at_150_lines_and_endless_goes_on() {
    let player = lines_at_the_end(Mode::Marathon, 160);
    assert_eq!((player.get::<Stats>().lines, player.status()), (150, Status::Over));
    let player = lines_at_the_end(Mode::Endless, 160);
    assert_eq!((player.get::<Level>().0, player.status()), (17, Status::Running));
}

#[test]
fn a_starting_level_holds_until_the_lines_pass_it() {
    let mut player = Player::at_menu(default());
    let mut start = request(Mode::Marathon, position(&[], &"O ".repeat(80)));
    start.level = 3;
    player.start(start);
    (0..14).for_each(|_| clear_two_lines(&mut player));
    assert_eq!(player.get::<Level>().0, 3);
    clear_two_lines(&mut player);
    assert_eq!(player.get::<Level>().0, 4);
}

#[test]
fn ultra_ends_after_two_minutes_of_play() {
    let mut player = Player::playing(Mode::Ultra, &"I ".repeat(12));
    while player.status() == Status::Running {
        player.frame(250);
    }
    assert_eq!((player.get::<Clock>().ms, *player.get::<Phase>()), (120_000, Phase::Over(Ending::Completed)));
}

#[test]
fn dig_shows_nine_rows_with_no_hole_above_another_and_ends_after_eighteen() {
    let mut player = Player::playing(Mode::Dig, "");
    for cleared in 0..18 {
        let mut position = player.snapshot().position();
        position.board.retain(|row| row.contains('#'));
        let holes: Vec<_> = position.board.iter().filter_map(|row| row.find('.')).collect();
        assert_eq!(holes.len(), 9.min(18 - cleared));
        assert!(holes.windows(2).all(|pair| pair[0] != pair[1]));
        // An upright I for the top hole, with the last one's remains swept away.
        position.queue = vec!["I".parse().unwrap()];
        player.world().resource_mut::<InputQueue>().push(Input::Position(position.into()));
        player.frame(1).tap(&[ArrowUp]).tap(&[ArrowLeft; 5]).tap(&vec![ArrowRight; holes[0]]).tap(&[Space]);
    }
    assert_eq!((player.get::<Stats>().garbage_cleared, player.status()), (18, Status::Over));
}

#[test]
fn the_countdown_charges_a_held_key_and_drops_taps() {
    let mut player = Player::at_menu(default());
    player.world().write_message(request(Mode::Sprint, position(&[], "T")));
    player.wait(200).tap(&[ArrowUp, Space, KeyC]).press(ArrowRight);
    assert!(player.shows("3"));
    assert_eq!(player.next().frame(1).corner(), (4, 19));
    assert_eq!((player.get::<Clock>().ms, player.count("ShapeMoved")), (1, 1));
}

#[test]
fn a_restart_leaves_nothing_of_the_old_game() {
    let mut player = Player::at_menu(default());
    player.start(StartGame::new(Mode::Marathon).with_seed(1));
    let (fresh, sprites) = (player.snapshot(), player.entities::<Sprite>());
    let run = position(&["#####.####"; 9], "I I I");
    player.world().resource_mut::<InputQueue>().push(Input::Position(run.into()));
    player.frame(1).tap(&[ArrowUp, Space, ArrowUp, Space, KeyC]);
    assert!(player.shows("BACK-TO-BACK") && player.entities::<Sprite>() > sprites);
    let old_sounds: Vec<_> =
        player.world().query_filtered::<Entity, With<AudioPlayer>>().iter(player.app.world()).collect();

    player.tap(&[KeyR]);
    assert!(!player.shows("BACK-TO-BACK"));
    assert_eq!(player.entities::<Sprite>(), sprites);
    let left = old_sounds.iter().filter(|&&sound| player.app.world().get_entity(sound).is_ok()).count();
    assert_eq!((old_sounds.len() > 3, left), (true, 3), "only the music's layers play on");
    assert_eq!(player.next().snapshot(), fresh);
}
