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
const LINE_WIDTH: f32 = 3.2;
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
        let point_at = |x: f32| Vec2::new(x, to_row(self.height_at(x / width)));
        let reach = (line_width / 2.0).ceil() as i32;
        let mut pixels = vec![[0; 4]; size.element_product() as usize];
        for x in 0..size.x {
            let middle = point_at(x as f32 + 0.5);
            let near = Vec::from_iter((-reach..=reach).map(|offset| point_at(middle.x + offset as f32)));
            // Only pixels between these can be on the line.
            let top = near.iter().fold(height, |top, point| top.min(point.y)) - line_width;
            let bottom = near.iter().fold(0.0, |bottom, point| point.y.max(bottom)) + line_width;
            let [red, green, blue] =
                if middle.y <= baseline + 0.5 { above } else { below }.to_srgba().to_u8_array_no_alpha();
            for y in 0..size.y {
                let pixel = middle.with_y(y as f32 + 0.5);
                let mut opacity = 0.0;
                if (middle.y.min(baseline)..middle.y.max(baseline)).contains(&pixel.y) {
                    opacity = SHADE_OPACITY * (0.2 + (pixel.y - baseline).abs() / height);
                }
                if (top..bottom).contains(&pixel.y) {
                    opacity = opacity.max(0.5 + line_width / 2.0 - distance_to_line(pixel, &near));
                }
                pixels[(y * size.x + x) as usize] = [red, green, blue, (opacity.min(1.0) * 255.0) as u8];
            }
        }
        pixels
    }
}

fn distance_to_line(point: Vec2, corners: &[Vec2]) -> f32 {
    let stretches = corners.windows(2).map(|ends| Segment2d::new(ends[0], ends[1]));
    stretches.map(|stretch| stretch.closest_point(point).distance(point)).fold(f32::MAX, f32::min)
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
