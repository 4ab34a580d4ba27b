//! Blends colours as a paint program or a web page does: by their sRGB values, not by their light.
//!
//! Blending light thins dark letters, closes the gaps between blocks and flattens the scenery under a shade. Bevy's
//! `CompositingSpace::Srgb` is the part for this, with two holes: the UI's shaders ignore it, and a sprite's pixels are
//! each turned into light and back, which is slow in software. So pictures are read as they are, and the engine's
//! shaders are edited as they load to convert only the tint, once for each corner.
//!
//! One more edit rides along, which keeps small pictures sharp: see [`SHARP_SAMPLE`].

use bevy::{
    camera::{CompositingSpace, Hdr},
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        render_asset::{ExtractedAssets, prepare_assets},
        texture::GpuImage,
    },
    shader::Source,
};

const CONVERSIONS: &str = "
fn to_srgb(light: vec4<f32>) -> vec4<f32> {
    let curve = 1.055 * pow(max(light.rgb, vec3(0.0)), vec3(1.0 / 2.4)) - 0.055;
    return vec4(select(curve, 12.92 * light.rgb, light.rgb <= vec3(0.0031308)), light.a);
}
// A fitted polynomial, which is quicker than `pow` and within an eighth of an 8-bit step.
fn to_light(srgb: vec3<f32>) -> vec3<f32> {
    let curve = (((-0.10897 * srgb + 0.51038) * srgb + 0.57055) * srgb + 0.0263) * srgb + 0.00115;
    return select(curve, srgb / 12.92, srgb <= vec3(0.04045));
}
";

/// Of a picture's smaller copies, this takes the larger of the two nearest. The smaller would be blurred.
const SHARP_SAMPLE: (&str, &str) = (
    "textureSample(sprite_texture, sprite_sampler, in.uv)",
    "textureSampleBias(sprite_texture, sprite_sampler, in.uv, -0.45)",
);
const UI_TINT: (&str, &str) = ("= vertex_color;", "= to_srgb(vertex_color);");

/// A shader's file, and code in it with what replaces it.
const EDITS: [(&str, (&str, &str)); 8] = [
    ("/sprite.wgsl", ("= in.i_color;", "= to_srgb(in.i_color);")),
    ("/sprite.wgsl", ("linear_to_srgb(color.rgb)", "color.rgb")),
    ("/sprite.wgsl", SHARP_SAMPLE),
    ("/ui.wgsl", UI_TINT),
    ("/ui.wgsl", SHARP_SAMPLE),
    ("/ui_texture_slice.wgsl", UI_TINT),
    ("/gradient.wgsl", ("(gradient_color,", "(to_srgb(gradient_color),")),
    ("/blit.wgsl", ("srgb_to_linear(color.rgb)", "to_light(color.rgb)")),
];

pub(super) fn plugin(app: &mut App) {
    app.register_required_components_with::<Camera2d, _>(|| CompositingSpace::Srgb);
    // Bevy asks for a second view of an 8-bit picture, which WebGL cannot give. It asks for none of a 16-bit one.
    if cfg!(target_family = "wasm") {
        app.register_required_components::<Camera2d, Hdr>();
    }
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
        let edits = Vec::from_iter(EDITS.iter().filter(|(file, _)| shader.path.ends_with(file)));
        if edits.is_empty() {
            continue;
        }
        let mut source = shader.source.as_str().to_owned();
        for (file, (old, new)) in edits {
            if !source.contains(old) {
                error!("colours may be wrong, because this version of Bevy has no `{old}` in {file}");
            }
            source = source.replace(old, new);
        }
        shader.source = Source::Wgsl((source + CONVERSIONS).into());
    }
}

fn keep_pictures_in_srgb(mut pictures: ResMut<ExtractedAssets<GpuImage>>) {
    for (_, picture) in &mut pictures.extracted {
        let format = &mut picture.texture_descriptor.format;
        *format = format.remove_srgb_suffix();
    }
}
