//! The main menu and the pause menu, by keyboard and by mouse.

use bevy::prelude::{KeyCode::*, *};
use minofall::{BlockSprite, Game, Level, Mode, Screen, Status};

use crate::support::Player;

#[test]
fn one_key_after_launch_a_newcomer_is_playing() {
    let mut player = Player::at_menu(default());
    player.tap(&[Space]).wait(10);
    assert_eq!(
        (player.screen(), player.count("ShapeSpawned"), player.count("ShapeDropped")),
        (Screen::Play, 1, 0)
    );
}

#[test]
fn p_presses_the_gold_button_from_any_other_row() {
    let mut player = Player::at_menu(default());
    let has_cap = |player: &mut Player| player.texts().contains(&"P".into());
    assert!(!has_cap(&mut player));
    assert!(has_cap(player.focus("Settings")));
    player.tap(&[KeyP]).wait(10);
    assert_eq!((player.screen(), player.status()), (Screen::Play, Status::Running));
}

#[test]
fn keys_pressed_in_one_frame_each_meet_the_right_row() {
    let mut player = Player::at_menu(default());
    for key in [ArrowRight, ArrowRight, Tab, ArrowUp, ArrowRight, ArrowRight, ArrowDown, Enter] {
        player.press(key).release(key);
    }
    player.wait(700);
    assert_eq!((player.get::<Game>().setup().mode, player.get::<Level>().0), (Mode::Endless, 3));
}

#[test]
fn the_mouse_alone_starts_pauses_resumes_and_leaves_a_game() {
    let mut player = Player::at_menu(default());
    assert_eq!(player.click("Ultra").get::<Game>().setup().mode, Mode::Ultra);
    assert_eq!(player.click("Pause").status(), Status::Paused);
    assert_eq!(player.click("Resume").status(), Status::Running);
    assert_eq!(player.click("Pause").click("Main menu").screen(), Screen::Menu);
    assert_eq!(player.entities::<BlockSprite>(), 0);
}

#[test]
fn settings_opened_from_a_pause_come_back_to_the_same_game() {
    let mut player = Player::playing(Mode::Marathon, "T O");
    let before = player.tap(&[Space, Escape]).snapshot();
    player.choose("Settings").choose("Try it").tap(&[Space, Space, Escape]);
    assert_eq!(player.screen(), Screen::Settings);
    assert_eq!((player.tap(&[Escape]).screen(), player.status()), (Screen::Play, Status::Paused));
    assert_eq!(player.snapshot(), before);
}

#[test]
fn the_drop_key_never_dismisses_a_result() {
    let mut player = Player::playing(Mode::Marathon, "O");
    for _ in 0..30 {
        player.tap(&[Space]).wait(300);
    }
    assert_eq!((player.status(), player.count("GameBegan")), (Status::Over, 1));
}

#[test]
fn the_wait_for_the_first_shape_can_be_the_slowest() {
    let mut player = Player::playing(Mode::Marathon, "O");
    player.wait(4000);
    while player.status() == Status::Running {
        player.tap(&[Space]).wait(200);
    }
    assert!(player.shows("Slowest shape") && player.shows("4.0\u{a0}s"), "{:?}", player.texts());
}

#[test]
fn w_watches_the_game_that_has_just_ended_unless_it_restarts() {
    for (bindings, screen) in [("", Screen::Watch), ("[keys]\nrestart = [\"W\"]", Screen::Play)] {
        let data = tempfile::TempDir::new().unwrap();
        crate::support::write(data.path(), "settings.toml", bindings);
        let mut player = Player::storing_in(data.path());
        player.start(minofall::StartGame::new(Mode::Marathon).with_seed(1));
        while player.status() == Status::Running {
            player.tap(&[Space]).wait(200);
        }
        assert_eq!(player.wait(1500).shows("Watch"), screen == Screen::Watch);
        player.tap(&[KeyW]);
        player.until("the result is gone", |player| !player.shows("Retry"));
        assert_eq!(player.screen(), screen);
    }
}

#[test]
fn the_result_says_what_would_have_saved_the_most_time() {
    let data = tempfile::TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    player.start(minofall::StartGame::new(Mode::Marathon).with_seed(1));
    player.tap(&[Space]).wait(4200);
    while player.status() == Status::Running {
        player.tap(&[Space]).wait(190);
    }
    player.until("there is advice", |player| player.shows("Look one shape ahead"));
    assert!(player.shows("You stopped to think at 0:00"), "{:?}", player.texts());
    assert!(
        player.shows("4.0\u{a0}s") && player.shows("Time to gain") && !player.shows("Take the short way"),
        "{:?}",
        player.texts()
    );
}

#[test]
fn a_page_has_all_its_words_in_the_frame_of_the_key_that_opens_it() {
    for name in ["Tic-tac-toe", "Custom game"] {
        let mut player = Player::at_menu(default());
        let mut at_once = player.focus(name).press(Enter).frame(0).texts();
        let mut later = player.frame(0).frame(0).texts();
        at_once.sort();
        later.sort();
        assert_ne!(player.screen(), Screen::Menu);
        assert_eq!(at_once, later);
    }
}

#[test]
fn a_result_shows_its_lesser_figures_on_request_and_praises_no_panic() {
    let mut player = Player::at_menu(default());
    crate::screens::play_a_game(&mut player);
    assert!(player.shows("Slowest shape") && !player.shows("Fastest stretch"), "{:?}", player.texts());
    assert!(!player.shows("APM is"));
    assert!(player.tap(&[Tab]).shows("APM is attack a minute"));
    assert!(!player.tap(&[Tab]).shows("APM is"));
}
