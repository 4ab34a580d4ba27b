//! The real window: the engine's plugins, the camera, the display settings, and sleeping while idle.

use std::{num::NonZero, panic, process, time::Duration};

use bevy::{
    asset::AssetMetaCheck,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    platform::time::Instant,
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
    time::{TimeSystems, TimeUpdateStrategy},
    window::{PresentMode, PrimaryWindow, WindowCreated, WindowMode},
    winit::{UpdateMode, WINIT_WINDOWS, WinitSettings},
};

use crate::{
    app::GamePlugin,
    assets::{Art, Sprites},
    shell::Activity,
    storage::Settings,
};

/// How long an idle window sleeps if nothing happens.
const IDLE_WAIT: Duration = Duration::from_millis(450);
/// Pads do not wake the window, so with one plugged in it must look more often.
const IDLE_WAIT_WITH_PAD: Duration = Duration::from_millis(50);

/// The game in a window.
pub(crate) fn app(game: GamePlugin) -> App {
    let mut app = engine();
    app.add_plugins(game);
    app.add_systems(First, read_clock_afresh.before(TimeSystems));
    app.add_systems(
        PostUpdate,
        (
            apply_display_settings.run_if(resource_changed::<Settings>),
            set_icon.run_if(on_message::<WindowCreated>),
        ),
    );
    app.add_systems(Last, sleep_when_idle);
    app
}

/// An empty window with a camera.
pub(crate) fn engine() -> App {
    explain_missing_hardware();
    let window = Window {
        title: "Minofall".into(),
        name: Some("minofall".into()),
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
        // Rendering a frame behind would show each key a frame late.
        .disable::<PipelinedRenderingPlugin>();
    let mut app = App::new();
    app.add_plugins(engine).add_systems(Startup, spawn_camera);
    app
}

/// The engine panics without a display or a GPU. This turns those two panics into plain messages.
fn explain_missing_hardware() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let said = |words: &[&str]| {
            panic.payload_as_str().is_some_and(|text| words.iter().any(|word| text.contains(word)))
        };
        let plain = if said(&["Failed to build event loop"]) {
            "cannot open a window, because no display was found. Run it from a desktop, or set DISPLAY."
        } else if said(&["Unable to find a GPU", "Failed to create wgpu surface"]) {
            "cannot draw, because no GPU was found. Install a Vulkan driver, such as mesa-vulkan-drivers."
        } else if said(&["libxkbcommon"]) {
            "cannot read the keyboard, because a library is missing. Install libxkbcommon-x11-0."
        } else {
            return usual(panic);
        };
        eprintln!("minofall: {plain}");
        process::exit(1);
    }));
}

/// The world's origin is the window's top-left corner, and its unit a logical pixel.
fn spawn_camera(mut commands: Commands) {
    let projection =
        OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    commands.spawn((
        Camera2d,
        Projection::Orthographic(projection),
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

/// Bevy takes a frame's time from the end of the one before, which is long past after a sleep or a stall.
fn read_clock_afresh(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn apply_display_settings(settings: Res<Settings>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.present_mode = if settings.vsync { PresentMode::AutoVsync } else { PresentMode::AutoNoVsync };
    window.mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
}

fn set_icon(sprites: Res<Sprites>, images: Res<Assets<Image>>, _main_thread: NonSendMarker) {
    let icon = images.get(sprites.get(Art::Icon)).and_then(|image| {
        let pixels = image.data.as_ref()?.get(..(image.width() * image.height() * 4) as usize)?;
        winit::window::Icon::from_rgba(pixels.to_vec(), image.width(), image.height()).ok()
    });
    WINIT_WINDOWS.with_borrow(|all| {
        for window in all.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

fn sleep_when_idle(
    pads: Query<(), With<Gamepad>>,
    mut activity: ResMut<Activity>,
    mut winit: ResMut<WinitSettings>,
) {
    let mode = if activity.spend_frame() {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(if pads.is_empty() { IDLE_WAIT } else { IDLE_WAIT_WITH_PAD })
    };
    winit.focused_mode = mode;
    winit.unfocused_mode = mode;
}
