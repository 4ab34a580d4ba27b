//! Modes are files: adding one, its records, and the built-in goals.

use std::{fs, path::Path};

use bevy::prelude::{KeyCode::*, *};
use minofall::{
    Game, GamePlugin, Mode, StartGame, Status,
    playfield::{Clock, Ending, Input, InputQueue, Phase, Playfield, Setup, Stats},
    rules::{ModeFile, RuleSet},
};
use tempfile::TempDir;

use crate::{
    binary::run,
    modes::clear_two_lines,
    replays::replays_in,
    support::{Player, edited, named, playfield, position, write},
};

const DASH: &str = "name = 'Dash'\ngoal = { ms = 1000 }";

fn in_folder(folder: &TempDir) -> Player {
    Player::at_menu(
        GamePlugin::default().with_assets(folder.path()).with_data_dir(folder.path().join("data")),
    )
}

fn play_out(player: &mut Player) -> &mut Player {
    player.next().tap(&[Space]);
    while player.status() == Status::Running {
        // The shapes are spread out, so that gravity alone takes minutes to fill the well.
        let key = [ArrowDown, ArrowLeft, ArrowRight][player.get::<Stats>().shapes as usize % 3];
        if key != ArrowDown {
            player.press(key).release(key);
        }
        player.frame(250);
    }
    player.wait(600)
}

#[test]
fn the_manuals_mode_is_added_to_a_running_game_and_played_to_its_end() {
    let manual = fs::read_to_string("docs/modes.md").unwrap();
    let example = manual.split("```").nth(1).unwrap().trim_start_matches("toml\n");
    assert!(example.lines().count() <= 10);

    let folder = TempDir::new().unwrap();
    let mut player = in_folder(&folder);
    write(folder.path(), "modes/Blitz.toml", example);
    player.until("the menu offers it", |player| player.shows("Blitz"));
    assert!(player.focus("Blitz").shows("1 minute"));
    play_out(player.tap(&[Enter]));
    assert_eq!((player.get::<Clock>().ms, *player.get::<Phase>()), (60_000, Phase::Over(Ending::Completed)));
    assert!(player.shows("Time is up") && player.shows("Your first record"), "{:?}", player.texts());
    assert_eq!(player.snapshot().queue.previews(&player.snapshot().rules).count(), 1);
    let score = player.snapshot().score.0;
    player.quit();

    // The replay and the record outlast the file.
    fs::remove_file(folder.path().join("modes/Blitz.toml")).unwrap();
    let ran = run(&["verify", replays_in(&folder.path().join("data"))[0].to_str().unwrap()], "");
    assert_eq!((ran.status, ran.json()[0]["mode"].as_str()), (Some(0), Some("blitz")));
    let mut player = in_folder(&folder);
    player.choose("Replays").until("it is listed", |player| player.shows("Blitz"));
    assert!(player.tap(&[Tab]).shows("BEST") && player.shows(&score.to_string()));
}

#[test]
fn a_mode_that_plays_differently_has_other_records_and_new_words_keep_them() {
    let folder = TempDir::new().unwrap();
    write(folder.path(), "modes/dash.toml", DASH);
    let mut player = in_folder(&folder);
    for (text, is_first) in [
        (DASH.to_owned(), true),
        (DASH.replace("Dash", "Rush"), false),
        (DASH.replace("1000", "1500"), true),
        (DASH.replace("Dash", "Back"), false),
    ] {
        write(folder.path(), "modes/dash.toml", &text);
        let wanted = ModeFile::from_toml(Path::new("dash"), text.as_bytes()).unwrap();
        player.until("it is loaded", |player| {
            player.start(StartGame::named("Dash"));
            player.get::<Game>().setup().mode_file() == wanted
        });
        assert_eq!(play_out(&mut player).shows("Your first record"), is_first, "{text}");
    }
}

#[test]
fn a_built_in_mode_can_be_tuned_by_either_file_and_then_sets_no_record() {
    for (file, from, to) in
        [("modes/ultra.toml", "\"ultra_ms\"", "2000"), ("rules/modern.toml", "120_000", "2000")]
    {
        let folder = TempDir::new().unwrap();
        write(folder.path(), file, edited(file, from, to));
        let mut player = in_folder(&folder);
        player.start(StartGame::new(Mode::Ultra));
        assert!(play_out(&mut player).shows("Tuned rules set no record"));
        assert_eq!(player.get::<Clock>().ms, 2000);
    }
}

#[test]
fn a_mode_has_only_the_tools_that_it_lists() {
    let folder = TempDir::new().unwrap();
    write(
        folder.path(),
        "modes/takeback.toml",
        "TOOLS = [' Undo ']\r\nGoal = { Lines = 2 }\r\nlevels = 'Steady'",
    );
    let mut player = in_folder(&folder);
    player.start(named("takeback", position(&[], &"O ".repeat(9))));
    assert!(player.tap(&[Space, Backspace]).board().is_empty());
    assert!(player.shows("Undo") && !player.shows("Hint") && !player.tap(&[Escape]).shows("Set the queue"));
    clear_two_lines(player.tap(&[Escape]));
    assert_eq!(player.status(), Status::Over);
}

#[test]
fn a_bad_mode_file_is_named_with_its_line_and_cause() {
    for (text, cause) in [
        ("gaol = 3", "unknown key `gaol`"),
        ("goal = { lines = 0 }", "`goal.lines` must be from 1"),
        ("goal = { lines = 'many' }", "unknown choice `many`"),
        ("goal = { lines = -4 }", "expected a whole number"),
        ("goal = { garbage_rows = 5 }", "needs `garbage`"),
        ("ranking = 'time'", "needs a `goal`"),
        ("rules = 'nope'", "there is no such rule file"),
        ("variant_of = 'nope'", "there is no such mode file"),
        ("garbage.every_ms = 1", "must be from 100"),
        ("goal = 40", "expected a goal such as { lines = 40 }"),
        ("goal = { lines = 40, ms = 9 }", "only one key"),
        ("goal = { level = 1200 }\nrules = 'arcade'", "must be from 1 to 999"),
        ("goal = { level = 10 }\nhighest_start = 20", "must be from 21"),
        ("garbage.rows_shown = 25", "must be from 1 to 18"),
        ("garbage.sooner_by_ms = 100", "needs `every_ms`"),
        ("version = 2", "reads version 1"),
    ] {
        let folder = TempDir::new().unwrap();
        write(folder.path(), "modes/mine.toml", format!("name = 'Mine'\n{text}"));
        for command in [["assets", "check"], ["play", "mine"]] {
            let ran = run(&[command[0], command[1], "--assets", folder.path().to_str().unwrap()], "");
            let is_told = ran.errors.contains("mine.toml, line 2: ") && ran.errors.contains(cause);
            assert!(ran.status == Some(1) && is_told, "{}", ran.errors);
        }
    }
}

#[test]
fn the_check_finds_a_misspelt_goal_in_a_description() {
    let folder = TempDir::new().unwrap();
    write(folder.path(), "modes/mine.toml", "name = 'Mine'\ndescription = 'Clear {gaol}.'");
    let ran = run(&["assets", "check", "--assets", folder.path().to_str().unwrap()], "");
    assert!(
        ran.status == Some(1) && ran.errors.contains("mine.toml, line 2: `description`"),
        "{}",
        ran.errors
    );
}

#[test]
#[cfg(target_os = "linux")]
fn play_knows_every_mode_file() {
    let folder = TempDir::new().unwrap();
    write(folder.path(), "modes/Dash.toml.toml", DASH);
    let play =
        |args: &[&str]| run(&[&["play", "--assets", folder.path().to_str().unwrap()], args].concat(), "");
    for args in [
        &["Dash"][..],
        &["sprint-20"],
        &["console", "--level", "0"],
        &["league", "--friend"],
        &["league", "--level", "8"],
    ] {
        assert!(play(args).errors.contains("no display"), "{args:?}");
    }
    let unknown = play(&["dsah"]);
    assert!(unknown.status == Some(2) && unknown.errors.contains("console, dash, dig"), "{}", unknown.errors);
}

#[test]
fn the_menu_offers_each_length_of_a_goal_and_each_has_its_own_record() {
    let mut player = Player::at_menu(default());
    for (row, key, id, shown) in [
        ("Sprint", ArrowLeft, "sprint-20", "20"),
        ("Sprint", ArrowLeft, "sprint-100", "100"),
        ("Dig", ArrowLeft, "dig-10", "10"),
        ("Dig", ArrowLeft, "dig-100", "100"),
        ("Ultra", ArrowRight, "ultra-3", "3:00.00"),
    ] {
        player.focus(row).tap(&[ArrowUp, key, ArrowDown, Enter]);
        assert_eq!(player.get::<Game>().setup().mode_file().id(), id);
        assert!(player.texts().contains(&shown.into()));
        player.tap(&[Escape]).choose("Main menu");
    }
    for (id, ms) in [("ultra", 120_000), ("ultra-3", 180_000)] {
        player.start(StartGame::named(id).with_seed(1));
        assert!(play_out(&mut player).shows("Your first record"), "{id}");
        assert_eq!(player.get::<Clock>().ms, ms);
    }
    player.start(named("sprint-20", position(&[], &"O ".repeat(60))));
    while player.status() == Status::Running {
        clear_two_lines(&mut player);
    }
    assert_eq!(player.get::<Stats>().lines, 20);
}

#[test]
fn survivals_garbage_rises_ever_faster_and_lifts_the_shape_and_the_longest_game_is_best() {
    let mut field = playfield("survival", "modern", position(&[], "O"));
    field.push(Input::Gravity(false));
    for _ in 0..20 {
        field.world_mut().resource_mut::<InputQueue>().tap("soft".parse().unwrap());
    }
    for (ms, rows) in [(3999, 0), (1, 1), (3959, 1), (1, 2)] {
        field.run(ms);
        let game = field.snapshot();
        assert_eq!((game.board.stack_height(), game.falling.unwrap().cells()[0].y), (rows, rows as i8));
    }

    let mut player = Player::at_menu(default());
    player.start(StartGame::named("survival"));
    while player.status() == Status::Running {
        player.tap(&[Space]);
    }
    assert!(player.shows("Your first record"));
    let first_ms = player.get::<Clock>().ms;
    player.start(StartGame::named("survival"));
    assert!(
        play_out(&mut player).shows("New best") && player.shows("Your old best was 0."),
        "{:?}",
        player.texts()
    );
    let lead = player.get::<Clock>().ms - first_ms;
    assert!(player.shows(&format!("+{}.{:03}", lead / 1000, lead % 1000)));
}

#[test]
fn a_long_menu_leads_to_every_card() {
    let folder = TempDir::new().unwrap();
    for number in 10..30 {
        write(folder.path(), &format!("modes/mode-{number}.toml"), "");
    }
    let mut player = in_folder(&folder);
    assert_eq!(player.choose("mode-29").get::<Game>().setup().mode_file().id(), "mode-29");
}

#[test]
fn a_top_out_ends_a_mode_that_has_undo_and_records() {
    let folder = TempDir::new().unwrap();
    write(folder.path(), "modes/takeback.toml", "tools = ['undo']\nlevel = 18");
    let mut player = in_folder(&folder);
    player.start(StartGame::named("takeback"));
    assert_eq!(player.snapshot().level.0, 18);
    assert!(play_out(&mut player).shows("Your first record"));
}

#[test]
fn each_round_of_a_match_earns_its_own_levels() {
    let mode = ModeFile::from_toml(Path::new("duel"), b"goal = { rounds = 3 }\ncountdown = false").unwrap();
    let mut setup = Setup::of_file(&mode, &RuleSet::modern(), 1);
    let mut from = position(&["###....###"], "I");
    from.lines = 57;
    setup.position = Some(from.clone());
    let mut field = Playfield::new(&setup);
    for input in [Input::NextRound, Input::Position(from.into()), Input::Press("drop".parse().unwrap())] {
        field.push(input);
    }
    field.run(5);
    assert_eq!((field.snapshot().stats.lines, field.snapshot().level.0), (58, 1));
}

#[test]
fn version_1_of_a_mode_file_opens_with_the_record_that_was_set_in_it() {
    let data = TempDir::new().unwrap();
    for (file, sample) in
        [("modes/fast-one.toml", "mode-1.toml"), ("history.jsonl", "history-custom-1.jsonl")]
    {
        write(data.path(), file, fs::read(format!("tests/data/formats/{sample}")).unwrap());
    }
    let mut player = Player::storing_in(data.path());
    player.focus("Fast One").until("its record is shown", |player| player.shows("Recent"));
    assert_eq!(player.notices(), "");
}
