//! `minofall lab frames`: the frame rate of play, and of a bare scene to hold it against.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    GamePlugin, Mode, Rival, StartGame,
    bot::Skill,
    cli::{Failure, play::run_app},
    playfield::Position,
    window,
};

/// Frames are counted between these times after the start.
const COUNTED: (Duration, Duration) = (Duration::from_secs(3), Duration::from_secs(11));

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Scene {
    /// 200 plain sprites, and nothing of the game
    Bare,
    /// Marathon, on a board that is half full
    Play,
    /// A match against the strongest bot
    Versus,
}

pub(super) fn measure(scene: Scene) -> Result<(), Failure> {
    let request = match scene {
        Scene::Bare => None,
        Scene::Play => {
            let position = Position { board: vec!["IOTSZJL##.".into(); 10], ..default() };
            Some(StartGame { position: Some(position), ..StartGame::new(Mode::Marathon) })
        }
        Scene::Versus => {
            Some(StartGame { rival: Some(Rival::Bot(Skill::LEVELS)), ..StartGame::new(Mode::Versus) })
        }
    };
    let mut app = if request.is_some() { window::app(GamePlugin::default()) } else { window::engine() };
    match request {
        Some(request) => {
            app.world_mut().write_message(request.with_seed(1));
        }
        None => {
            let place = |index: u8| {
                Transform::from_xyz(
                    500.0 + 30.0 * f32::from(index % 10),
                    -60.0 - 30.0 * f32::from(index / 10),
                    0.0,
                )
            };
            app.world_mut().spawn_batch(
                (0..200).map(|index| (Sprite::from_color(Color::WHITE, Vec2::splat(28.0)), place(index))),
            );
        }
    }
    app.add_systems(Update, count_frames);
    run_app(app)
}

fn count_frames(time: Res<Time<Real>>, mut frames: Local<u32>, mut exit: MessageWriter<AppExit>) {
    *frames += u32::from(time.elapsed() > COUNTED.0);
    if time.elapsed() > COUNTED.1 {
        println!("{:.1} frames a second", *frames as f32 / (COUNTED.1 - COUNTED.0).as_secs_f32());
        exit.write(AppExit::Success);
    }
}
