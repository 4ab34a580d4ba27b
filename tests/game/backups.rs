//! All of a player's data goes out as one file, and comes back in without loss.

use std::{fs, path::Path};

use bevy::prelude::{KeyCode::*, *};
use minofall::{Mode, Screen, Settings, StartGame};
use tempfile::TempDir;

use crate::{
    binary::{Ran, run},
    replays::replays_in,
    screens::play_a_game,
    support::{Player, write},
};

fn in_folder(data: &Path, command: &str, file: &Path) -> Ran {
    run(&["--data-dir", data.to_str().unwrap(), command, file.to_str().unwrap()], "")
}

fn to_general(player: &mut Player) -> &mut Player {
    player.choose("Settings").tap(&[Tab, Tab, Tab])
}

#[test]
fn data_from_another_device_joins_what_is_here_and_its_game_can_be_continued() {
    let [theirs, ours] = [(); 2].map(|()| TempDir::new().unwrap());
    write(theirs.path(), "settings.toml", "das_ms = 77");
    let lesson = r#"{"version":1,"at":"2026-01-01T00:00:00Z","lesson":{"id":"kicks","stars":2}}"#;
    write(theirs.path(), "training.jsonl", lesson);
    let mut player = Player::storing_in(theirs.path());
    play_a_game(&mut player);
    player.start(StartGame::new(Mode::Sprint).with_seed(1));
    let board = player.tap(&[Space, Escape]).board();
    to_general(player.choose("Main menu")).choose("Export all data");
    player.until("it is saved", |player| player.notices().contains("Saved as"));
    player.quit();
    fs::rename(theirs.path().join("downloads"), ours.path().join("downloads")).unwrap();

    let mut player = Player::storing_in(ours.path());
    play_a_game(&mut player);
    to_general(player.choose("Menu")).choose("Import data");
    player.until("it is in", |player| player.notices().contains("New files: 2. New records: 2."));
    assert_eq!(player.get::<Settings>().handling.das_ms, 77);
    player
        .tap(&[Enter])
        .until("nothing is new", |player| player.notices().contains("New files: 0. New records: 0."));
    assert!(player.tap(&[Escape]).choose("Train").texts().contains(&"2".into()));
    player.tap(&[Escape]).until("it is offered", |player| player.shows("Continue"));
    assert!(player.focus("Replays").shows("2 games"));
    player.choose("Continue").until("it is open", |player| player.screen() == Screen::Play);
    assert_eq!(player.board(), board);
    assert!(ours.path().join("settings.toml.kept-1").exists());
}

#[test]
fn the_sample_of_version_1_opens_whole_and_is_exported_as_it_came() {
    let data = TempDir::new().unwrap();
    let sample = Path::new("tests/data/formats/backup-1.minodata");
    assert_eq!(in_folder(data.path(), "import", sample).output, "Imported. New files: 2. New records: 2.\n");
    assert_eq!(run(&["verify", replays_in(data.path())[0].to_str().unwrap()], "").status, Some(0));
    let exported = in_folder(data.path(), "export", &data.path().join("again")).output;
    assert_eq!(fs::read_to_string(exported.trim()).unwrap(), fs::read_to_string(sample).unwrap());
}

#[test]
fn of_two_files_of_one_name_the_longer_game_stays_or_else_both() {
    let data = TempDir::new().unwrap();
    for (name, text) in [("short", "a\n"), ("long", "a\nb\nc\n"), ("other", "x\n")] {
        write(data.path(), &format!("replays/{name}.replay"), text);
    }
    let replays = r#"{"short.replay": "a\nb\n", "long.replay": "a\nb\n", "other.replay": "a\nb\n"}"#;
    write(data.path(), "modes/mine.toml", "a");
    let parts = format!(
        r#""modes": {{"mine.toml": "ab"}}, "replays": {replays}, "history": "{{\"file\":\"other.replay\"}}""#
    );
    write(data.path(), "b.MinoData", format!("\u{feff}{{\"version\": 1,\r\n{parts}}}"));
    in_folder(data.path(), "import", &data.path().join("b.MinoData"));
    let text = |name| fs::read_to_string(data.path().join(format!("replays/{name}.replay"))).unwrap();
    assert_eq!(["short", "long", "other", "other-2"].map(text), ["a\nb\n", "a\nb\nc\n", "x\n", "a\nb\n"]);
    assert_eq!(fs::read_to_string(data.path().join("modes/mine.toml")).unwrap(), "a");
    let history = fs::read_to_string(data.path().join("history.jsonl")).unwrap();
    assert_eq!(history, "{\"file\":\"other-2.replay\"}\n");
}

#[test]
fn a_record_with_a_no_break_space_is_imported_only_once() {
    let data = TempDir::new().unwrap();
    let backup = serde_json::json!({"version": 1, "history": "{\"name\":\"My\u{a0}mode\"}\n"});
    write(data.path(), "b.minodata", backup.to_string());
    for records in [1, 0] {
        let ran = in_folder(data.path(), "import", &data.path().join("b.minodata"));
        assert_eq!(ran.output, format!("Imported. New files: 0. New records: {records}.\n"));
    }
}

#[test]
fn damaged_settings_are_left_out_with_their_cause() {
    let data = TempDir::new().unwrap();
    write(data.path(), "settings.toml", "das_ms = 77");
    write(data.path(), "b.minodata", r#"{"version": 1, "settings": "\ndas_ms ="}"#);
    let ran = in_folder(data.path(), "import", &data.path().join("b.minodata"));
    assert!(ran.output.contains("Its settings were left out: settings.toml, line 2"), "{}", ran.output);
    assert_eq!(fs::read_to_string(data.path().join("settings.toml")).unwrap(), "das_ms = 77");
}

#[test]
fn a_longer_copy_of_the_game_in_hand_is_kept_beside_it() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    player.start(StartGame::new(Mode::Sprint).with_seed(1));
    player.tap(&[Space]).until("it is saved", |_| !replays_in(data.path()).is_empty());
    let replay = replays_in(data.path()).remove(0);
    let longer = fs::read_to_string(&replay).unwrap() + "[9000,0,{\"press\":\"drop\"}]\n";
    let name = replay.file_name().unwrap().to_str().unwrap();
    write(
        data.path(),
        "b.minodata",
        serde_json::json!({"version": 1, "replays": {name: longer}}).to_string(),
    );
    in_folder(data.path(), "import", &data.path().join("b.minodata"));
    player.tap(&[Space]);
    player.quit();
    assert!(replays_in(data.path()).iter().any(|file| fs::read_to_string(file).unwrap() == longer));
}

#[test]
fn a_bad_backup_is_refused_by_name_and_changes_nothing() {
    for (text, cause) in [
        (r#"{"version": 2, "history": "x"}"#, "it is of version 2"),
        (r#"{"version": 1, "history": "x", "modes": {"../settings.toml": ""}}"#, "is not the name of a file"),
        ("{\"version\": 1,\n\"history\": \"x", "line 2"),
    ] {
        let [data, elsewhere] = [(); 2].map(|()| TempDir::new().unwrap());
        write(elsewhere.path(), "bad.minodata", text);
        let ran = in_folder(data.path(), "import", &elsewhere.path().join("bad.minodata"));
        assert!(
            ran.status == Some(1) && ran.errors.contains("bad.minodata") && ran.errors.contains(cause),
            "{}",
            ran.errors
        );
        assert_eq!(fs::read_dir(data.path()).unwrap().count(), 0);
    }
}

#[test]
fn a_replay_is_exported_without_writing_over_an_earlier_download() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    play_a_game(&mut player);
    player.choose("Menu").choose("Replays").until("it is listed", |player| player.shows("1 to 1"));
    player.tap(&[KeyE]).until("it is saved", |player| player.notices().contains("Saved as"));
    player.tap(&[KeyE]).until("it is saved again", |player| player.notices().contains("-2.replay"));
    let replay = &replays_in(data.path())[0];
    let download = data.path().join("downloads").join(replay.file_name().unwrap());
    assert_eq!(fs::read(download).unwrap(), fs::read(replay).unwrap());
}
