//! Recording, verifying, seeking and watching, also of files that are damaged or hostile.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{
    prelude::{KeyCode::*, *},
    ui_widgets::{Slider, ValueChange},
};
use minofall::{
    BlockSprite, Game, GamePlugin, Mode, Screen, StartGame,
    playfield::{InputQueue, Snapshot},
    replay::{Playback, Replay, Timeline},
};
use proptest::prelude::*;
use serde_json::Value;
use tempfile::TempDir;

use crate::{
    binary::run,
    properties::{Script, mode_and_rule_names, scripts, setups},
    sprites::drawn,
    support::{Player, edited, eventually, position, request, seeded, write},
};

pub const SAMPLE: &str = "tests/data/formats/marathon-1.replay";

pub fn replays_in(data: &Path) -> Vec<PathBuf> {
    let mut files: Vec<_> =
        fs::read_dir(data.join("replays")).into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    // A file that is being written has a hidden name until it is whole.
    files.retain(|file| !file.file_name().unwrap().to_string_lossy().starts_with('.'));
    files.sort();
    files
}

/// Lands a shape in the real app, plays a script, and quits. Gives the replay, and the game as it was left.
fn record(start: StartGame, script: Script) -> (Arc<Replay>, Snapshot) {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    player.start(start);
    player.tap(&[Space]).press(ArrowDown);
    while player.snapshot().stats.shapes == 0 && !player.snapshot().phase.is_over() {
        player.frame(100);
    }
    player.release(ArrowDown).frame(10);
    for (input, ticks) in script {
        if !player.snapshot().phase.is_over() {
            player.world().resource_mut::<InputQueue>().push(input);
            player.wait(ticks);
        }
    }
    let left = player.snapshot();
    player.quit();
    (Arc::new(Replay::open(&replays_in(data.path())[0]).unwrap()), left)
}

fn starts() -> impl Strategy<Value = StartGame> {
    let names =
        mode_and_rule_names().prop_filter("a solo mode", |(mode, _)| mode != "versus" && mode != "league");
    (names, setups()).prop_map(|((mode, rules), setup)| {
        let mut start = StartGame::named(&mode).with_seed(setup.seed);
        start.rule_file = rules;
        (start.level, start.position) = (setup.level, setup.position);
        start
    })
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn a_recorded_game_plays_back_and_seeking_equals_playing(start in starts(), script in scripts(), shares in [0.0..1.0, 0.0..1.0, 0.0..1.0f64]) {
        let (replay, left) = record(start, script);
        let (mut sought, mut timeline) = (Playback::new(replay.clone()), Timeline::new(replay.clone()));
        sought.finish(|_, _| {});
        prop_assert_eq!(&sought.snapshots()[0], &left);
        eventually("the keyframes are built", || timeline.built_to() == replay.ticks());
        for tick in shares.map(|share| (share * f64::from(replay.ticks())) as u32) {
            let mut played = Playback::new(replay.clone());
            played.play_to(tick);
            timeline.seek(&mut sought, tick);
            prop_assert_eq!(sought.snapshots(), played.snapshots());
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_replay_with_any_number_changed_plays_or_is_refused(
        in_header: bool,
        which: prop::sample::Index,
        number in prop::sample::select(&["0", "1", "9", "60", "127", "255", "3000", "65535", "4294967295"]),
        slice in 50..900u32,
    ) {
        let text = fs::read_to_string(SAMPLE).unwrap();
        let header_end = text.find('\n').unwrap();
        let digits = text.match_indices(char::is_numeric).map(|(at, _)| at);
        let digits: Vec<_> = digits.filter(|&at| (at < header_end) == in_header).collect();
        let at = *which.get(&digits);
        let changed = format!("{}{number}{}", &text[..at], text[at..].trim_start_matches(char::is_numeric));
        let lines_before = text[..at].matches('\n').count();

        let replay = match Replay::parse(Path::new("changed"), changed.as_bytes()) {
            Ok(replay) => Arc::new(replay),
            Err(error) => {
                let place = format!("changed, line {}: ", lines_before + 1);
                prop_assert!(error.to_string().starts_with(&place), "{error} is not at {place}");
                return Ok(());
            }
        };
        prop_assert_eq!(replay.ticks(), stated_ticks(changed.lines()));

        let mut whole = Playback::new(replay.clone());
        let whole_journal = whole.play_to(u32::MAX).remove(0);
        prop_assert_eq!(whole.snapshots()[0].clock.tick, replay.ticks());

        let mut sliced = Playback::new(replay.clone());
        let mut sliced_journal = Vec::new();
        while !sliced.is_at_end() {
            // Once the game is over, there is no shape to watch.
            let is_over = sliced.snapshots()[0].phase.is_over();
            let next = if is_over { u32::MAX } else { sliced.tick() + slice };
            sliced_journal.append(&mut sliced.play_to(next)[0]);
            let game = sliced.snapshots().remove(0);
            prop_assert!(game.falling.is_none_or(|shape| game.board.fits(&shape)));
        }
        prop_assert_eq!(sliced_journal, whole_journal);
        prop_assert_eq!(sliced.snapshots(), whole.snapshots());

        if !in_header {
            let shared = stated_ticks(text.lines().take(lines_before));
            let mut original = Playback::new(Arc::new(Replay::open(Path::new(SAMPLE)).unwrap()));
            let mut copy = Playback::new(replay);
            // The changed line may have moved its input to an earlier tick.
            let before = shared.saturating_sub(1);
            let earliest = changed.lines().nth(lines_before).and_then(input_of).map_or(before, |(tick, _)| {
                before.min(tick.saturating_sub(1) as u32)
            });
            prop_assert_eq!(copy.play_to(earliest), original.play_to(earliest));
            prop_assert_eq!(copy.snapshots(), original.snapshots());
        }
    }
}

/// The tick and the side of an input's line.
fn input_of(line: &str) -> Option<(u64, u64)> {
    let line: Value = serde_json::from_str(line).ok()?;
    Some((line[0].as_u64()?, line[1].as_u64()?))
}

/// The last tick that the lines of a solo replay state, before any line that is damaged or out of order.
fn stated_ticks<'a>(lines: impl Iterator<Item = &'a str>) -> u32 {
    let mut last_input = 0;
    let mut reached = 0;
    for line in lines.skip(1) {
        let Ok(note) = serde_json::from_str::<Value>(line) else { break };
        match input_of(line) {
            Some((tick, 0)) if tick > last_input && tick <= u32::MAX.into() => last_input = tick,
            Some(_) => break,
            None => match note["reached"].as_u64() {
                Some(tick) if tick <= u32::MAX.into() => reached = reached.max(tick),
                _ => break,
            },
        }
    }
    reached.max(last_input) as u32
}

#[test]
fn a_replay_cut_at_any_byte_opens_up_to_there_or_is_refused() {
    let bytes = fs::read(SAMPLE).unwrap();
    let (header, mut reached) = (bytes.iter().position(|&byte| byte == b'\n').unwrap(), 0);
    for length in 0..=bytes.len() {
        let replay = Replay::parse(Path::new("cut"), &bytes[..length]);
        assert_eq!(replay.is_ok(), length >= header, "at byte {length}");
        let ticks = replay.map_or(0, |replay| replay.ticks());
        assert!(ticks >= std::mem::replace(&mut reached, ticks));
    }
}

#[test]
fn every_sample_of_a_released_format_verifies() {
    let samples = fs::read_dir("tests/data/formats").unwrap().map(|entry| entry.unwrap().path());
    let samples: Vec<_> = samples.filter(|path| path.extension().unwrap() == "replay").collect();
    assert!(samples.len() >= 4);
    for sample in samples {
        let ran = run(&["verify", sample.to_str().unwrap()], "");
        assert_eq!(
            (ran.status, ran.errors.as_str(), ran.json()[0]["finished"].as_bool()),
            (Some(0), "", Some(true))
        );
    }
}

#[test]
fn verify_says_what_is_wrong_and_leaves_the_file_alone() {
    let (folder, good) = (TempDir::new().unwrap(), fs::read_to_string(SAMPLE).unwrap());
    let header = good.lines().next().unwrap();
    let path = folder.path().join("game.replay");
    for (text, status, message) in [
        (format!("\u{feff}{}", good.replace('\n', "\r\n")), 0, ""),
        (good[..good.len() - 30].to_owned(), 0, "the file is cut off"),
        (good.replace("\"score\":", "\"score\":9"), 1, "it states `score` as 9"),
        (
            good.replacen("\"version\":1", "\"version\":2", 1),
            1,
            "line 1: the replay is of version 2, from a newer Minofall",
        ),
        (good.replacen("1000000", "0", 1), 1, "step time of zero"),
        (good.replacen("\n[", "\n[[", 1), 1, "line 2: "),
        (
            format!("{header}\n[9,0,{{\"press\":\"cw\"}}]\n[9,0,{{\"press\":\"cw\"}}]\n"),
            1,
            "line 3: the input is not later",
        ),
        (format!("{header}\n{{\"reached\":4000000000}}\n"), 1, "longer than the limit of 12 hours"),
        (" ".repeat(65 << 20), 1, "larger than the limit of 64 MiB"),
        ("hello".into(), 1, "not a Minofall replay"),
    ] {
        fs::write(&path, &text).unwrap();
        let ran = run(&["verify", path.to_str().unwrap()], "");
        assert!(ran.status == Some(status) && ran.errors.contains(message), "{message}: {}", ran.errors);
        assert!(fs::read(&path).unwrap() == text.as_bytes());
    }
}

#[test]
fn a_rule_change_is_recorded_at_its_tick_needs_no_asset_and_sets_no_record() {
    let (data, assets) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let mut player =
        Player::at_menu(GamePlugin::default().with_assets(assets.path()).with_data_dir(data.path()));
    player.start(StartGame::new(Mode::Classic).with_seed(3));
    let rules = player.tap(&[Space]).snapshot().rules;
    write(assets.path(), "rules/classic.toml", edited("rules/classic.toml", "600_000", "5_000"));
    let ended =
        player.until("the rules change", |player| player.snapshot().rules != rules).wait(9000).snapshot();
    assert!(player.shows("Tuned rules set no record"));
    drop((player, assets));
    let ran = run(&["verify", replays_in(data.path())[0].to_str().unwrap()], "");
    assert_eq!((ran.status, &ran.json()[0]["board"]), (Some(0), &ended.board.picture().into()));
    assert!(fs::read_to_string(data.path().join("history.jsonl")).unwrap().contains("\"ranked\":false"));
}

#[test]
fn a_start_that_is_abandoned_before_a_shape_lands_leaves_no_file() {
    let data = TempDir::new().unwrap();
    let mut player = Player::storing_in(data.path());
    player.start(request(Mode::Sprint, position(&[], "")));
    assert!(
        !player.tap(&[ArrowLeft, KeyR]).next().tap(&[KeyC, Escape]).choose("Main menu").shows("Continue")
    );
    player.quit();
    assert!(replays_in(data.path()).is_empty() && !data.path().join("history.jsonl").exists());
}

pub fn drop_on_window(player: &mut Player, file: impl Into<PathBuf>) {
    player
        .world()
        .write_message(FileDragAndDrop::DroppedFile { window: Entity::PLACEHOLDER, path_buf: file.into() });
    player.until("the replay is open", |player| player.screen() == Screen::Watch);
}

#[test]
fn a_replay_ends_the_same_after_seeking_about_and_pressing_keys() {
    let mut player = Player::at_menu(default());
    drop_on_window(&mut player, SAMPLE);
    let end = |player: &mut Player| drawn(player.tap(&[ArrowUp; 4]).wait(8000), BlockSprite::landed_at);
    let first = end(&mut player);
    assert!(!first.is_empty() && player.shows("8×"));
    assert_ne!(drawn(player.tap(&[ArrowLeft; 3]), BlockSprite::landed_at), first);
    let world = player.tap(&[KeyX, KeyC, KeyR, ArrowRight]).world();
    let source = world.query_filtered::<Entity, With<Slider>>().single(world).unwrap();
    world.trigger(ValueChange { source, value: 0.0f32, is_final: true });
    assert!(drawn(player.frame(0), BlockSprite::landed_at).is_empty(), "dragged to the start");
    assert_eq!(end(player.tap(&[Space, KeyZ])), first);
}

#[test]
fn play_goes_on_from_a_replay_with_the_same_board_and_shapes() {
    let mut player = Player::at_menu(default());
    drop_on_window(&mut player, SAMPLE);
    player.until("three shapes are down", |player| {
        drawn(player.tap(&[ArrowRight]), BlockSprite::landed_at).len() >= 12
    });
    let shown = |player: &mut Player| {
        [BlockSprite::landed_at, BlockSprite::falling_at].map(|role| drawn(player, role))
    };
    let watched = shown(&mut player);
    assert_eq!(shown(player.tap(&[Enter]).next()), watched);
    assert_eq!((player.screen(), player.get::<Game>().setup().mode), (Screen::Play, Mode::Practice));
}
