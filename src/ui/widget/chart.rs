//! A chart's frame, and the marks on it.

use bevy::prelude::*;

use super::{
    nodes::{filling, picture, pinned, rounded},
    texts::text,
};
use crate::{
    assets::{Art, Palette},
    text::Phrase,
    ui::{highlight::Backdrop, paint::Paint, typeface::Face},
};

const LABEL_WIDTH: f32 = 54.0;

/// The area that values are drawn in, with room around it for labels. It fills its parent.
pub(crate) fn chart_area() -> Node {
    Node {
        margin: UiRect { left: px(LABEL_WIDTH), right: px(12), top: px(12), bottom: px(12) },
        ..filling(default())
    }
}

/// A line across a chart at this share of its height, with a label to its left.
pub(crate) fn chart_line(share: f32, label: Phrase) -> impl Bundle {
    let label_node = Node {
        position_type: PositionType::Absolute,
        right: percent(100),
        margin: UiRect::right(px(8)),
        ..default()
    };
    (
        Node {
            position_type: PositionType::Absolute,
            bottom: percent(100.0 * share),
            width: percent(100),
            height: px(1),
            align_items: AlignItems::Center,
            ..default()
        },
        Paint::faint(Palette::Dim, 0.2),
        children![(text(label, Face::Strong, 13.0, Palette::Dim), label_node)],
    )
}

/// A label under a chart, at this share of its width. Those at the ends keep within it.
pub(crate) fn chart_tick(share: f32, label: Phrase) -> impl Bundle {
    let justify_content = match share {
        ..=0.0 => JustifyContent::Start,
        1.0.. => JustifyContent::End,
        _ => JustifyContent::Center,
    };
    (
        Node {
            position_type: PositionType::Absolute,
            left: percent(100.0 * share),
            top: percent(100),
            width: px(0),
            margin: UiRect::top(px(10)),
            justify_content,
            ..default()
        },
        Pickable::IGNORE,
        children![(
            text(label, Face::Strong, 13.0, Palette::Dim),
            Node { flex_shrink: 0.0, ..default() },
            Pickable::IGNORE
        )],
    )
}

pub(crate) fn chart_dot(shares: Vec2, side: f32, colour: Palette) -> impl Bundle {
    (rounded(side, pinned(shares, side)), Paint::solid(colour), Pickable::IGNORE)
}

/// A coloured disc with a mark or a number on it, which tells it from others without its colour.
pub(crate) fn badge(mark: Phrase, colour: Palette, side: f32, node: Node) -> impl Bundle {
    let centred = Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..node };
    (
        Node { width: px(side), height: px(side), flex_shrink: 0.0, ..rounded(side, centred) },
        Paint::solid(colour),
        Backdrop,
        Pickable::IGNORE,
        children![(text(mark, Face::Figure, side * 0.6, Palette::Well), Pickable::IGNORE)],
    )
}

/// Like a [`badge`], in the shape of a diamond.
pub(crate) fn diamond(mark: Phrase, colour: Palette, side: f32, node: Node) -> impl Bundle {
    let centred = Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..node };
    (
        picture(
            Art::Diamond,
            Paint::solid(colour),
            Node { width: px(side), height: px(side), flex_shrink: 0.0, ..centred },
        ),
        children![text(mark, Face::Figure, side * 0.5, Palette::Well)],
    )
}

/// Moves each of a chart's marks up, or from near the top down, until it is clear of the earlier ones.
/// Places and `size` are in shares of the chart.
pub(crate) fn part_marks(places: &mut [Vec2], size: Vec2) {
    for index in 0..places.len() {
        let mut place = places[index];
        let step = if place.y + size.y > 1.0 { -size.y } else { size.y };
        while places[..index].iter().any(|other| (*other - place).abs().cmplt(size).all()) {
            place.y += step / 4.0;
        }
        places[index] = place;
    }
}
