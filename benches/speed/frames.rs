//! The cost of a frame's systems, and what an hour of play and a thousand restarts leave behind.

use std::time::{Duration, Instant};

use bevy::{
    app::MainScheduleOrder,
    ecs::schedule::ScheduleLabel,
    prelude::{KeyCode::*, *},
};
use divan::Bencher;
use leafwing_input_manager::prelude::Buttonlike;
use minofall::{Game, GamePlugin, Mode, Rival, StartGame, Status};

const FRAME: Duration = Duration::from_micros(16_667);
const KEYS: [KeyCode; 12] = [
    ArrowLeft, ArrowLeft, ArrowLeft, Space, ArrowUp, Space, KeyC, ArrowRight, ArrowRight, ArrowRight, Space,
    KeyZ,
];

/// Taps a key every sixth frame, and starts again when the game is over.
fn play_frame(app: &mut App, frame: usize) {
    let is_over = app.world().resource::<Game>().status() == Status::Over;
    if frame.is_multiple_of(6) {
        let key = if is_over { KeyR } else { KEYS[frame / 6 % KEYS.len()] };
        key.press(app.world_mut());
        key.release(app.world_mut());
    }
    app.update();
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct TimedUpdate;

#[derive(Resource, Default)]
struct UpdateTimes(Vec<Duration>);

fn started(plugin: GamePlugin, request: StartGame) -> App {
    let mut app = plugin.headless_app(FRAME);
    app.world_mut().write_message(request);
    app.update();
    app
}

/// A whole headless frame against the strongest bot. It also prints the time of `Update`, which holds the game's systems.
#[divan::bench(sample_count = 1800, sample_size = 1)]
fn frame_of_a_busy_match(bencher: Bencher) {
    let mut request = StartGame::new(Mode::Versus).with_seed(1);
    request.rival = Some(Rival::Bot(8));
    let mut app = started(default(), request);
    let mut frames = 0..;
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.labels.retain(|&label| label != Update.intern());
    order.insert_before(PostUpdate, TimedUpdate);
    app.init_resource::<UpdateTimes>().add_systems(TimedUpdate, |world: &mut World| {
        let start = Instant::now();
        world.run_schedule(Update);
        world.resource_mut::<UpdateTimes>().0.push(start.elapsed());
    });
    // The bot thinks in real time, so the frames keep to it.
    bencher
        .with_inputs(|| std::thread::sleep(FRAME / 2))
        .bench_local_values(|()| play_frame(&mut app, frames.next().unwrap()));
    let mut times = std::mem::take(&mut app.world_mut().resource_mut::<UpdateTimes>().0);
    times.sort();
    eprintln!(
        "Update: median {:.0?}, 99th percentile {:.0?}",
        times[times.len() / 2],
        times[times.len() * 99 / 100]
    );
}

fn resident_mebibytes() -> f64 {
    let pages = std::fs::read_to_string("/proc/self/statm")
        .ok()
        .and_then(|text| text.split(' ').nth(1)?.parse::<f64>().ok());
    pages.map_or(f64::NAN, |pages| pages / 256.0)
}

/// Prints its own figures, because they are sizes rather than times.
#[divan::bench(sample_count = 1, sample_size = 1)]
fn an_hour_and_a_thousand_restarts() {
    let data = tempfile::TempDir::new().unwrap();
    let start = Instant::now();
    let mut app = started(GamePlugin::default().with_data_dir(data.path()), StartGame::new(Mode::Endless));
    for restart in 1..=1000 {
        for frame in 0..216 {
            play_frame(&mut app, frame);
        }
        if restart % 200 == 0 {
            let entities = app.world().entities().count_spawned();
            eprintln!(
                "{restart} games, {:.0?}: {entities} entities, {:.1} MiB",
                start.elapsed(),
                resident_mebibytes()
            );
        }
        KeyR.press(app.world_mut());
        KeyR.release(app.world_mut());
    }
}
