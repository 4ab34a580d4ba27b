//! Bevy's own plugins, set up for this game, and the camera.

use std::{num::NonZero, panic, process};

use bevy::{
    asset::AssetMetaCheck,
    audio::AudioPlugin,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    log::{Level, LogPlugin},
    prelude::*,
    render::{Render, RenderApp, RenderPlugin},
};

use crate::shell;

/// An empty window with a camera.
pub(crate) fn engine() -> App {
    explain_missing_hardware();
    let window = Window {
        title: "Minofall".into(),
        name: Some("minofall".into()),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        desired_maximum_frame_latency: NonZero::new(1),
        ..default()
    };
    let log = LogPlugin {
        level: Level::WARN,
        filter: "wgpu=off,naga=off,bevy_asset=off,bevy_render=error,bevy_winit=error,winit=error".into(),
        ..default()
    };
    // Bevy would give background work a single thread on a small machine, which halves a review's speed.
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.async_compute.min_threads = 2;
    task_pool_options.async_compute.percent = 0.5;
    // The first frame waits for the scenery to be decoded.
    task_pool_options.io.min_threads = 2;
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(log)
        .set(TaskPoolPlugin { task_pool_options })
        // The game watches its own folder, and reports what is wrong there itself.
        .set(AssetPlugin {
            watch_for_changes_override: Some(false),
            meta_check: AssetMetaCheck::Never,
            ..default()
        })
        // A frame that went ahead without its shaders would show whatever was in the window's memory.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // `speaker` stands in for it.
        .disable::<AudioPlugin>();
    // Rendering a frame behind would show each key a frame late.
    #[cfg(not(target_family = "wasm"))]
    let engine = engine.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();
    let mut app = App::new();
    app.add_plugins(engine).add_systems(Startup, spawn_camera);
    shell::run_all_on_one_thread(&mut app);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.edit_schedule(Render, shell::run_on_one_thread);
    }
    app
}

/// The engine panics without a display, a GPU or the keyboard library. This turns those panics into plain messages.
fn explain_missing_hardware() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let said = |words: &[&str]| {
            panic.payload_as_str().is_some_and(|text| words.iter().any(|word| text.contains(word)))
        };
        let plain = if said(&["Failed to build event loop"]) {
            "cannot open a window, because no display was found. Run it from a desktop, or set DISPLAY."
        } else if said(&["Unable to find a GPU", "Failed to create wgpu surface"]) {
            "cannot draw, because no GPU was found. On Linux, install a Vulkan driver, such as mesa-vulkan-drivers."
        } else if said(&["libxkbcommon"]) {
            "cannot read the keyboard, because a library is missing. Install libxkbcommon-x11-0."
        } else {
            return usual(panic);
        };
        eprintln!("minofall: {plain}");
        process::exit(1);
    }));
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn(camera());
}

/// The world's origin is the window's top-left corner, and its unit a logical pixel.
pub(super) fn camera() -> impl Bundle {
    let projection =
        OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    (Camera2d, Projection::Orthographic(projection), Msaa::Off, Tonemapping::None, DebandDither::Disabled)
}
