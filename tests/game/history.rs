//! Continuing, records, and a history that survives damage and company.

use std::fs;

use bevy::prelude::{KeyCode::*, *};
use minofall::{Game, Mode, Screen, StartGame, Status};
use tempfile::TempDir;

use crate::{
    binary::run,
    replays::replays_in,
    support::{Player, write},
};

pub fn top_out(player: &mut Player, mode: Mode, first_keys: &[KeyCode]) -> u64 {
    player.start(StartGame::new(mode).with_seed(5));
    player.tap(first_keys);
    while player.status() == Status::Running {
        player.tap(&[Space]).next();
    }
    player.snapshot().score.0
}

pub fn continued(data: &TempDir) -> Player {
    let mut player = Player::storing_in(data.path());
    player.until("the menu offers the game", |player| player.shows("Continue")).tap(&[Enter]);
    player.until("the game is open", |player| player.screen() == Screen::Play);
    player
}

fn samples() -> TempDir {
    let data = TempDir::new().unwrap();
    write(data.path(), "history.jsonl", fs::read("tests/data/formats/history-1.jsonl").unwrap());
    write(data.path(), "replays/classic-1.replay", fs::read("tests/data/formats/classic-1.replay").unwrap());
    data
}

#[test]
fn a_game_that_was_quit_goes_on_paused_in_the_same_file_even_if_that_is_cut_off() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    player.start(StartGame::new(Mode::Marathon));
    let left = player.tap(&[Space, KeyC, ArrowLeft, Space]).press(ArrowRight).wait(50).snapshot();
    player.quit();
    let file = replays_in(data.path()).remove(0);
    fs::write(&file, fs::read_to_string(&file).unwrap() + "[99999,0,{\"pre").unwrap();

    let mut player = continued(&data);
    assert_eq!((player.status(), player.snapshot()), (Status::Paused, left));
    let column = player.corner().0;
    assert_eq!(player.tap(&[Escape]).wait(500).corner().0, column, "the key that was held is let go");
    player.tap(&[Space, KeyR]);
    drop(player);
    let ran = run(&["verify", file.to_str().unwrap()], "");
    assert_eq!((ran.status, ran.errors.as_str(), ran.json()[0]["shapes"].as_u64()), (Some(0), "", Some(3)));
}

#[test]
fn undo_and_redo_reach_back_past_a_quit() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    player.start(StartGame::new(Mode::Practice).with_seed(1));
    let mut steps = vec![player.snapshot().position()];
    // A shape that was undone and played over is no step.
    player.tap(&[ArrowLeft, Space, Backspace]);
    for key in [KeyC, ArrowUp, ArrowRight] {
        steps.push(player.tap(&[key, Space]).snapshot().position());
    }
    player.tap(&[Backspace]);
    player.quit();

    let mut player = continued(&data);
    player.tap(&[Escape]);
    for (key, step) in [(KeyY, 3), (Backspace, 2), (Backspace, 1), (Backspace, 0), (Backspace, 0), (KeyY, 1)]
    {
        assert_eq!(player.tap(&[key]).snapshot().position(), steps[step]);
    }
}

#[test]
fn a_crash_loses_at_most_the_falling_shape() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    player.start(StartGame::new(Mode::Classic));
    let board = player.tap(&[Space]).wait(16_000).tap(&[ArrowLeft]).board();
    assert_eq!(player.count("ShapeLanded"), 2);
    drop(player);
    assert_eq!(continued(&data).board(), board);
}

#[test]
fn a_game_left_for_the_menu_goes_on_even_with_nowhere_to_save_it() {
    let mut player = Player::playing(Mode::Marathon, "");
    let left = player.tap(&[Space, Escape]).snapshot();
    player.choose("Main menu").choose("Continue");
    assert_eq!((player.screen(), player.status(), player.snapshot()), (Screen::Play, Status::Paused, left));
}

#[test]
fn a_painted_board_is_offered_again_though_no_shape_has_landed() {
    let mut player = Player::playing(Mode::Practice, "T");
    player.point_at(Vec2::new(640.0, 640.0)).mouse(MouseButton::Left, true).frame(0);
    let board = player.mouse(MouseButton::Left, false).frame(0).board();
    assert_eq!(board.len(), 1);
    assert_eq!(player.tap(&[Escape]).choose("Main menu").choose("Continue").board(), board);
}

#[test]
fn an_earlier_unfinished_game_goes_on_from_the_list() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    player.start(StartGame::new(Mode::Dig));
    let board = player.tap(&[Space, Escape]).choose("Main menu").board();
    player.start(StartGame::new(Mode::Practice));
    player.tap(&[Space, Escape]).choose("Main menu").choose("Replays");
    player.until("both are listed", |player| player.shows("1 to 2 of 2"));
    // The list goes by file times, which can be equal, so the tabs pick the game out.
    player.until("Dig's tab is open", |player| {
        player.tap(&[Tab]).texts().iter().filter(|text| *text == "DIG").count() == 2
            && player.shows("1 to 1 of 1")
    });
    player.until("it can be continued", |player| player.shows("Continue")).tap(&[Space]);
    player.until("the game is open", |player| player.screen() == Screen::Play);
    assert_eq!((player.get::<Game>().setup().mode, player.board()), (Mode::Dig, board));
}

#[test]
fn two_copies_keep_both_histories_and_neither_offers_the_others_game() {
    let data = TempDir::new().unwrap();
    let mut first = Player::storing_in(data.path());
    first.start(StartGame::new(Mode::Sprint));
    first.tap(&[Space]).until("its file is there", |_| !replays_in(data.path()).is_empty());
    let mut second = Player::storing_in(data.path());
    second.choose("Replays").until("it is listed", |player| player.shows("Unfinished"));
    assert!(!second.tap(&[Escape]).shows("Continue"));
    top_out(&mut second, Mode::Classic, &[]);
    top_out(&mut first, Mode::Marathon, &[]);
    drop((first, second));
    let mut modes = Vec::new();
    for line in fs::read_to_string(data.path().join("history.jsonl")).unwrap().lines() {
        modes.push(
            serde_json::from_str::<serde_json::Value>(line).unwrap()["game"]["mode"]
                .as_str()
                .unwrap()
                .to_owned(),
        );
    }
    modes.sort();
    assert_eq!(modes, ["classic", "marathon", "sprint"]);
}

#[test]
fn a_finished_game_is_not_added_to_the_history_while_the_copy_that_played_it_still_may() {
    let data = TempDir::new().unwrap();
    top_out(&mut Player::storing_in(data.path()), Mode::Marathon, &[]);
    let history = data.path().join("history.jsonl");
    fs::remove_file(&history).unwrap();
    let replay = replays_in(data.path()).remove(0);
    let lock = data.path().join("locks").join(replay.file_name().unwrap()).with_added_extension("lock");
    let lock = fs::File::create(lock).unwrap();

    lock.lock().unwrap();
    Player::storing_in(data.path())
        .choose("Replays")
        .until("it is listed", |player| player.shows("1 to 1 of 1"));
    assert!(!history.exists());

    lock.unlock().unwrap();
    Player::storing_in(data.path())
        .choose("Replays")
        .until("it is listed", |player| player.shows("1 to 1 of 1"));
    assert_eq!(fs::read_to_string(&history).unwrap().lines().count(), 1);
}

#[test]
fn a_game_is_offered_as_soon_as_the_copy_that_had_it_is_gone() {
    let data = TempDir::new().unwrap();
    let mut first = Player::storing_in(data.path());
    first.start(StartGame::new(Mode::Classic));
    first.tap(&[Space]).until("its file is there", |_| !replays_in(data.path()).is_empty());
    write(data.path(), "history.jsonl", fs::read("tests/data/formats/history-1.jsonl").unwrap());
    let mut second = Player::storing_in(data.path());
    second.until("the folder has been read", |player| player.shows("Recent"));
    drop(first);
    second.until("it is offered", |player| player.shows("Continue"));
}

#[test]
fn a_result_is_compared_with_the_best() {
    let mut player = Player::at_menu(default());
    let first = top_out(&mut player, Mode::Marathon, &[]);
    assert!(player.shows("Your first record"));
    let second = top_out(
        &mut player,
        Mode::Marathon,
        &[ArrowLeft, ArrowLeft, ArrowLeft, Space, ArrowRight, ArrowRight, ArrowRight],
    );
    assert!(player.shows("New best") && player.shows(&format!("+{}", second - first)));
    top_out(&mut player, Mode::Marathon, &[]);
    assert!(player.shows(&format!("Your best is {second}")));
}

#[test]
fn a_version_1_history_gives_the_records_the_chart_and_sprints_pace() {
    let data = samples();
    let mut player = Player::storing_in(data.path());
    player.focus("Sprint").until("the records are in", |player| player.shows("1:02.481"));
    assert!(player.shows("91%") && player.shows("84%") && player.notices().is_empty());
    player
        .choose("Replays")
        .until("the chart is open", |player| player.tap(&[Tab]).shows("Your last 2 games"));
    assert!(player.tap(&[Escape]).choose("Sprint").next().shows("Best 1:02.48"));
    assert!(player.wait(3500).shows("2.0\u{a0}s behind"));
}

#[test]
fn a_damaged_history_is_reported_once_kept_and_made_whole_from_the_replays() {
    let data = samples();
    let path = data.path().join("history.jsonl");
    let damaged = fs::read_to_string(&path)
        .unwrap()
        .replacen("{", "?", 1)
        .replace("{\"version\":1,\"damage_noted\":0}\n", "")
        + "{\"version\":1,\"ga";
    fs::write(&path, &damaged).unwrap();
    for is_first_run in [true, false] {
        let mut player = Player::storing_in(data.path());
        player.until("the classic game is back", |player| player.shows("Recent"));
        assert_eq!(player.notices().contains("history.jsonl, line 1: "), is_first_run);
    }
    assert!(fs::read_to_string(&path).unwrap().starts_with(&damaged));
}

#[test]
fn a_listed_replay_is_watched_and_a_second_press_deletes_it_but_not_its_record() {
    let data = samples();
    let mut player = Player::storing_in(data.path());
    player.choose("Replays").until("all are listed", |player| player.shows("1 to 3 of 3"));
    player.tap(&[Tab]).until("it is listed", |player| player.shows("1 to 1 of 1"));
    player.tap(&[Enter]).until("the replay is open", |player| player.screen() == Screen::Watch);
    assert!(player.tap(&[Escape, Delete]).shows("Press again"));
    assert_eq!(replays_in(data.path()).len(), 1);
    player.tap(&[Delete]).until("it is gone", |player| player.shows("no replay"));
    assert!(replays_in(data.path()).is_empty());
}

#[test]
fn a_replay_that_could_not_be_written_is_whole_once_the_disk_takes_it() {
    let data = TempDir::new().unwrap();
    write(data.path(), "replays", "a file in the folder's place");
    let mut player = Player::storing_in(data.path());
    player.start(StartGame::new(Mode::Marathon));
    player.tap(&[Space, Space]).until("it says so", |player| player.shows("Could not save"));
    fs::remove_file(data.path().join("replays")).unwrap();
    player.tap(&[Space, KeyR]);
    drop(player);
    let ran = run(&["verify", replays_in(data.path())[0].to_str().unwrap()], "");
    assert_eq!((ran.status, ran.json()[0]["shapes"].as_u64()), (Some(0), Some(3)));
}

#[test]
fn deleting_a_modes_only_replay_goes_back_to_the_list_of_all() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    top_out(&mut player, Mode::Marathon, &[]);
    player.start(StartGame::new(Mode::Sprint));
    player.tap(&[Space]);
    player.quit();
    let mut player = Player::storing_in(data.path());
    player.choose("Replays").until("both are listed", |player| player.shows("1 to 2 of 2"));
    assert!(player.click("Sprint").shows("1 to 1 of 1"));
    player.tap(&[Delete, Delete]);
    player.until("the other is listed", |player| !player.shows("Unfinished") && player.shows("1 to 1 of 1"));
}

#[test]
fn a_replay_that_is_still_being_read_does_not_open_over_a_new_game() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    top_out(&mut player, Mode::Marathon, &[]);
    player.until("it is saved", |_| data.path().join("history.jsonl").exists());
    player.wait(1500).press(KeyV).release(KeyV);
    player.start(StartGame::new(Mode::Sprint));
    // Long enough for the replay to have been read.
    for _ in 0..50 {
        std::thread::sleep(std::time::Duration::from_millis(10));
        player.frame(0);
    }
    assert_eq!((player.screen(), player.status()), (Screen::Play, Status::Running));
}

#[test]
fn a_game_that_has_just_ended_is_listed_with_its_replay_before_any_scan() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    top_out(&mut player, Mode::Marathon, &[]);
    player.world().resource_mut::<NextState<Screen>>().set(Screen::Records);
    assert!(player.frame(0).shows("1 to 1 of 1") && !player.shows("no replay"), "{:?}", player.texts());
}
