//! Time that the player did not spend is not charged to the game.

use bevy::{
    prelude::{KeyCode::*, *},
    window::WindowFocused,
};
use minofall::{
    Game, Mode, Status,
    playfield::{Clock, Input, InputQueue},
    rules::Handling,
};
use proptest::{collection::vec, prelude::*, sample::select};
use tempfile::TempDir;

use crate::{
    binary::run,
    replays::replays_in,
    support::{Player, position, request, seeded},
};

#[test]
fn a_tap_that_begins_in_a_stall_is_one_column() {
    for stall in [100, 200, 250, 3000] {
        let mut player = Player::playing(Mode::Practice, "O");
        player.press(ArrowLeft).frame(stall).frame(40).release(ArrowLeft).frame(10);
        assert_eq!(player.wait(500).corner().0, 3, "after {stall} ms");
    }
}

#[test]
fn a_tap_that_ends_in_a_stall_is_one_column() {
    let mut player = Player::playing(Mode::Practice, "O");
    player.press(ArrowLeft).frame(10).frame(30).release(ArrowLeft).frame(250);
    assert_eq!(player.wait(500).corner().0, 3);
}

/// The columns that a shape moves when Left is down from one time to another, in frames of one length.
fn columns_moved(frame_ms: u32, pressed_at: u32, released_at: u32) -> i8 {
    let mut player = Player::playing(Mode::Practice, "O");
    for start in (0..released_at + 3 * frame_ms).step_by(frame_ms as usize) {
        let frame = start..start + frame_ms;
        if frame.contains(&pressed_at) {
            player.press(ArrowLeft);
        }
        if frame.contains(&released_at) {
            player.release(ArrowLeft);
        }
        player.frame(frame_ms);
    }
    4 - player.corner().0
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn at_any_frame_rate_a_tap_never_slides_and_a_hold_always_does(
        frame_ms in 4..=250u32,
        pressed_at in 0..250u32,
        short_by in prop_oneof![1..4u32, 4..160u32],
    ) {
        let das = u32::from(Handling::default().das_ms);
        prop_assert_eq!(columns_moved(frame_ms, pressed_at, pressed_at + das - short_by), 1);
        prop_assert!(columns_moved(frame_ms, pressed_at, pressed_at + das + 2 * frame_ms + 1) > 1);
    }
}

#[test]
fn a_tap_that_wakes_an_idle_menu_is_one_step() {
    let mut player = Player::at_menu(default());
    player.focus("Classic").press(ArrowRight).frame(10).frame(450).frame(30).release(ArrowRight).frame(10);
    assert_eq!(player.tap(&[Enter]).get::<Game>().setup().mode, Mode::Marathon);
}

#[test]
fn the_sleep_before_a_resume_is_not_on_the_clock() {
    let mut player = Player::playing(Mode::Sprint, "");
    let paused_at = player.tap(&[Escape]).get::<Clock>().ms;
    player.frame(450).press(Escape).release(Escape).frame(450).frame(0).frame(0);
    assert_eq!((player.status(), player.get::<Clock>().ms), (Status::Running, paused_at));
}

#[derive(Clone, Copy, Debug)]
enum Step {
    /// Presses the key if it is up, and releases it if it is down.
    Flip(KeyCode),
    Tap(KeyCode),
    LeaveWindow,
    Frame(u32),
}

const HELD_KEYS: [KeyCode; 3] = [ArrowLeft, ArrowRight, ArrowDown];

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let step = prop_oneof![
        8 => select(&HELD_KEYS).prop_map(Step::Flip),
        3 => select(&[KeyX, KeyZ, KeyC]).prop_map(Step::Tap),
        3 => select(&[KeyP, Escape, KeyP, KeyR]).prop_map(Step::Tap),
        1 => Just(Step::LeaveWindow),
        8 => prop_oneof![4 => 0..20u32, 1 => 20..600u32].prop_map(Step::Frame),
    ];
    vec(step, 1..50)
}

/// Takes the steps, lets play go on, and gives the keys that are still down.
fn take_steps(player: &mut Player, steps: &[Step]) -> Vec<KeyCode> {
    let mut down = Vec::new();
    for &step in steps {
        match step {
            Step::Flip(key) if down.contains(&key) => {
                down.retain(|&other| other != key);
                player.release(key);
            }
            Step::Flip(key) => {
                down.push(key);
                player.press(key);
            }
            Step::Tap(key) => drop(player.press(key).release(key)),
            Step::LeaveWindow => {
                // The keys are let go in another window, so no release ever comes.
                down.clear();
                for focused in [false, true] {
                    player.world().write_message(WindowFocused { window: Entity::PLACEHOLDER, focused });
                    player.frame(5);
                }
            }
            Step::Frame(ms) => drop(player.frame(ms)),
        }
    }
    // A change of screen takes a frame, and what was pressed after it waits its turn.
    for _ in 0..4 * steps.len() {
        player.frame(0);
    }
    if player.status() == Status::Paused {
        player.tap(&[KeyP]);
    }
    down
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn no_mix_of_keys_pauses_restarts_and_focus_leaves_a_key_stuck_or_ignored(steps in steps()) {
        let data = TempDir::new().unwrap();
        let mut player = Player::storing_in(data.path());
        player.start(request(Mode::Practice, position(&[], &"O ".repeat(40))));
        let down = take_steps(&mut player, &steps);
        prop_assert_eq!(player.status(), Status::Running);
        // The arrows may have turned gravity on in the pause menu.
        player.world().resource_mut::<InputQueue>().push(Input::Gravity(false));

        // The next shape is moved by exactly the keys that are really down.
        let (column, row) = player.tap(&[Space]).wait(2000).corner();
        match (down.contains(&ArrowLeft), down.contains(&ArrowRight)) {
            (false, false) => prop_assert_eq!(column, 4),
            (true, false) => prop_assert!(column < 4),
            (false, true) => prop_assert!(column > 4),
            (true, true) => prop_assert_ne!(column, 4),
        }
        prop_assert_eq!(row < 19, down.contains(&ArrowDown));

        for key in down {
            player.release(key);
        }
        prop_assert_eq!(player.frame(1).tap(&[Space]).wait(600).corner(), (4, 19));
        prop_assert_eq!(player.tap(&[ArrowLeft]).corner(), (3, 19));
        prop_assert_eq!(player.tap(&[ArrowRight, ArrowRight]).corner(), (5, 19));

        let board = player.board();
        player.quit();
        let mut boards = Vec::new();
        for file in replays_in(data.path()) {
            let ran = run(&["verify", file.to_str().unwrap()], "");
            prop_assert_eq!(ran.status, Some(0), "{}", ran.errors);
            boards.push(ran.json()[0]["board"].take());
        }
        prop_assert!(boards.contains(&board.into()));
    }
}
