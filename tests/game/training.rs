//! The player's own mistakes, the next step, and `training.jsonl`.

use std::{fs, path::Path};

use bevy::prelude::KeyCode::*;
use jiff::{SignedDuration, Timestamp};
use minofall::{Mode, Screen, StartGame, Status};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Player, position, request, write};

fn records(data: &Path) -> Vec<Value> {
    let text = fs::read_to_string(data.join("training.jsonl")).unwrap_or_default();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Closes the game, and opens it again this much later.
fn later(player: Player, data: &Path, hours: i64) -> Player {
    player.quit();
    let mut moved = String::new();
    for mut record in records(data) {
        let at: Timestamp = record["at"].as_str().unwrap().parse().unwrap();
        record["at"] = json!(at - SignedDuration::from_hours(hours));
        moved += &format!("{record}\n");
    }
    write(data, "training.jsonl", moved);
    Player::storing_in(data)
}

/// Covers the well, where the I would have made a quad, and has that reviewed.
fn review_a_blunder(player: &mut Player, rows: usize) {
    player.start(request(Mode::Practice, position(&vec!["#########."; rows], "I O O O O O O")));
    player.tap(&[ArrowRight; 3]).tap(&[Space, Escape]).choose("Review this game");
    player.until("the review is done", |player| player.shows("Your costliest habit"));
}

fn open_mistakes(player: &mut Player) -> &mut Player {
    player.choose("Train").tap(&[Tab, Tab, Enter])
}

fn make_the_quad(player: &mut Player) -> &mut Player {
    player.until_trying().tap(&[KeyX]).tap(&[ArrowRight; 4]).tap(&[Space])
}

#[test]
fn a_mistake_comes_back_at_growing_intervals_until_it_is_learnt() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    review_a_blunder(&mut player, 4);
    player.until("it is kept", |_| !records(data.path()).is_empty());
    let mut player = later(player, data.path(), 0);
    assert!(player.shows("1 due"));
    assert!(open_mistakes(&mut player).until_trying().tap(&[Space]).shows("It comes back in 10 minutes"));

    for (hours, words) in
        [(1, "tomorrow"), (24, "in 3 days"), (3 * 24, "in 7 days"), (7 * 24, "will not come back")]
    {
        player = later(player, data.path(), hours / 2);
        assert!(!player.shows("1 due"), "{words}");
        player = later(player, data.path(), hours - hours / 2);
        assert!(make_the_quad(open_mistakes(&mut player)).shows(words), "{:?}", player.texts());
    }
    let mut player = later(player, data.path(), 1000);
    open_mistakes(&mut player).until("it says so", |player| player.notices().contains("No mistake is due"));
}

#[test]
fn a_mistake_near_the_top_is_not_kept() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    review_a_blunder(&mut player, 14);
    player.until("the review is recorded", |_| !records(data.path()).is_empty());
    assert_eq!(records(data.path())[0]["review"]["mistakes"], json!([]));
    assert!(!player.shows("Retry all"));
}

#[test]
fn a_review_leads_to_the_lesson_for_its_habit_and_back() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    review_a_blunder(&mut player, 4);
    player.until("it names the step", |player| player.shows("Next step: Slide under"));
    player.tap(&[KeyT]).until("the lesson is open", |player| player.shows("Your turn"));
    assert!(player.tap(&[Escape]).screen() == Screen::Review && player.shows("Key moments"));
    assert!(later(player, data.path(), 0).shows("Weak spot: covering empty cells"));
}

#[test]
fn an_imported_side_counts_once_the_player_says_that_it_is_theirs() {
    let data = TempDir::new().unwrap();
    crate::imports::a_match(&data);
    let mut player = Player::storing_in(data.path());
    player.choose("Replays").tap(&[KeyI]).until("it is listed", |player| player.shows("Round 1 of 2"));
    player
        .tap(&[KeyV])
        .until("it is reviewed", |player| player.shows("Is this side you?") && !player.shows("Reviewing"));
    assert_eq!(records(data.path()), [""; 0]);
    player.tap(&[KeyT]).until("it is recorded", |_| records(data.path()).len() == 2);
    player.tap(&[Tab]).until("the other side is reviewed", |player| {
        player.shows("Is this side you?") && !player.shows("Reviewing")
    });
    player.quit();
    assert_eq!(records(data.path()).len(), 2);
}

#[test]
fn the_sample_of_version_1_opens_whole_and_a_damaged_line_costs_only_itself() {
    let data = TempDir::new().unwrap();
    let sample = fs::read_to_string("tests/data/formats/training-1.jsonl").unwrap();
    let damaged =
        format!("\u{feff}{{\"version\":2}}\r\n{}{{\"version\":1,\"at\":", sample.replace('\n', "\r\n"));
    for (text, notice) in [(sample, ""), (damaged, "training.jsonl, line 1: ")] {
        write(data.path(), "training.jsonl", &text);
        let mut player = Player::storing_in(data.path());
        assert!(player.notices().contains(notice) && player.notices().is_empty() == notice.is_empty());
        let texts = player.choose("Train").texts();
        for figure in ["5", "755", "1 due", "1 of 20"] {
            assert!(texts.contains(&figure.into()), "{figure}: {texts:?}");
        }
        player.quit();
        assert!(fs::read_to_string(data.path().join("training.jsonl")).unwrap().starts_with(&text));
        assert_eq!(Player::storing_in(data.path()).notices(), "");
    }
}

#[test]
fn a_beginner_who_tops_out_slowly_is_told_of_the_stack() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    player.start(StartGame::new(Mode::Classic).with_seed(5));
    while player.status() == Status::Running {
        player.wait(2000).tap(&[Space]).next().tap(&[Space]).next().tap(&[Space]).next();
    }
    player.wait(1500).tap(&[KeyV]).until("the review is done", |player| player.shows("Your costliest habit"));
    assert!(player.shows("Your costliest habit was covering empty cells"), "{:?}", player.texts());
}

#[test]
fn puzzles_for_a_habit_wait_until_the_first_stage_is_done() {
    let data = TempDir::new().unwrap();
    let record = |key: &str, value: Value| {
        format!("{}\n", json!({ "version": 1, "at": "2026-01-01T09:00:00Z", key: value }))
    };
    let mut text = record("review", json!({ "game": "a", "shapes": 20, "habit": "pausing", "mistakes": [] }));
    write(data.path(), "training.jsonl", &text);
    let mut player = Player::storing_in(data.path());
    assert!(player.frame(0).shows("Slide and drop"));
    player.quit();

    for id in ["slide-and-drop", "turning", "hold", "slide-under", "the-next-shape"] {
        text += &record("lesson", json!({ "id": id, "stars": 1 }));
    }
    write(data.path(), "training.jsonl", &text);
    Player::storing_in(data.path())
        .until("it offers puzzles", |player| player.shows("Weak spot: standing still"));
}
