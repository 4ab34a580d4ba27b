//! The game in a browser's page: what its link asks for, and the files that are opened in it.

use std::process::ExitCode;

use bevy::{diagnostic::FrameCount, prelude::*, window::PrimaryWindow};
use clap::{Args, Command, FromArgMatches};

use crate::{
    app::GamePlugin,
    assets::AssetFolder,
    input::Device,
    launch::{Launch, Opening},
    platform::page,
    shell::{Frame, Notices, PlayState, Screen},
    storage::Folders,
    text::say,
    window,
};

/// Starts the game in the page's canvas, and returns at once.
pub fn run() -> ExitCode {
    let mut game = GamePlugin { folders: Folders::usual(), ..default() };
    let opening = read_link(&game.asset_folder());
    game.offers_handling = matches!(opening, Ok(None)) && !page::has_touch_screen();
    let mut app = window::app(game);
    match opening {
        Ok(Some(opening)) => opening.begin_in(app.world_mut()),
        Ok(None) => {}
        Err(cause) => app.world_mut().resource_mut::<Notices>().warn(say!("notice-bad-link", cause = cause)),
    }
    if page::has_touch_screen() {
        app.insert_resource(Device::Touch);
    }
    app.add_systems(Update, pass_on_opened_files.in_set(Frame::Read));
    app.add_systems(Last, name_screen);
    app.run();
    ExitCode::SUCCESS
}

/// A link's values are the arguments of `minofall play`, so `?mode=sprint&seed=7` is `sprint --seed 7`.
fn read_link(folder: &AssetFolder) -> Result<Option<Opening>, String> {
    let mut words = vec!["play".to_owned()];
    for flag in ["seed", "level", "rules", "fumen"] {
        words.extend(page::link_value(flag).map(|value| format!("--{flag}={value}")));
    }
    let for_fumen = page::link_value("fumen").map(|_| "practice".into());
    let Some(mode) = page::link_value("mode").or(for_fumen) else {
        return if words.len() > 1 { Err("it names no mode".into()) } else { Ok(None) };
    };
    words.extend(["--".into(), mode]);
    let launch = Launch::augment_args(Command::new("play"))
        .try_get_matches_from(words)
        .and_then(|matches| Launch::from_arg_matches(&matches))
        .map_err(|error| error.to_string().lines().next().unwrap_or_default().replace("error: ", ""))?;
    launch.check(folder).map(Some).map_err(|bad| bad.to_string())
}

fn pass_on_opened_files(
    window: Single<Entity, With<PrimaryWindow>>,
    mut drops: MessageWriter<FileDragAndDrop>,
) {
    for path in page::take_opened_files() {
        drops.write(FileDragAndDrop::DroppedFile { window: *window, path_buf: path.into() });
    }
}

/// The page keeps its cover up until it is first told. The first frame of all has no scenery yet.
fn name_screen(
    screen: Res<State<Screen>>,
    play: Option<Res<State<PlayState>>>,
    frames: Res<FrameCount>,
    mut named: Local<Option<(Screen, Option<PlayState>)>>,
) {
    let screen = **screen;
    let play = play.map(|play| **play);
    if frames.0 == 0 || *named == Some((screen, play)) {
        return;
    }
    *named = Some((screen, play));
    match play {
        Some(play) => page::show_screen(&format!("{play:?}")),
        None => page::show_screen(&format!("{screen:?}")),
    }
}
