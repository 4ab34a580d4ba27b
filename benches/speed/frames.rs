//! The cost of a frame's systems, and what an hour of play and a thousand restarts leave behind.

use std::time::{Duration, Instant};

use bevy::prelude::{KeyCode::*, *};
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

fn started(plugin: GamePlugin, request: StartGame) -> App {
    let mut app = plugin.headless_app(FRAME);
    app.world_mut().write_message(request);
    app.update();
    app
}

/// Every system of a headless frame, the engine's own included, against the strongest bot.
#[divan::bench(sample_count = 1800, sample_size = 1)]
fn frame_of_a_busy_match(bencher: Bencher) {
    let mut request = StartGame::new(Mode::Versus).with_seed(1);
    request.rival = Some(Rival::Bot(8));
    let (mut app, mut frames) = (started(default(), request), 0..);
    // The bot thinks in real time, so the frames keep to it.
    bencher
        .with_inputs(|| std::thread::sleep(FRAME / 2))
        .bench_local_values(|()| play_frame(&mut app, frames.next().unwrap()));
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
    let (data, start) = (tempfile::TempDir::new().unwrap(), Instant::now());
    let mut app = started(GamePlugin::default().with_data_dir(data.path()), StartGame::new(Mode::Endless));
    for restart in 1..=1000 {
        (0..216).for_each(|frame| play_frame(&mut app, frame));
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
