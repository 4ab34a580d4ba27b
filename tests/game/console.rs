//! The console rules, beyond their scenarios.

use bevy::prelude::{KeyCode::*, *};
use minofall::{BlockSprite, Level, StartGame, playfield::Phase};
use serde_json::json;

use crate::{
    binary::run,
    sprites::drawn,
    support::{Player, dealt, named, playfield, position, simulate},
};

fn soft_drop(player: &mut Player) {
    player.frame(20).press(ArrowDown);
    while *player.get::<Phase>() == Phase::Falling {
        player.frame(30);
    }
    player.release(ArrowDown).next();
}

#[test]
fn a_shape_follows_itself_in_two_draws_of_64_or_four_for_o_and_s() {
    let shapes = dealt("console", 7, 20_000);
    for (before, after, in_64) in [
        ('T', 'T', 2.0),
        ('I', 'I', 2.0),
        ('O', 'O', 4.0),
        ('S', 'S', 4.0),
        ('T', 'Z', 12.0),
        ('I', 'S', 12.0),
        ('Z', 'T', 10.0),
    ] {
        let next: Vec<_> = shapes.windows(2).filter(|pair| pair[0] == before).map(|pair| pair[1]).collect();
        let seen = 64.0 * next.iter().filter(|&&kind| kind == after).count() as f64 / next.len() as f64;
        assert!((seen - in_64).abs() < 0.95, "{after} after {before}: {seen} in 64");
    }
}

#[test]
fn the_first_level_up_goes_by_the_starting_level() {
    for (start, lines, level) in [
        (0, 9, 0),
        (0, 10, 1),
        (9, 99, 9),
        (9, 100, 10),
        (12, 100, 13),
        (18, 129, 18),
        (18, 130, 19),
        (18, 140, 20),
        (19, 140, 20),
    ] {
        let mut from = position(&["###....###"], "I");
        from.lines = lines - 1;
        let mut request = named("console", from);
        request.level = start;
        let mut player = Player::at_menu(default());
        player.start(request);
        soft_drop(&mut player);
        assert_eq!(player.get::<Level>().0, level, "{lines} lines from level {start}");
        assert_eq!(player.count("LevelUp"), usize::from(level > start));
    }
}

#[test]
fn soft_drop_scores_its_last_run_of_pushes_but_one() {
    let score =
        |inputs| simulate(json!({ "rules": "console", "queue": "O O", "inputs": inputs }))["score"].clone();
    assert_eq!(score("+soft 45f"), 18);
    assert_eq!(score("+soft 21f -soft 1f +soft 25f"), 8);
}

#[test]
fn any_number_of_edges_act_in_the_next_frame_and_other_rules_have_no_frames() {
    let inputs = format!("1f {} +left 1f", "flip ".repeat(30));
    assert_eq!(
        simulate(json!({ "rules": "console", "queue": "O", "inputs": inputs + " 15f" }))["falling"][0],
        json!([3, 18])
    );
    let ran = run(&["simulate"], r#"{"rules": "modern", "inputs": "left 12f"}"#);
    assert!(ran.errors.contains("word 2 of `inputs` counts frames"), "{}", ran.errors);
}

#[test]
fn there_are_60099_frames_in_1000_seconds() {
    let mut playfield = playfield("console", "console", position(&[], "O"));
    let start = playfield.snapshot().falling;
    // Frame 97 is due after 97,000,000 / 60,099 = 1,614.004 ms.
    playfield.run(1614);
    assert_eq!(playfield.snapshot().falling, start);
    playfield.run(1);
    assert_ne!(playfield.snapshot().falling, start);
}

#[test]
fn there_is_no_ghost_hold_or_hard_drop_and_no_tap_is_lost() {
    let mut player = Player::at_menu(default());
    player.start(named("console", position(&[], "O")));
    player.tap(&[Space, KeyC, KeyA]).frame(20);
    assert_eq!((player.corner(), player.count("ShapeSpawned")), ((4, 18), 1));
    assert!(drawn(&mut player, BlockSprite::ghost_at).is_empty() && !player.shows("Drop"));
    assert_eq!(player.press(ArrowLeft).release(ArrowLeft).frame(0).frame(20).corner(), (3, 18));
}

#[test]
fn the_four_line_rate_the_drought_and_the_burn_are_shown_live_and_in_the_result() {
    let mut player = Player::at_menu(default());
    let board = ["####..####", "####..####", "#####.####", "#####.####", "#####.####", "#####.####"];
    player.start(named("console", position(&board, &format!("I1 {}", "O ".repeat(30)))));
    for _ in 0..4 {
        soft_drop(&mut player);
    }
    let texts = player.texts();
    for (name, value) in [("FOUR-LINE RATE", "67%"), ("Drought", "3"), ("Burn", "2")] {
        assert!(texts.contains(&name.into()) && texts.contains(&value.into()), "{name} in {texts:?}");
    }
    while !player.get::<Phase>().is_over() {
        soft_drop(&mut player);
    }
    assert!(player.frame(0).shows("Longest drought") && player.shows("Lines burned"));
}

#[test]
fn the_settings_say_that_the_handling_is_fixed() {
    let mut player = Player::at_menu(default());
    assert!(player.choose("Settings").shows("fix the handling: arcade, console."));
    player.tap(&[Escape]).start(StartGame::named("console"));
    assert!(player.tap(&[Escape]).choose("Settings").shows("The console rules fix the handling"));
}
