//! Settings apply at once, last, and survive a damaged file.

use std::fs;

use bevy::prelude::{KeyCode::*, *};
use minofall::{BlockSprite, GamePlugin, Mode, Screen, Settings, StartGame, rules::Handling};
use tempfile::TempDir;

use crate::{
    binary::run,
    sprites::drawn,
    support::{Player, write},
};

const FILE: &str = "settings.toml";

fn started_with(text: impl AsRef<[u8]>) -> (TempDir, Player) {
    let data = TempDir::new().unwrap();
    write(data.path(), FILE, text);
    let player = Player::storing_in(data.path());
    (data, player)
}

fn read(data: &TempDir, file: &str) -> String {
    fs::read_to_string(data.path().join(file)).unwrap()
}

#[test]
fn the_first_run_writes_a_commented_file_that_reads_back_as_the_defaults() {
    let data = TempDir::new().unwrap();
    drop(Player::storing_in(data.path()));
    assert!(read(&data, FILE).contains("before it repeats.\ndas_ms = 167\n"));
    let player = Player::storing_in(data.path());
    assert_eq!((player.get::<Settings>(), player.notices().as_str()), (&Settings::default(), ""));
}

#[test]
fn a_version_1_file_opens_whole() {
    let (_data, mut player) = started_with(fs::read("tests/data/formats/settings-1.toml").unwrap());
    let settings = player.get::<Settings>().clone();
    let Handling { das_ms, arr_ms, soft_drop_factor, das_cut_ms, drop_guard_ms, .. } = settings.handling;
    assert_eq!([das_ms, arr_ms, soft_drop_factor, das_cut_ms, drop_guard_ms], [110, 0, 0, 17, 50]);
    assert_eq!([settings.dead_zone, settings.music_volume, settings.effects_volume], [30, 0, 65]);
    assert_eq!(
        [settings.ghost, settings.patterns, settings.reduce_motion, settings.full_screen, settings.vsync],
        [false, true, true, true, false]
    );
    player.start(StartGame::new(Mode::Practice));
    assert_eq!((player.tap(&[KeyJ]).count("ShapeMoved"), player.notices().as_str()), (1, ""));
}

#[test]
fn the_settings_command_prints_what_is_in_use_and_what_is_wrong() {
    let data = TempDir::new().unwrap();
    write(data.path(), FILE, "[handling]\narr_ms = 7\ndas_ms = -1\n");
    let ran = run(&["settings", "--data-dir", data.path().to_str().unwrap()], "");
    assert!(ran.output.contains("arr_ms = 7\n") && ran.output.contains("das_ms = 167\n"));
    assert!(
        ran.status == Some(1)
            && ran.errors.contains("line 3: `das_ms` must be a whole number from 0 to 1000")
    );
}

#[test]
fn a_change_applies_to_the_game_in_progress_and_keeps_the_players_comments() {
    let (data, mut player) = started_with("\u{feff}# Mine\r\n[Handling]\r\nDAS_MS = 100 # quick\r\n");
    player.start(StartGame::new(Mode::Marathon));
    player
        .tap(&[Escape])
        .choose("Settings")
        .tap(&[ArrowDown, ArrowLeft, ArrowLeft, ArrowDown, ArrowRight, Escape, Escape])
        .wait(5);
    assert_eq!((player.get::<Handling>().das_ms, player.get::<Handling>().arr_ms), (98, 34));
    drop(player);
    assert_eq!(read(&data, FILE), "# Mine\n[Handling]\nDAS_MS = 98 # quick\narr_ms = 34\n");
}

#[test]
fn muting_stops_the_music_at_once_and_after_a_restart() {
    let (data, mut player) = started_with("music_volume = 5\neffects_volume = 0\n");
    assert_eq!(player.entities::<AudioPlayer>(), 1);
    assert_eq!(player.choose("Settings").tap(&[Tab, Tab, ArrowLeft]).entities::<AudioPlayer>(), 0);
    drop(player);
    assert_eq!(Player::storing_in(data.path()).wait(100).entities::<AudioPlayer>(), 0);
}

#[test]
fn a_key_is_added_a_clash_is_shown_and_a_reset_undoes_it() {
    let (data, mut player) = started_with("version = 1");
    player.choose("Settings").tap(&[Tab; 4]).choose("Left").tap(&[KeyZ]);
    assert!(player.shows("Z is also Turn anticlockwise") && player.shows("Z is also Left"));
    assert!(!player.choose("Reset this page").shows("is also"));
    player.choose("Hard drop").tap(&[Enter]).choose("Hard drop").tap(&[KeyQ, Delete]);
    assert!(player.choose("Hard drop").shows("Cancel"));
    assert!(!player.tap(&[Escape]).shows("is also"), "Esc gives up the wait, and is not bound");
    player.choose("Hard drop").tap(&[Space, Delete]);
    assert_eq!(player.notices(), "Hard drop needs a button. Add another first.");
    drop(player);

    let mut player = Player::storing_in(data.path());
    player.start(StartGame::new(Mode::Practice));
    assert!(player.shows("Enter"), "the bar names the new key");
    assert_eq!(player.tap(&[Space]).count("ShapeDropped"), 0);
    assert_eq!(player.tap(&[Enter]).count("ShapeDropped"), 1);
}

#[test]
fn one_bad_value_costs_only_that_value() {
    for bad in [
        "das_ms = -4",
        "das_ms = fast",
        "das_ms = 1.5",
        "das_ms = true",
        "dass_ms = 100",
        "ghost = false",
        "das_ms = 70000",
    ] {
        let (_data, player) = started_with(format!("[handling]\n{bad}\narr_ms = 7\n"));
        let handling = player.get::<Settings>().handling;
        assert_eq!((handling.das_ms, handling.arr_ms), (167, 7), "{bad}");
        assert!(player.notices().contains("settings.toml, line 2: "), "{bad}: {}", player.notices());
    }
}

#[test]
fn a_damaged_file_or_empty_bindings_give_the_defaults_a_notice_and_keep_the_file() {
    for damaged in ["[keys]\nleft = [\"Le", "", "\0\0\0\0", "[keys]\nleft = []\nhold = []\n"] {
        let (data, mut player) = started_with(damaged);
        assert_eq!(player.get::<Settings>(), &Settings::default());
        assert!(player.shows("kept as settings.toml.kept-1"), "{}", player.notices());
        drop(player);
        assert_eq!(read(&data, "settings.toml.kept-1"), damaged);
    }
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_notice_and_play_goes_on() {
    let data = TempDir::new().unwrap();
    write(data.path(), "file", "");
    let mut player = Player::storing_in(&data.path().join("file/below"));
    player.until("it says so", |player| player.shows("Could not save")).start(StartGame::new(Mode::Classic));
    assert_eq!(player.tap(&[Space]).count("ShapeLanded"), 1);
}

#[test]
fn the_first_launch_offers_a_handling_which_one_key_skips() {
    let launch =
        |data: &TempDir| Player::at_menu(GamePlugin::default().with_data_dir(data.path()).with_welcome());
    let [skipped, chosen] = [(); 2].map(|()| TempDir::new().unwrap());
    let mut player = launch(&skipped);
    assert!(player.shows("Pick your feel") && player.shows("167 ms · 10.0 frames"));
    assert_eq!(player.tap(&[Escape]).screen(), Screen::Menu);
    player.quit();
    assert_eq!(launch(&skipped).screen(), Screen::Menu);

    let mut player = launch(&chosen);
    assert!(player.focus("Preset").tap(&[ArrowRight]).shows("Fast") && player.shows("100 ms · 6.0 frames"));
    assert_eq!(player.choose("Done").screen(), Screen::Menu);
    player.quit();
    let Handling { das_ms, arr_ms, soft_drop_factor, .. } = launch(&chosen).get::<Settings>().handling;
    assert_eq!([das_ms, arr_ms, soft_drop_factor], [100, 0, 0]);
}

#[test]
fn the_first_launch_leads_a_newcomer_to_the_first_lesson() {
    let data = TempDir::new().unwrap();
    let mut player = Player::at_menu(GamePlugin::default().with_data_dir(data.path()).with_welcome());
    player.choose("New here? Learn to play").until("it is open", |player| player.shows("Your turn"));
    assert!(player.shows("lesson 1 of"), "{:?}", player.texts());
}

#[test]
fn the_board_beside_the_handling_shows_each_preset() {
    let leftmost_after = |steps: &[KeyCode]| {
        let mut player = Player::at_menu(default());
        player.choose("Settings").tap(steps);
        for _ in 0..40 {
            player.frame(10);
        }
        drawn(&mut player, BlockSprite::falling_at)[0].x
    };
    assert_eq!([&[][..], &[ArrowLeft], &[ArrowRight]].map(leftmost_after), [3, 2, 0]);
}

#[test]
fn an_instant_soft_drop_is_one_step_beyond_the_fastest() {
    let mut player = Player::at_menu(default());
    player.choose("Settings").focus("Soft drop speed");
    let mut factor_after = |keys: &[KeyCode]| player.tap(keys).get::<Settings>().handling.soft_drop_factor;
    assert_eq!(factor_after(&[ArrowRight; 30]), 0);
    assert_eq!(factor_after(&[ArrowLeft]), 40);
    assert_eq!(factor_after(&[ArrowLeft; 50]), 1);
}
