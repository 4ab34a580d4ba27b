//! Blends colours as a paint program or a web page does: by their sRGB values, not by their light.
//!
//! Blending light thins dark letters, closes the gaps between blocks and flattens the scenery under a shade. Bevy's
//! `CompositingSpace::Srgb` is the part for this, with two holes: the UI's shaders ignore it, and a sprite's pixels are
//! each turned into light and back, which is slow in software. So pictures are read as they are, and the engine's
//! shaders are edited as they load to convert only the tint, once for each corner.

use bevy::{
    camera::CompositingSpace,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_asset::{ExtractedAssets, prepare_assets},
        texture::GpuImage,
    },
};

const CONVERSIONS: &str = "
fn to_srgb(light: vec4<f32>) -> vec4<f32> {
    let curve = 1.055 * pow(max(light.rgb, vec3(0.0)), vec3(1.0 / 2.4)) - 0.055;
    return vec4(select(curve, 12.92 * light.rgb, light.rgb <= vec3(0.0031308)), light.a);
}
fn to_light(srgb: vec3<f32>) -> vec3<f32> {
    return select(exp2(2.4 * log2((srgb + 0.055) / 1.055)), srgb / 12.92, srgb <= vec3(0.04045));
}
";

/// Each shader's file, with the code in it that is replaced, and by what.
const EDITS: [(&str, &[(&str, &str)]); 5] = [
    ("/blit.wgsl", &[("srgb_to_linear(color.rgb)", "to_light(color.rgb)")]),
    (
        "/sprite.wgsl",
        &[("= in.i_color;", "= to_srgb(in.i_color);"), ("linear_to_srgb(color.rgb)", "color.rgb")],
    ),
    ("/ui.wgsl", &[("= vertex_color;", "= to_srgb(vertex_color);")]),
    ("/ui_texture_slice.wgsl", &[("= vertex_color;", "= to_srgb(vertex_color);")]),
    ("/gradient.wgsl", &[("(gradient_color,", "(to_srgb(gradient_color),")]),
];

pub(super) fn plugin(app: &mut App) {
    app.register_required_components_with::<Camera2d, _>(|| CompositingSpace::Srgb);
    // After the frame's asset events are sent, and before the renderer takes its copies.
    app.add_systems(Last, edit_shaders);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(
            Render,
            keep_pictures_in_srgb.in_set(RenderSystems::PrepareAssets).before(prepare_assets::<GpuImage>),
        );
    }
}

fn edit_shaders(mut events: MessageReader<AssetEvent<Shader>>, mut shaders: ResMut<Assets<Shader>>) {
    for event in events.read() {
        let AssetEvent::Added { id } = *event else { continue };
        let Some(shader) = shaders.get_mut_untracked(id) else { continue };
        let Some((file, edits)) = EDITS.iter().find(|(file, _)| shader.path.ends_with(file)) else {
            continue;
        };
        let mut source = shader.source.as_str().to_owned();
        for (old, new) in *edits {
            assert!(source.contains(old), "this version of Bevy has no `{old}` in {file}");
            source = source.replace(old, new);
        }
        shader.source = bevy::shader::Source::Wgsl((source + CONVERSIONS).into());
    }
}

fn keep_pictures_in_srgb(mut pictures: ResMut<ExtractedAssets<GpuImage>>) {
    for (_, picture) in &mut pictures.extracted {
        let format = &mut picture.texture_descriptor.format;
        *format = format.remove_srgb_suffix();
    }
}
