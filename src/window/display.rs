//! The window's size, mode and icon.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{PresentMode, PrimaryWindow, WindowCreated, WindowMode, WindowResized},
    winit::WINIT_WINDOWS,
};
use serde::{Deserialize, Serialize};

use crate::{
    assets::{Art, Sprites},
    shell::Frame,
    storage::{LastUsedAppExt, Settings},
};

/// A stored size is kept within these, so that the window can always be seen and drawn.
const SMALLEST: Vec2 = Vec2::splat(200.0);
const LARGEST: Vec2 = Vec2::splat(4096.0);

pub(super) fn plugin(app: &mut App) {
    app.init_last_used::<WindowSize>("window");
    // The window is created before any system runs.
    let world = app.world_mut();
    let WindowSize { width, height } = *world.resource();
    let size = Vec2::new(width, height).clamp(SMALLEST, LARGEST);
    for mut window in world.query_filtered::<&mut Window, With<PrimaryWindow>>().iter_mut(world) {
        window.resolution.set(size.x, size.y);
    }
    app.add_systems(Update, note_size.in_set(Frame::Read).run_if(on_message::<WindowResized>));
    app.add_systems(
        PostUpdate,
        (
            apply_display_settings.run_if(resource_changed::<Settings>),
            set_icon.run_if(on_message::<WindowCreated>),
        ),
    );
}

/// Outside full screen, in logical pixels.
#[derive(Resource, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct WindowSize {
    width: f32,
    height: f32,
}

impl Default for WindowSize {
    fn default() -> Self {
        Self { width: 1280.0, height: 720.0 }
    }
}

fn note_size(
    window: Single<&Window, With<PrimaryWindow>>,
    settings: Res<Settings>,
    mut size: ResMut<WindowSize>,
) {
    if !settings.full_screen && window.size().cmpge(SMALLEST).all() {
        size.set_if_neq(WindowSize { width: window.width(), height: window.height() });
    }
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
