//! A smooth line through some values, shaded down to a baseline. It is drawn into a picture of its node's size.

use bevy::{
    asset::RenderAssetUsages,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use crate::{
    assets::{CurrentTheme, Palette},
    shell::Activity,
};

/// In design pixels.
const LINE_WIDTH: f32 = 3.6;
/// At the line's edge. It fades out over one and a half of the line's widths.
const GLOW_OPACITY: f32 = 0.22;
const SHADE_OPACITY: f32 = 0.48;

/// Heights are shares of the node's, from the bottom. The values are spread evenly from its left to its right.
#[derive(Component, Clone, PartialEq)]
#[require(ImageNode = ImageNode::solid_color(Color::NONE).with_mode(NodeImageMode::Stretch), Drawn)]
pub(crate) struct Plot {
    pub values: Vec<f32>,
    pub baseline: f32,
    pub above: Palette,
    pub below: Palette,
}

/// The size and the colours that the picture has now.
#[derive(Component, Default, PartialEq)]
pub(super) struct Drawn(UVec2, [Color; 2]);

impl Plot {
    pub(crate) fn new(values: Vec<f32>, colour: Palette) -> Self {
        Self { values, baseline: 0.0, above: colour, below: colour }
    }

    fn height_at(&self, across: f32) -> f32 {
        let place = across.clamp(0.0, 1.0) * (self.values.len() - 1) as f32;
        self.values[place as usize].lerp(self.values[place.ceil() as usize], place.fract())
    }

    fn pixels(&self, size: UVec2, line_width: f32, [above, below]: [Color; 2]) -> Vec<[u8; 4]> {
        let Vec2 { x: width, y: height } = size.as_vec2();
        let to_row = |share: f32| (height - line_width / 2.0).lerp(line_width / 2.0, share.clamp(0.0, 1.0));
        let baseline = to_row(self.baseline);
        let mut pixels = vec![[0; 4]; size.element_product() as usize];
        for x in 0..size.x {
            let [before, line, after] =
                [-0.5, 0.5, 1.5].map(|offset| to_row(self.height_at((x as f32 + offset) / width)));
            let slant = ((after - before) / 2.0).hypot(1.0);
            let reach = (line_width / 2.0 * slant).min((after - before).abs() / 2.0 + line_width / 2.0);
            let [red, green, blue] =
                if line <= baseline + 0.5 { above } else { below }.to_srgba().to_u8_array_no_alpha();
            for y in 0..size.y {
                let row = y as f32 + 0.5;
                let from_edge = ((row - line).abs() - reach) / slant;
                let glow = GLOW_OPACITY * (1.0 - from_edge / (1.5 * line_width));
                let on_line = (0.5 - from_edge).max(glow).clamp(0.0, 1.0);
                let is_shaded = (line.min(baseline)..line.max(baseline)).contains(&row);
                let shade =
                    if is_shaded { SHADE_OPACITY * (0.2 + (row - baseline).abs() / height) } else { 0.0 };
                pixels[(y * size.x + x) as usize] = [red, green, blue, (on_line.max(shade) * 255.0) as u8];
            }
        }
        pixels
    }
}

/// Each value becomes the mean of those within `reach` of it. The first and the last stay as they are.
pub(crate) fn smoothed(values: &[f32], reach: usize) -> Vec<f32> {
    let mut means = Vec::new();
    for index in 0..values.len() {
        let reach = reach.min(index).min(values.len() - 1 - index);
        let near = &values[index - reach..=index + reach];
        means.push(near.iter().sum::<f32>() / near.len() as f32);
    }
    means
}

pub(super) fn draw_plots(
    mut plots: Query<(Ref<Plot>, &ComputedNode, &mut Drawn, &mut ImageNode)>,
    theme: CurrentTheme,
    mut images: ResMut<Assets<Image>>,
    mut activity: ResMut<Activity>,
) {
    for (plot, node, mut drawn, mut image_node) in &mut plots {
        let size = node.size().as_uvec2();
        let colours = [plot.above, plot.below].map(|role| theme.colour(role));
        let is_stale = drawn.set_if_neq(Drawn(size, colours)) || plot.is_changed();
        if !is_stale || size.min_element() == 0 {
            continue;
        }
        activity.keep_awake();
        if plot.values.is_empty() {
            image_node.color = Color::NONE;
            continue;
        }
        image_node.color = Color::WHITE;
        image_node.image = images.add(Image::new(
            Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            TextureDimension::D2,
            plot.pixels(size, LINE_WIDTH / node.inverse_scale_factor, colours).into_flattened(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::RENDER_WORLD,
        ));
    }
}
