//! `minofall lab frames`: the frame rate of play, and of a bare scene to hold it against.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    app::GamePlugin,
    assets::LookPart,
    bot::Skill,
    cli::{failure::Failure, window::run_app},
    play::StartGame,
    playfield::Position,
    rules::Mode,
    storage::{Rival, Settings},
    window,
};

/// Frames are counted from this long after the start.
const WARM_UP: Duration = Duration::from_secs(3);
const COUNTED_TIME: Duration = Duration::from_secs(8);

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Scene {
    /// 200 plain sprites, and nothing of the game
    Bare,
    /// Marathon, on a board that is half full
    Play,
    /// A match against the strongest bot
    Versus,
}

pub(super) fn measure(scene: Scene, look: Option<String>) -> Result<(), Failure> {
    let mut app = match scene {
        Scene::Bare => bare_scene(),
        Scene::Play => {
            let position = Position { board: vec!["IOTSZJL##.".into(); 10], ..default() };
            game_scene(StartGame { position: Some(position), ..StartGame::new(Mode::Marathon) })
        }
        Scene::Versus => {
            game_scene(StartGame { rival: Some(Rival::Bot(Skill::LEVELS)), ..StartGame::new(Mode::Versus) })
        }
    };
    if let Some(mut settings) = app.world_mut().get_resource_mut::<Settings>() {
        settings.look.set(LookPart::Theme, look);
    }
    app.add_systems(Update, count_frames);
    run_app(app)
}

fn game_scene(request: StartGame) -> App {
    let mut app = window::app(GamePlugin::default());
    app.world_mut().write_message(request.with_seed(1));
    app
}

fn bare_scene() -> App {
    let mut app = window::engine();
    for row in 0..20u8 {
        for column in 0..10u8 {
            let place =
                Transform::from_xyz(500.0 + 30.0 * f32::from(column), -60.0 - 30.0 * f32::from(row), 0.0);
            app.world_mut().spawn((Sprite::from_color(Color::WHITE, Vec2::splat(28.0)), place));
        }
    }
    app
}

fn count_frames(time: Res<Time<Real>>, mut frames: Local<u32>, mut exit: MessageWriter<AppExit>) {
    if time.elapsed() > WARM_UP {
        *frames += 1;
    }
    if time.elapsed() > WARM_UP + COUNTED_TIME {
        println!("{:.1} frames a second", *frames as f32 / COUNTED_TIME.as_secs_f32());
        exit.write(AppExit::Success);
    }
}
