//! While the scenery stands still, it is drawn once into a picture of the window's size, and that is shown instead.
//!
//! Scaling a picture smoothly takes a software renderer several times as long as copying one pixel for pixel.

use bevy::{
    camera::{CompositingSpace, ImageRenderTarget, RenderTarget, visibility::RenderLayers},
    image::ImageSampler,
    prelude::*,
    render::render_resource::TextureFormat,
    sprite::Anchor,
    window::PrimaryWindow,
};

use super::engine::camera;
use crate::{
    shell::Frame,
    view::{SCENERY_DEPTH, SceneryPart},
};

/// Everything else is on layer 0.
const LIVE_LAYER: usize = 1;
const STILL_LAYER: usize = 2;

pub(super) fn plugin(app: &mut App) {
    app.register_required_components_with::<SceneryPart, _>(|| RenderLayers::layer(LIVE_LAYER));
    app.add_systems(Startup, spawn_still);
    app.add_systems(Update, show_live_or_still.after(Frame::Sync));
}

/// The camera that takes the picture, and is active only for that frame.
#[derive(Component)]
struct StillCamera;

#[derive(Component, Default)]
struct Still {
    is_current: bool,
}

fn spawn_still(mut images: ResMut<Assets<Image>>, mut commands: Commands) {
    let picture = images.add(blank(UVec2::ONE));
    commands.spawn((
        StillCamera,
        camera(),
        Camera { order: -1, is_active: false, clear_color: Color::NONE.into(), ..default() },
        // It hands on the sRGB values that it is given.
        CompositingSpace::Linear,
        RenderTarget::from(picture.clone()),
        RenderLayers::layer(LIVE_LAYER),
    ));
    commands.spawn((
        Name::new("Still scenery"),
        Still::default(),
        Sprite::from_image(picture),
        Anchor::TOP_LEFT,
        Transform::from_xyz(0.0, 0.0, SCENERY_DEPTH),
        RenderLayers::layer(STILL_LAYER),
    ));
}

fn blank(size: UVec2) -> Image {
    let target = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8Unorm, None);
    Image { data: None, sampler: ImageSampler::nearest(), ..target }
}

fn show_live_or_still(
    window: Single<&Window, With<PrimaryWindow>>,
    scenery: Query<Ref<Sprite>, With<SceneryPart>>,
    mut removed: RemovedComponents<SceneryPart>,
    mut image_events: MessageReader<AssetEvent<Image>>,
    mut shader_events: MessageReader<AssetEvent<Shader>>,
    still: Single<(&mut Still, &mut Sprite), Without<SceneryPart>>,
    still_camera: Single<(&mut Camera, &mut RenderTarget, &mut Projection), With<StillCamera>>,
    window_camera: Single<(Entity, Option<&RenderLayers>), (With<Camera>, Without<StillCamera>)>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    let (mut still, mut sprite) = still.into_inner();
    let (mut camera, mut target, mut projection) = still_camera.into_inner();
    let size = window.physical_size().max(UVec2::ONE);
    let has_right_size = images.get(&sprite.image).is_some_and(|image| image.size() == size);

    // Until its shaders have loaded, the renderer draws nothing.
    let mut is_moving = shader_events.read().count() > 0 || scenery.iter().any(|part| part.is_changed());
    is_moving |= removed.read().count() > 0;
    for event in image_events.read() {
        is_moving |= scenery.iter().any(|part| event.is_added(&part.image) || event.is_modified(&part.image));
    }
    let can_be_still = !is_moving && !scenery.is_empty();
    camera.is_active = can_be_still && !(still.is_current && has_right_size);
    still.is_current = can_be_still;
    if camera.is_active {
        if !has_right_size {
            sprite.image = images.add(blank(size));
        }
        sprite.custom_size = Some(window.size());
        *target = RenderTarget::Image(ImageRenderTarget {
            handle: sprite.image.clone(),
            scale_factor: window.scale_factor(),
        });
        // Bevy does not measure a camera's target again just because it is another one.
        projection.set_changed();
    }
    let layer = if can_be_still { STILL_LAYER } else { LIVE_LAYER };
    let layers = RenderLayers::layer(0).with(layer);
    let (window_camera, shown) = *window_camera;
    if shown != Some(&layers) {
        commands.entity(window_camera).insert(layers);
    }
}
