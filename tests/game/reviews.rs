//! What the coach excuses and what it does not, its lines, its moments, and its review of time.

use std::fs;

use bevy::prelude::KeyCode::*;
use minofall::{
    BlockSprite, Mode, Screen,
    playfield::{Input, Setup},
    rules::{ModeFile, RuleSet},
};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{
    binary::run,
    history::top_out,
    sprites::drawn,
    support::{Player, position, write},
};

/// The review of a replay of these inputs.
pub fn review_inputs(setup: &Setup, inputs: &[(u32, Input)]) -> Value {
    let header = json!({ "format": "minofall-replay", "version": 1, "started": "2026-01-01T00:00:00Z", "rule_file": "modern", "setup": setup });
    let mut lines = vec![header];
    lines.extend(inputs.iter().map(|(tick, input)| json!([tick, 0, input])));
    lines.push(json!({ "reached": inputs.last().unwrap().0 + 1 }));
    let folder = TempDir::new().unwrap();
    write(folder.path(), "game.replay", lines.iter().map(|line| format!("{line}\n")).collect::<String>());
    let ran = run(&["review", folder.path().join("game.replay").to_str().unwrap()], "");
    assert_eq!(ran.status, Some(0), "{}", ran.errors);
    ran.json().remove(0)
}

/// Each word is a tap, or a wait in milliseconds.
pub fn review_keys(setup: &Setup, words: &str) -> Value {
    let mut tick = setup_countdown(setup);
    let mut inputs = Vec::new();
    for word in words.split_whitespace() {
        match (word.parse(), word.parse::<u32>()) {
            (Ok(action), _) => {
                inputs.extend([(tick + 1, Input::Press(action)), (tick + 2, Input::Release(action))])
            }
            (_, wait) => tick += wait.unwrap_or(400),
        }
        tick += 2;
    }
    review_inputs(setup, &inputs)
}

fn setup_countdown(setup: &Setup) -> u32 {
    let mut playfield = minofall::playfield::Playfield::new(setup);
    while playfield.snapshot().falling.is_none() {
        playfield.run(1);
    }
    playfield.snapshot().clock.tick
}

pub fn setup(mode: &str, rules: &str, board: &[&str], queue: &str) -> Setup {
    let mut setup = Setup::of_file(&ModeFile::built_in(mode).unwrap(), &RuleSet::built_in(rules).unwrap(), 1);
    setup.position = Some(position(board, queue));
    setup
}

fn faults(review: &Value) -> Vec<&Value> {
    review["shapes"].as_array().unwrap().iter().filter(|shape| !shape["why"].is_null()).collect()
}

#[test]
fn an_opener_that_comes_off_has_no_fault() {
    for line in include_str!("../data/openers.jsonl").lines() {
        let opener: Value = serde_json::from_str(line).unwrap();
        let review = review_keys(
            &setup("practice", "modern", &[], opener["queue"].as_str().unwrap()),
            opener["inputs"].as_str().unwrap(),
        );
        assert!(review["shapes"].as_array().unwrap().len() >= 10);
        assert_eq!(faults(&review), [&Value::Null; 0], "{}", opener["name"]);
    }
}

#[test]
fn passing_up_the_end_of_a_race_is_a_fault_and_the_last_shape_never_is() {
    let mut last_line = setup("sprint", "modern", &["######...."], "I O O J L S");
    last_line.position.as_mut().unwrap().lines = 39;
    let shape = &review_keys(&last_line, "left left left drop")["shapes"][0];
    assert_eq!((&shape["sign"], &shape["grade"]), (&json!("misses_the_end"), &json!("mistake")));
    assert_eq!(
        shape["line"],
        json!([{ "shape": "I", "cells": [[6, 0], [7, 0], [8, 0], [9, 0]], "spin": "none" }])
    );

    last_line.position.as_mut().unwrap().board = vec!["#########.".into(), "########..".into()];
    last_line.position.as_mut().unwrap().queue.insert(0, "L".parse().unwrap());
    assert_eq!(review_keys(&last_line, "ccw right right right right right drop")["shapes"][0]["loss"], 0);
}

#[test]
fn stacking_for_a_quad_is_no_fault_in_a_sprint() {
    let board = ["######....", "#########.", "#########."];
    let review = review_keys(&setup("sprint", "modern", &board, "J I O L T S Z"), "right right right drop");
    assert_eq!(faults(&review), [&Value::Null; 0]);
}

#[test]
fn nothing_is_a_fault_when_every_placement_loses() {
    let board = ["#.#.#.#.#.", ".#.#.#.#.#"].repeat(10);
    let review = review_keys(&setup("endless", "modern", &board[1..], "O O O O O O O"), "drop");
    assert_eq!(review["shapes"][0]["remark"], "The game was all but lost here, whatever was played.");
}

#[test]
fn a_place_that_gravity_puts_out_of_reach_is_not_held_against_the_player() {
    let board = [["........#."; 2].as_slice(), &["#########."; 8]].concat();
    let best_at = |level| {
        let mut setup =
            setup("endless", "modern", &[["........#."; 4].as_slice(), &board].concat(), "I O O O O O");
        setup.level = level;
        review_keys(&setup, "drop")["shapes"][0]["best"]["cells"][0][0].take()
    };
    assert_eq!(best_at(1), 9);
    assert_ne!(best_at(30), 9);
}

#[test]
fn every_built_in_rule_set_is_reviewed_and_either_side_of_a_match() {
    for (sample, unit) in [
        ("classic", "shapes"),
        ("console", "lines"),
        ("arcade", "lines"),
        ("league", "attack"),
        ("practice", "attack"),
    ] {
        let review = run(&["review", &format!("tests/data/formats/{sample}-1.replay")], "").json().remove(0);
        assert!(!review["shapes"].as_array().unwrap().is_empty() && review["unit"] == unit, "{sample}");
    }
    let [first, second] = ["1", "2"].map(|side| {
        run(&["review", "tests/data/formats/versus-1.replay", "--side", side], "").json().remove(0)
    });
    assert!(!second["shapes"].as_array().unwrap().is_empty() && first["shapes"] != second["shapes"]);
}

#[test]
fn a_pause_is_the_first_moment_and_costs_a_race_its_accuracy() {
    let sprint = setup("sprint", "modern", &[], &"O ".repeat(20));
    let keys = |wait| {
        format!(
            "left left left left drop next left left drop next {wait} drop next right right drop next right right right right drop"
        )
    };
    let [steady, frozen] = [0, 6000].map(|wait| review_keys(&sprint, &keys(wait)));
    assert_eq!((&frozen["moments"][0]["kind"], &frozen["moments"][0]["shape"]), (&json!("pause"), &json!(3)));
    assert!((5.9..6.1).contains(&frozen["seconds_lost"]["pauses"].as_f64().unwrap()));
    assert!(frozen["accuracy"].as_f64() < Some(30.0) && steady["accuracy"].as_f64() > Some(80.0));
    assert!(steady["moments"].as_array().unwrap().iter().all(|moment| moment["kind"] != "pause"));
    assert_eq!(frozen["moments"].as_array().unwrap().last().unwrap()["kind"], "good");
}

#[test]
fn extra_presses_wasted_holds_and_a_slow_stretch_each_cost_seconds() {
    let practice = setup("practice", "modern", &[], &"O ".repeat(60));
    let lost = |keys: &str, to: &str| review_keys(&practice, keys)["seconds_lost"][to].as_f64().unwrap();
    assert!(
        lost("next left right left drop next drop", "finesse") > 0.0
            && lost("next left drop next drop", "finesse") == 0.0
    );
    assert!(lost("next hold drop next drop", "holds") > 0.0);
    let row = |wait: u32| {
        ["left left left left", "left left", "", "right right", "right right right right"]
            .map(|keys| format!("{wait} {keys} drop "))
            .concat()
    };
    let keys = row(300).repeat(3) + &row(900).repeat(2) + &row(300).repeat(3);
    assert!(
        (4.0..5.0).contains(&lost(&keys, "slow_stretches"))
            && lost(&row(300).repeat(8), "slow_stretches") == 0.0
    );
}

#[test]
fn a_faults_line_is_played_out_beside_what_happened() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    player.start(crate::support::request(Mode::Practice, position(&["#########."; 4], "I O O O O O O")));
    player.tap(&[ArrowRight; 3]).tap(&[Space, Escape]).choose("Review this game");
    player.until("the review is done", |player| player.shows("Your costliest habit"));
    assert!(player.tap(&[KeyV]).frame(0).shows("Shape 1 of 1") && player.shows("Better"));
    assert_eq!(drawn(&mut player, BlockSprite::landed_at).iter().filter(|cell| cell.x == 9).count(), 5);
    assert!(player.tap(&[Escape]).frame(0).shows("Key moments"));
    assert_eq!(player.tap(&[Escape]).screen(), Screen::Play);
}

#[test]
fn up_and_down_go_through_the_moments_in_the_order_of_play() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    top_out(&mut player, Mode::Marathon, &[]);
    player.wait(1500).tap(&[KeyV]).until("the review is done", |player| player.shows("Your costliest habit"));
    let numbers_after = |player: &mut Player, word: &str| -> Vec<usize> {
        let texts = player.texts();
        texts.iter().filter_map(|text| text.strip_prefix(word)?.split(' ').next()?.parse().ok()).collect()
    };
    let mut moments = numbers_after(&mut player, "shape ");
    moments.sort();
    assert!(moments.len() >= 3, "{moments:?}");
    player.tap(&[ArrowRight; 30]);
    let last_shape = numbers_after(&mut player, "SHAPE ")[0];
    for &moment in moments.iter().rev().filter(|&&moment| moment < last_shape) {
        assert_eq!(numbers_after(player.tap(&[ArrowUp]), "SHAPE "), [moment]);
    }
    assert_eq!(numbers_after(player.tap(&[ArrowDown]), "SHAPE "), [moments[1]]);
}

#[test]
fn the_costliest_habit_of_the_last_games_is_named_with_its_trend() {
    let data = TempDir::new().unwrap();
    write(data.path(), "history.jsonl", fs::read("tests/data/formats/history-habits-1.jsonl").unwrap());
    let mut player = Player::storing_in(data.path());
    top_out(&mut player, Mode::Marathon, &[]);
    player
        .wait(1500)
        .tap(&[KeyV])
        .until("the trend is shown", |player| player.shows("In your last 5 reviews"));
    assert!(player.shows("standing still cost most. It is fading."));
}

#[test]
fn each_covered_cell_that_the_sentence_counts_has_its_cross() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    let board = ["######..##"; 2];
    player.start(crate::support::request(Mode::Practice, position(&board, "I O O O O O O")));
    player.tap(&[ArrowRight; 2]).tap(&[Space, Escape]).choose("Review this game");
    player.until("the review is done", |player| player.shows("Your costliest habit"));
    assert!(player.shows("covers 4 empty cells"), "{:?}", player.texts());
    assert_eq!(player.texts().iter().filter(|text| *text == "×").count(), 4);
}
