//! The commands that need no window, and what the others do without one.

use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::{
    binary::run,
    support::{edited, write},
};

const ONE_LINE: &str =
    r#"{"rules": "classic", "board": ["xxx....xxx"], "queue": "i1", "inputs": " Drop  next"}"#;

#[test]
fn simulate_lists_the_messages_in_order() {
    let ran = run(&["simulate"], format!("\u{feff}{}\r\n\r\n", ONE_LINE.replace("xxx", "###")));
    let names = [
        "GameBegan",
        "ShapeSpawned",
        "ShapeDropped",
        "ShapeLanded",
        "LinesRemoved",
        "ClearScored",
        "ShapeSpawned",
    ];
    assert_eq!((ran.status, &ran.json()[0]["events"]), (Some(0), &json!(names)));
}

#[test]
fn a_bad_line_names_its_place_and_cause_and_the_rest_still_run() {
    let long = " ".repeat(2 << 20) + "{}";
    let lines = [
        ("{\"rules\": ", "column 9"),
        ("[\"classic\"]", "expected a JSON object"),
        (r#"{"rules": "nope"}"#, "nope: neither a rule set's name"),
        (r#"{"rules": "modern", "input": "left"}"#, "unknown key `input`"),
        (r#"{"rules": "modern", "inputs": "left jump"}"#, "word 2 of `inputs`, `jump`"),
        (r#"{"rules": "modern", "inputs": "4000000000ms"}"#, "longer than the limit"),
        (r#"{"rules": "modern", "queue": "T X"}"#, "`X` is not a shape"),
        (r#"{"rules": "modern", "level": 0}"#, "`level` must be from 1"),
        (r#"{"rules": "modern", "board": ["..."]}"#, "row 1 has 3 cells"),
        (ONE_LINE, "row 1 holds `x`"),
        (&long, "longer than the limit of 1 MiB"),
    ];
    let ran = run(&["simulate"], lines.map(|(line, _)| line).join("\n") + "\n{\"rules\": \"modern\"}");
    let results = ran.json();
    for (index, (_, cause)) in lines.iter().enumerate() {
        let error = results[index]["error"].as_str().unwrap();
        assert!(error.contains(&format!("line {}: ", index + 1)) && error.contains(cause), "{error}");
    }
    assert_eq!((ran.status, &results[lines.len()]["over"]), (Some(1), &json!(false)));
}

#[test]
fn exported_assets_are_good_overwrite_nothing_and_can_be_tuned() {
    let folder = TempDir::new().unwrap();
    let (dir, tuned) = (
        folder.path().to_str().unwrap(),
        edited("rules/classic.toml", "points_per_line = 10", "points_per_line = 25"),
    );
    write(folder.path(), "rules/classic.toml", &tuned);
    assert_eq!(run(&["assets", "export", dir], "").status, Some(0));
    assert_eq!(
        fs::read(folder.path().join("sounds/music.ogg")).unwrap(),
        fs::read("assets/sounds/music.ogg").unwrap()
    );
    assert_eq!(run(&["assets", "check", "--assets", dir], "").status, Some(0));
    assert_eq!(run(&["simulate", "--assets", dir], ONE_LINE.replace("xxx", "###")).json()[0]["score"], 25);
}

#[test]
fn the_bot_refuses_rules_that_it_cannot_play_before_a_window_opens() {
    let ran = run(&["play", "versus", "--rules", "classic"], "");
    assert!(ran.status == Some(1) && ran.errors.contains("the bot knows only"), "{}", ran.errors);
}

#[test]
fn bad_usage_exits_with_2_and_bad_input_with_1() {
    for (args, status) in [
        (&["play", "chess"][..], 2),
        (&["play", "classic", "--level", "0"], 2),
        (&["play", "sprint", "--level", "5"], 2),
        (&["play", "tictactoe", "--level", "2"], 2),
        (&["simulate", "no-such-file"], 1),
        (&["simulate", "--assets", "no-such-folder"], 1),
        (&["play", "classic", "--rules", "no-such-rules"], 1),
    ] {
        let ran = run(args, "");
        assert_eq!((ran.status, ran.errors.is_empty()), (Some(status), false), "{args:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_there_is_a_plain_message() {
    let ran = run(&["play", "classic"], "");
    assert_eq!((ran.status, ran.errors.lines().count()), (Some(1), 1));
    assert!(ran.errors.contains("no display"));
}
