//! A key goes to one place, and to the right one.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
    },
    prelude::{KeyCode::*, *},
};
use minofall::{BlockSprite, Mode, Rival, Screen, StartGame, Status};
use tempfile::TempDir;

use crate::{
    pads::Pad,
    sprites::drawn,
    support::{Player, position, request, write},
};

fn with_settings(text: &str, start: StartGame) -> (TempDir, Player) {
    let data = TempDir::new().unwrap();
    write(data.path(), "settings.toml", text);
    let mut player = Player::storing_in(data.path());
    player.start(start);
    (data, player)
}

fn practice(board: &[&str], queue: &str) -> StartGame {
    request(Mode::Practice, position(board, queue))
}

/// Taps the key at a place, to which the layout gives this meaning.
fn tap_as(player: &mut Player, key_code: KeyCode, logical_key: Key) {
    for state in [ButtonState::Pressed, ButtonState::Released] {
        player.world().write_message(KeyboardInput {
            key_code,
            logical_key: logical_key.clone(),
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        });
    }
    player.frame(10).frame(0).frame(0);
}

#[test]
fn typing_a_queue_is_only_typing() {
    let (_data, mut player) = with_settings("[keys]\nrestart = [\"R\", \"T\"]\n", practice(&[], "I O"));
    player.tap(&[Space, Escape]).choose("Set the queue").tap(&[KeyS, KeyR, KeyP, KeyT, Enter]);
    assert_eq!(player.snapshot().position().queue, position(&[], "S T").queue);
    assert_eq!((player.board().len(), player.status()), (1, Status::Paused));
}

#[test]
fn a_key_that_both_pauses_and_chooses_does_one_thing_a_press() {
    let (_data, mut player) = with_settings("[keys]\npause = [\"Enter\", \"P\"]\n", practice(&[], ""));
    assert_eq!(player.tap(&[Enter]).status(), Status::Paused);
    assert_eq!(player.choose("Settings").wait(100).screen(), Screen::Settings);
    assert_eq!(player.tap(&[Escape]).choose("Main menu").wait(100).screen(), Screen::Menu);
    assert!(player.app.should_exit().is_none());
}

#[test]
fn typing_and_labels_follow_the_keycaps_and_play_goes_by_place() {
    let mut player = Player::playing(Mode::Practice, "T");
    // On a German keyboard, Y and Z have changed places.
    tap_as(&mut player, KeyZ, Key::Character("y".into()));
    tap_as(&mut player, KeyY, Key::Character("z".into()));
    assert_eq!(player.count("ShapeMoved"), 1);
    player.tap(&[Escape]).choose("Set the queue");
    tap_as(&mut player, KeyY, Key::Character("z".into()));
    assert_eq!(player.tap(&[Enter]).snapshot().position().queue, position(&[], "Z").queue);

    let mut player = Player::playing(Mode::Marathon, "T");
    assert!(!player.texts().contains(&"Y".into()));
    tap_as(&mut player, KeyZ, Key::Character("y".into()));
    assert!(player.texts().contains(&"Y".into()), "{:?}", player.texts());
}

#[test]
fn menus_follow_a_layout_that_swaps_escape_and_caps_lock() {
    let mut player = Player::at_menu(default());
    player.choose("Settings");
    tap_as(&mut player, Escape, Key::CapsLock);
    assert_eq!(player.screen(), Screen::Settings);
    tap_as(&mut player, CapsLock, Key::Escape);
    assert_eq!(player.screen(), Screen::Menu);
}

fn two_people(player: &mut Player) {
    let mut start = request(Mode::Versus, position(&[], "O O O"));
    start.rival = Some(Rival::Person);
    player.start(start);
}

/// The columns of both falling shapes.
fn columns(player: &mut Player) -> Vec<i8> {
    let mut columns: Vec<_> = drawn(player, BlockSprite::falling_at).iter().map(|cell| cell.x).collect();
    columns.dedup();
    columns
}

#[test]
fn both_players_held_directions_count_after_a_restart_from_the_pause_menu() {
    let mut player = Player::at_menu(default());
    two_people(&mut player);
    player.tap(&[Escape]).focus("Restart").press(KeyA).press(ArrowRight).frame(10).tap(&[Enter]).next();
    assert_eq!(columns(player.wait(500)), [0, 1, 8, 9]);
}

#[test]
fn a_direction_pressed_during_a_pause_counts_when_play_goes_on() {
    let mut player = Player::playing(Mode::Marathon, "O");
    assert_eq!(player.tap(&[Escape]).press(ArrowLeft).frame(10).tap(&[Escape]).wait(500).corner().0, 0);
}

#[test]
fn a_tab_that_is_clicked_while_a_rebinding_waits_is_the_one_that_opens() {
    let mut player = Player::at_menu(default());
    player.choose("Settings").tap(&[Tab; 4]).choose("Left");
    assert!(player.click("Handling").shows("Auto-shift delay"), "{:?}", player.texts());
}

#[test]
fn restart_begins_a_painted_position_again() {
    let mut player = Player::playing(Mode::Practice, "");
    player.point_at(Vec2::new(509.0, 632.0)).mouse(MouseButton::Left, true).frame(10);
    let painted = player.mouse(MouseButton::Left, false).frame(10).snapshot();
    let again = player.tap(&[Space, Space, KeyR]).next().snapshot();
    assert_eq!((again.board.picture(), again.falling), (vec!["#.........".into()], painted.falling));
}

#[test]
fn either_control_or_command_with_z_undoes_and_with_shift_redoes() {
    for modifier in [ControlLeft, ControlRight, SuperLeft, SuperRight] {
        let mut player = Player::playing(Mode::Practice, "I T T");
        assert!(player.tap(&[Space]).press(modifier).tap(&[KeyZ]).board().is_empty(), "{modifier:?}");
        assert_eq!(player.press(ShiftLeft).tap(&[KeyZ]).board(), ["...####..."]);
        assert_eq!(player.count("ShapeHeld"), 0);
    }
}

#[test]
fn a_shift_whose_release_never_came_works_at_its_next_press() {
    let mut player = Player::playing(Mode::Marathon, "I T O S Z");
    player.press(ShiftLeft).frame(10).tap(&[Space]).press(ShiftLeft).frame(10);
    assert_eq!(player.count("ShapeHeld"), 2);
}

#[test]
fn two_pads_that_are_there_at_launch_each_keep_one_seat() {
    let mut player = Player::at_menu(default());
    let [first, second] = [(); 2].map(|()| Pad::plugged_into(&mut player));
    two_people(&mut player);
    second.tap(&mut player, &[GamepadButton::DPadRight]);
    first.tap(&mut player, &[GamepadButton::DPadLeft; 2]);
    second.tap(&mut player, &[GamepadButton::DPadRight]);
    assert_eq!(columns(&mut player), [2, 3, 6, 7]);
}

#[test]
fn an_instant_slide_falls_into_a_gap_only_if_the_setting_says_so() {
    for (falls, corner) in [(false, (8, 2)), (true, (6, 0))] {
        let settings =
            format!("[handling]\narr_ms = 0\nsoft_drop_factor = 0\nfall_at_each_column = {falls}\n");
        let (_data, mut player) = with_settings(&settings, practice(&["######..##"; 2], "O"));
        assert_eq!(player.press(ArrowDown).wait(50).press(ArrowRight).wait(400).corner(), corner);
    }
}

#[test]
fn restart_in_try_it_puts_its_board_back() {
    let mut player = Player::at_menu(default());
    let first = drawn(player.choose("Settings").choose("Try it").wait(100), BlockSprite::landed_at);
    assert_ne!(drawn(player.tap(&[Space]), BlockSprite::landed_at), first);
    assert_eq!(drawn(player.tap(&[KeyR]), BlockSprite::landed_at), first);
}
