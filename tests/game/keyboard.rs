//! No key is lost, reordered or stuck.

use std::time::Duration;

use bevy::{
    prelude::{KeyCode::*, *},
    window::{WindowCreated, WindowFocused},
};
use minofall::{Mode, Status, playfield::Clock};

use crate::support::Player;

#[test]
fn twenty_taps_within_one_frame_are_twenty_moves_in_that_frame() {
    let mut player = Player::playing(Mode::Marathon, "T");
    for key in [ArrowLeft, ArrowRight].repeat(10) {
        player.press(key).release(key);
    }
    assert_eq!(player.frame(1).count("ShapeMoved"), 20);
}

#[test]
fn a_turn_and_a_drop_in_one_frame_keep_their_order() {
    let board = |keys: [KeyCode; 2]| {
        let mut player = Player::playing(Mode::Marathon, "I T");
        player.press(keys[0]).press(keys[1]).frame(16).board()
    };
    assert_eq!(board([ArrowUp, Space]), [".....#...."; 4]);
    assert_eq!(board([Space, ArrowUp]), ["...####..."]);
}

#[test]
fn two_keys_of_one_control_rolled_together_both_count() {
    let mut player = Player::playing(Mode::Marathon, "T");
    player.press(ArrowUp).frame(10).press(KeyX).frame(10);
    assert_eq!(player.count("ShapeMoved"), 2);
}

#[test]
fn the_frame_rate_does_not_change_the_game() {
    let play = |rate: u32| {
        let mut player = Player::playing(Mode::Marathon, "");
        for key in [ArrowLeft, ArrowUp, Space, ArrowRight, ArrowDown, Space, KeyC, ArrowLeft, Space] {
            for down in [true, false] {
                match down {
                    true => player.press(key),
                    false => player.release(key),
                };
                let (frames, time) = (rate * 3 / 10, Duration::from_millis(300));
                for frame in 0..frames {
                    let at = |frame| Duration::from_micros((time * frame / frames).as_micros() as u64);
                    player.frame_of(at(frame + 1) - at(frame));
                }
            }
        }
        player.snapshot()
    };
    let at_60 = play(60);
    assert_eq!(at_60.stats.shapes, 3);
    assert_eq!((play(30), play(240)), (at_60.clone(), at_60));
}

#[test]
fn leaving_the_window_pauses_and_leaves_no_key_stuck() {
    let mut player = Player::playing(Mode::Marathon, "T");
    player.press(ArrowRight).frame(10);
    player.world().write_message(WindowFocused { window: Entity::PLACEHOLDER, focused: false });
    assert_eq!(player.frame(10).status(), Status::Paused);
    assert_eq!(player.tap(&[Escape]).wait(600).corner(), (4, 19));
    assert_eq!(player.tap(&[ArrowRight]).corner(), (5, 19));
}

#[test]
fn a_pause_stops_time_and_drops_what_is_pressed_meanwhile() {
    let mut player = Player::playing(Mode::Marathon, "T");
    player.press(ArrowRight).frame(10).tap(&[KeyP]);
    let paused_at = player.get::<Clock>().ms;
    player.release(ArrowRight).tap(&[KeyX, KeyC]).wait(2000);
    assert_eq!(player.get::<Clock>().ms, paused_at);
    assert_eq!(player.tap(&[Space]).wait(600).corner(), (4, 19));
    assert_eq!((player.count("ShapeMoved"), player.count("ShapeLanded")), (1, 0));
}

#[test]
fn a_tap_away_from_the_wall_is_one_step_and_then_back() {
    let mut player = Player::playing(Mode::Marathon, "O");
    assert_eq!(player.press(ArrowRight).wait(400).corner().0, 8);
    assert_eq!(player.press(ArrowLeft).wait(60).corner().0, 7);
    assert_eq!(player.release(ArrowLeft).wait(40).corner().0, 8);
}

#[test]
fn a_stall_counts_as_a_quarter_of_a_second() {
    let mut player = Player::playing(Mode::Marathon, "");
    assert_eq!(player.frame(5000).get::<Clock>().ms, 250);
}

#[test]
fn a_new_window_that_has_yet_to_get_the_focus_does_not_pause() {
    let (mut player, window) = (Player::playing(Mode::Classic, ""), Entity::PLACEHOLDER);
    player.world().write_message(WindowCreated { window });
    player.world().write_message_batch([false, true].map(|focused| WindowFocused { window, focused }));
    assert_eq!(player.frame(10).status(), Status::Running);
}
