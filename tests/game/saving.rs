//! Nothing of the player's is lost.

use std::fs;

use bevy::prelude::{KeyCode::*, *};
use minofall::{Game, Mode, Screen, Settings, StartGame, Status};
use tempfile::TempDir;

use crate::{
    binary::run,
    history::continued,
    replays::replays_in,
    support::{Player, write},
};

fn playing(start: StartGame) -> (TempDir, Player) {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    player.start(start);
    (data, player)
}

/// The shapes in the folder's only replay, which must be sound.
fn shapes_saved(data: &TempDir) -> u64 {
    let [file] = &replays_in(data.path())[..] else { panic!("{:?}", replays_in(data.path())) };
    let ran = run(&["verify", file.to_str().unwrap()], "");
    assert_eq!((ran.status, ran.errors.as_str()), (Some(0), ""));
    ran.json()[0]["shapes"].as_u64().unwrap()
}

fn paint(player: &mut Player, columns: u8) {
    player.point_at(Vec2::new(509.0, 632.0)).mouse(MouseButton::Left, true).frame(10);
    for column in 1..columns {
        player.point_at(Vec2::new(509.0 + 29.0 * f32::from(column), 632.0)).frame(10);
    }
    player.mouse(MouseButton::Left, false).frame(10);
}

#[test]
fn a_replay_that_is_deleted_during_its_game_is_written_again_whole() {
    let (data, mut player) = playing(StartGame::new(Mode::Marathon));
    player.tap(&[Space]).until("its file is there", |_| !replays_in(data.path()).is_empty());
    fs::remove_dir_all(data.path().join("replays")).ok();
    player.tap(&[Space, Space]);
    player.quit();
    assert_eq!(shapes_saved(&data), 3);
}

#[test]
fn a_game_that_ends_while_nothing_can_be_written_is_saved_later() {
    let data = TempDir::new().unwrap();
    write(data.path(), "replays", "a file in the folder's place");
    let mut player = Player::storing_in(data.path());
    player.start(StartGame::new(Mode::Marathon));
    while player.status() == Status::Running {
        player.tap(&[Space]).next();
    }
    let shapes = player.snapshot().stats.shapes;
    player.wait(600).tap(&[Escape]).until("it says so", |player| player.shows("Could not save"));
    fs::remove_file(data.path().join("replays")).unwrap();
    player.until("it is saved", |player| player.shows("Everything is saved"));
    assert_eq!(shapes_saved(&data), u64::from(shapes));
}

#[test]
fn changing_a_setting_touches_only_its_line() {
    for line in [b"ghost = True".as_slice(), b"ghost: no", b"# caf\xe9"] {
        let file =
            |das: &str| [b"# Mine\n[display]\n", line, b"\n[handling]\ndas_ms = ", das.as_bytes()].concat();
        let data = TempDir::new().unwrap();
        write(data.path(), "settings.toml", file("100 # quick\n"));
        let mut player = Player::storing_in(data.path());
        player.choose("Settings").tap(&[ArrowDown, ArrowLeft, Escape]);
        player.quit();
        let read = |name| fs::read(data.path().join(name)).unwrap_or_default();
        let is_exact = read("settings.toml") == file("99 # quick\n");
        let is_kept = read("settings.toml.kept-1") == file("100 # quick\n");
        assert!(is_exact || (is_kept && !line.is_ascii()), "{}", read("settings.toml").escape_ascii());
    }
}

#[test]
fn a_line_that_is_not_toml_is_named_and_costs_only_itself() {
    for (text, line) in [
        ("[handling]\narr_ms = 7\ndas_ms: 0\n[display]\nghost = false\n", 3),
        ("[display]\nghost = false\n[handling]\narr_ms = 7\ndas_ms = fast", 5),
        ("[keys]\nleft = [\"J\"\n[handling]\narr_ms = 7\n[display]\nghost = false\n", 2),
    ] {
        let data = TempDir::new().unwrap();
        write(data.path(), "settings.toml", text);
        let player = Player::storing_in(data.path());
        let settings = player.get::<Settings>();
        assert_eq!((settings.handling.arr_ms, settings.handling.das_ms, settings.ghost), (7, 167, false));
        assert_eq!(player.notices().matches(", line ").count(), 1, "{}", player.notices());
        assert!(player.notices().contains(&format!("line {line}: ")), "{}", player.notices());
    }
}

#[test]
fn the_binding_after_an_unclosed_list_is_kept() {
    let data = TempDir::new().unwrap();
    write(data.path(), "settings.toml", "[keys]\nleft = [\"J\"\nright = [\"L\"]\n");
    let mut player = Player::storing_in(data.path());
    player.start(StartGame::new(Mode::Practice));
    assert_eq!(player.tap(&[KeyL]).count("ShapeMoved"), 1);
}

#[test]
fn a_game_goes_on_from_a_replay_that_was_saved_as_utf_16() {
    let (data, mut player) = playing(StartGame::new(Mode::Marathon));
    player.tap(&[Space]);
    player.quit();
    let file = replays_in(data.path()).remove(0);
    let text = format!("\u{feff}{}", fs::read_to_string(&file).unwrap());
    fs::write(&file, text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap();
    let mut player = continued(&data);
    player.tap(&[Escape]).wait(200).tap(&[Space]).wait(200).tap(&[Space]);
    player.quit();
    assert_eq!(shapes_saved(&data), 3);
}

#[test]
fn continue_pressed_twice_opens_the_game_once() {
    let (data, mut player) = playing(StartGame::new(Mode::Marathon));
    let board = player.tap(&[Space]).board();
    player.quit();
    let mut player = Player::storing_in(data.path());
    player.until("the menu offers the game", |player| player.shows("Continue"));
    player.press(Enter).release(Enter).press(Enter).release(Enter);
    player.until("the game is open", |player| player.screen() == Screen::Play);
    assert_eq!((player.wait(100).board(), player.notices().as_str()), (board, ""));
}

#[test]
fn a_chosen_seed_is_dealt_again_after_continue_and_restart() {
    let (data, mut player) = playing(StartGame::new(Mode::Marathon).with_seed(77));
    player.tap(&[Space]);
    player.quit();
    assert_eq!(continued(&data).tap(&[KeyR]).get::<Game>().setup().seed, 77);
}

#[test]
fn a_painted_board_outlasts_a_quit_and_its_stroke_is_still_undone_as_one() {
    let (data, mut player) = playing(StartGame::new(Mode::Practice));
    paint(&mut player, 5);
    player.quit();
    let mut player = continued(&data);
    assert_eq!(player.board(), ["#####....."]);
    assert!(player.tap(&[Escape, Backspace]).board().is_empty());
}

#[test]
fn the_menus_level_comes_back_as_it_was_left() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    player.focus("Marathon").tap(&[ArrowUp]).tap(&[ArrowRight; 3]);
    player.quit();
    assert_eq!(Player::storing_in(data.path()).choose("Marathon").get::<Game>().setup().level, 4);
}

#[test]
fn a_replay_that_is_being_played_is_not_locked_against_readers() {
    let (data, mut player) = playing(StartGame::new(Mode::Marathon));
    player.tap(&[Space]).until("its file is there", |_| !replays_in(data.path()).is_empty());
    // On Windows a lock on the file itself would refuse every read.
    assert!(fs::File::open(&replays_in(data.path())[0]).unwrap().try_lock().is_ok());
}

#[test]
fn version_1_of_the_player_and_of_what_was_last_used_open_whole() {
    let data = TempDir::new().unwrap();
    for (file, sample) in [
        ("player.json", "player-1.json"),
        ("last-used.json", "last-used-1.json"),
        ("replays/painted.replay", "painted-1.replay"),
    ] {
        write(data.path(), file, fs::read(format!("tests/data/formats/{sample}")).unwrap());
    }
    let mut player = Player::storing_in(data.path());
    player.until("the replay is taken as the player's own", |_| data.path().join("history.jsonl").exists());
    assert_eq!(player.choose("Marathon").get::<Game>().setup().level, 4);
    assert_eq!(player.notices(), "");
}
