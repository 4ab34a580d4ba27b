//! A chart's frame, and the marks on it.

use bevy::prelude::*;

use super::{
    nodes::{filling, pinned, rounded},
    texts::text,
};
use crate::{
    assets::Palette,
    text::Phrase,
    ui::{paint::Paint, typeface::Face},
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
        Paint::faint(Palette::Dim, 0.1),
        children![(text(label, Face::Strong, 13.0, Palette::Dim), label_node)],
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
        crate::ui::highlight::Backdrop,
        Pickable::IGNORE,
        children![(text(mark, Face::Figure, side * 0.56, Palette::Well), Pickable::IGNORE)],
    )
}
