//! A result counts only if the player's own play reaches it.

use std::fs;

use bevy::prelude::KeyCode::*;
use minofall::{Mode, Screen, StartGame, Status};
use serde_json::json;
use tempfile::TempDir;

use crate::{
    binary::run,
    history::top_out,
    replays::replays_in,
    support::{Player, position, request},
};

/// A folder whose only replay is a game of this mode, made there, with these lines after its header.
fn forged(mode: Mode, lines: &[String]) -> TempDir {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    player.start(StartGame::new(mode));
    player.tap(&[Space]);
    player.quit();
    let file = replays_in(data.path()).remove(0);
    let text = fs::read_to_string(&file).unwrap();
    fs::write(&file, format!("{}\n{}\n", text.lines().next().unwrap(), lines.join("\n"))).unwrap();
    data
}

fn result(score: u64) -> String {
    let totals = json!({
        "ending": "completed", "score": score, "level": 1, "lines": 0, "shapes": 0, "presses": 0,
        "attack": 0, "ms": 100, "rounds_won": 1, "rounds_lost": 0,
    });
    json!({ "result": totals }).to_string()
}

#[test]
fn a_result_that_play_does_not_reach_fails_to_verify_and_sets_no_record() {
    let rival_out = vec!["[1600,0,\"rival_out\"]".into(), "{\"reached\":1600}".into(), result(0)];
    for (mode, lines, cause) in [
        (Mode::Sprint, rival_out, "says that the rival is out"),
        (Mode::Marathon, vec![result(u64::MAX)], "it states `score` as 18446744073709551615"),
    ] {
        let data = forged(mode, &lines);
        let ran = run(&["verify", replays_in(data.path())[0].to_str().unwrap()], "");
        assert!(ran.status == Some(1) && ran.errors.contains(cause), "{}", ran.errors);
        let mut player = Player::storing_in(data.path());
        player.choose("Replays").until("it is listed", |player| player.shows("1 to 1 of 1"));
        assert!(player.shows("Unreadable"), "{:?}", player.texts());
        player.quit();
        assert!(!data.path().join("history.jsonl").exists());
    }
}

#[test]
fn a_friends_replay_is_watched_and_is_neither_my_record_nor_my_training() {
    let [friends, mine] = [(); 2].map(|()| TempDir::new().unwrap());
    let mut friend = Player::storing_in(friends.path());
    top_out(&mut friend, Mode::Marathon, &[]);
    friend.quit();
    fs::rename(friends.path().join("replays"), mine.path().join("replays")).unwrap();

    let mut player = Player::storing_in(mine.path());
    player.choose("Replays").until("it is listed", |player| player.shows("Not yours"));
    player.tap(&[Enter]).until("it is open", |player| player.screen() == Screen::Watch);
    player.tap(&[Escape, KeyV]).until("the review is done", |player| player.shows("costliest habit"));
    top_out(&mut player, Mode::Marathon, &[]);
    assert!(player.shows("Your first record"));

    let training = mine.path().join("training.jsonl");
    player.wait(1500).tap(&[KeyV]).until("the review is done", |player| player.shows("costliest habit"));
    player.until("it is studied", |_| training.exists()).frame(0);
    player.quit();
    assert_eq!(fs::read_to_string(training).unwrap().lines().count(), 1);
}

#[test]
fn a_key_that_is_held_against_the_wall_for_twelve_hours_verifies() {
    let data =
        forged(Mode::Practice, &["[1,0,{\"press\":\"left\"}]".into(), "{\"reached\":43000000}".into()]);
    let file = replays_in(data.path()).remove(0);
    fs::write(&file, fs::read_to_string(&file).unwrap().replace("\"arr_ms\":33", "\"arr_ms\":0")).unwrap();
    let ran = run(&["verify", file.to_str().unwrap()], "");
    assert_eq!((ran.status, ran.json()[0]["ms"].as_u64()), (Some(0), Some(42_999_999)), "{}", ran.errors);
}

#[test]
fn unranked_games_and_games_given_up_stay_out_of_the_figures() {
    let mut player = Player::at_menu(Default::default());
    top_out(&mut player, Mode::Marathon, &[]);
    let menu = |player: &mut Player| {
        let mut texts =
            player.tap(&[KeyR]).next().tap(&[Escape]).choose("Main menu").focus("Marathon").texts();
        texts.sort();
        texts
    };
    let figures = menu(player.wait(600));
    player.start(request(Mode::Marathon, position(&["#........."], "")));
    while player.status() == Status::Running {
        player.tap(&[Space]).next();
    }
    player.start(StartGame::new(Mode::Marathon));
    assert_eq!(menu(player.wait(2000).tap(&[ArrowLeft, ArrowRight, Space])), figures);
}
