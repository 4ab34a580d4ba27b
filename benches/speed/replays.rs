//! Checking and seeking a one-hour replay, and opening the menu over a long history.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::{Arc, LazyLock},
    time::Duration,
};

use bevy::prelude::*;
use divan::Bencher;
use leafwing_input_manager::prelude::Buttonlike;
use minofall::{
    GamePlugin, Mode, StartGame,
    playfield::{Clock, Input, InputQueue, Position},
    replay::{Playback, Replay, Timeline},
    rules::ShapeKind,
};
use tempfile::TempDir;

const HOUR_MS: u32 = 3_600_000;
const FRAME: Duration = Duration::from_millis(50);

/// Plays O shapes side by side for an hour, two a second, holding a direction for the far ones.
fn record_an_hour(data: &Path) -> PathBuf {
    let mut app = GamePlugin::default().with_data_dir(data).headless_app(FRAME);
    let mut request = StartGame::new(Mode::Practice);
    let mut position = Position::default();
    position.queue = vec![ShapeKind::O.into(); 1000];
    request.position = Some(position.clone());
    app.world_mut().write_message(request);
    let hold = |app: &mut App, key: KeyCode, frames: u32| {
        key.press(app.world_mut());
        for _ in 0..frames {
            app.update();
        }
        key.release(app.world_mut());
        app.update();
    };
    hold(&mut app, KeyCode::F1, 2);
    while app.world().resource::<Clock>().ms < HOUR_MS {
        let refill = Input::Position(Box::new(position.clone()));
        app.world_mut().resource_mut::<InputQueue>().push(refill);
        for _ in 0..20 {
            for side in [KeyCode::ArrowLeft, KeyCode::ArrowRight] {
                hold(&mut app, side, 7);
                hold(&mut app, KeyCode::Space, 1);
                for key in [side, side, KeyCode::Space] {
                    hold(&mut app, key, 2);
                }
            }
            hold(&mut app, KeyCode::Space, 11);
        }
    }
    hold(&mut app, KeyCode::KeyR, 1);
    drop(app);
    fs::read_dir(data.join("replays")).unwrap().next().unwrap().unwrap().path()
}

static HOUR: LazyLock<(TempDir, PathBuf)> = LazyLock::new(|| {
    let data = TempDir::new().unwrap();
    let replay = record_an_hour(data.path());
    (data, replay)
});

#[divan::bench(sample_count = 3)]
fn verify_an_hour(bencher: Bencher) {
    let path = &HOUR.1;
    bencher.bench(|| Playback::new(Arc::new(Replay::open(path).unwrap())).finish(|_, _| {}));
}

/// Each seek is to the tick before a keyframe, which is the furthest from one.
#[divan::bench(sample_count = 200)]
fn seek_in_an_hour(bencher: Bencher) {
    let replay = Arc::new(Replay::open(&HOUR.1).unwrap());
    let mut playback = Playback::new(replay.clone());
    let mut timeline = Timeline::new(replay.clone());
    while timeline.built_to() < replay.ticks() {
        std::thread::sleep(FRAME);
    }
    let mut tick = 1999;
    bencher.bench_local(|| {
        tick = (tick + 1_234_000) % HOUR_MS;
        timeline.seek(&mut playback, tick);
    });
}

/// From nothing to a menu that shows the best time, which needs the whole history.
#[divan::bench(args = [10, 10_000], sample_count = 10)]
fn menu_with_its_records(bencher: Bencher, games: usize) {
    let data = history_of(games);
    bencher.bench_local(|| {
        let mut app = GamePlugin::default().with_data_dir(data.path()).headless_app(FRAME);
        while !app.world_mut().query::<&Text>().iter(app.world()).any(|text| text.0.starts_with("Best ")) {
            app.update();
        }
        app
    });
}

/// From nothing to the menu's first frame.
#[divan::bench(args = [10, 10_000], sample_count = 10)]
fn menu_opens(bencher: Bencher, games: usize) {
    let data = history_of(games);
    // The sample before has left a thread reading the history, which would take a core from this one.
    bencher
        .with_inputs(|| std::thread::sleep(4 * FRAME))
        .bench_local_values(|()| GamePlugin::default().with_data_dir(data.path()).headless_app(FRAME));
}

fn history_of(games: usize) -> TempDir {
    let data = TempDir::new().unwrap();
    let sample = fs::read_to_string("tests/data/formats/history-1.jsonl").unwrap();
    let line = sample.lines().next().unwrap();
    fs::create_dir(data.path().join("replays")).unwrap();
    let mut history = String::new();
    for game in 0..games {
        history += &(line.replace("classic-1.replay", &format!("{game}.replay")) + "\n");
        fs::write(data.path().join(format!("replays/{game}.replay")), "").unwrap();
    }
    fs::write(data.path().join("history.jsonl"), history).unwrap();
    data
}
