//! Pages, rows, columns, panels and pictures.

use bevy::{
    prelude::*,
    ui_widgets::{ControlOrientation, ScrollArea},
};

use crate::{
    assets::{Art, Palette, Scenery},
    ui::{
        highlight::Backdrop,
        layout::Layouts,
        page::Page,
        paint::{PANEL_OPACITY, Paint, Picture, Rim, Shade, Wash},
    },
};

/// The least height of a control, for a finger.
pub(crate) const TOUCH: f32 = 48.0;
/// The width of each end of a slanted picture, in its own pixels. With 48, a button's ends would meet its
/// middle at a pixel's very centre, where Bevy draws a seam.
const SLANT_END: f32 = 47.0;
/// The side of each corner of the wash's picture, in its own pixels.
const WASH_CORNER: f32 = 48.0;
/// How far down a tall window the sun reaches.
const TALL_SUN_FOOT: f32 = 104.0;

/// The root of what is shown while the app is in `state`.
pub(crate) fn page<S: States>(state: S, scenery: Scenery) -> impl Bundle {
    (Name::new(format!("{state:?} page")), Page, DespawnOnExit(state), scenery)
}

pub(crate) fn row(gap: f32) -> Node {
    Node { column_gap: px(gap), align_items: AlignItems::Center, flex_shrink: 0.0, ..default() }
}

pub(crate) fn column(gap: f32) -> Node {
    Node { row_gap: px(gap), flex_direction: FlexDirection::Column, flex_shrink: 0.0, ..default() }
}

/// A row that goes on in further lines where there is no room.
pub(crate) fn wrapping_row(gap: f32, line_gap: f32) -> Node {
    Node { flex_wrap: FlexWrap::Wrap, row_gap: px(line_gap), ..row(gap) }
}

/// The same node, taking up whatever room is left, and no more than there is.
pub(crate) fn filling(node: Node) -> Node {
    Node { flex_grow: 1.0, flex_shrink: 1.0, flex_basis: px(0), min_width: px(0), min_height: px(0), ..node }
}

pub(crate) fn spacer() -> Node {
    filling(default())
}

/// Lies over the whole of its parent, with its children in the middle.
pub(crate) fn cover() -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: px(0),
        right: px(0),
        top: px(0),
        bottom: px(0),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    }
}

/// A square whose middle is at these shares of its parent's width and height, from the bottom-left.
pub(crate) fn pinned(shares: Vec2, side: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        left: percent(100.0 * shares.x),
        top: percent(100.0 - 100.0 * shares.y),
        width: px(side),
        height: px(side),
        margin: UiRect { left: px(-side / 2.0), top: px(-side / 2.0), ..default() },
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    }
}

pub(crate) fn rounded(radius: f32, node: Node) -> Node {
    Node { border_radius: BorderRadius::all(px(radius)), ..node }
}

/// A circle, with its children in the middle.
pub(crate) fn disc(side: f32) -> Node {
    Node {
        width: px(side),
        height: px(side),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..rounded(side, column(0.0))
    }
}

/// For a list, whose rows need an edge to scroll behind. Loose text stands on an [`edge_wash`] or a [`plate`].
pub(crate) fn panel(node: Node) -> impl Bundle {
    (
        Node { padding: UiRect::axes(px(16), px(14)), ..rounded(14.0, node) },
        Shade,
        Paint::faint(Palette::Panel, PANEL_OPACITY),
    )
}

/// A dark patch behind the rest of its parent, which fades out over this distance around it.
fn wash(feather: f32, darkness: Wash) -> impl Bundle {
    let slicer = TextureSlicer {
        border: BorderRect::all(WASH_CORNER),
        max_corner_scale: 1.4 * feather / WASH_CORNER,
        ..default()
    };
    (
        Picture(Art::Wash),
        ImageNode::default().with_mode(NodeImageMode::Sliced(slicer)),
        darkness,
        Node { margin: UiRect::all(px(-feather)), ..cover() },
        Pickable::IGNORE,
    )
}

/// A wash that comes in from the page's edges. Its node is [`beyond`], but for the edges that lie on the page.
pub(crate) fn edge_wash(feather: f32) -> impl Bundle {
    (Pickable::IGNORE, children![wash(feather, Wash::UnderDim)])
}

/// Like [`edge_wash`], for white text, which can let more of the scenery through.
pub(crate) fn light_edge_wash(feather: f32) -> impl Bundle {
    (Pickable::IGNORE, children![wash(feather, Wash::UnderWhite)])
}

/// In a tall window, a page's heading stands where the sun is.
pub(crate) fn heading_shade() -> impl Bundle {
    let tall = Node { bottom: Val::Auto, height: px(500.0 + TALL_SUN_FOOT), ..beyond() };
    (Layouts::only_tall(tall), Pickable::IGNORE, children![wash(120.0, Wash::OverSun)])
}

/// Reaches far beyond its parent on every side.
pub(crate) fn beyond() -> Node {
    Node { left: px(-500), right: px(-500), top: px(-500), bottom: px(-500), ..cover() }
}

/// A slanted plate in the scenery's shade, behind the rest of its parent.
pub(crate) fn plate() -> impl Bundle {
    (slant(Art::Slant, Paint::faint(Palette::Panel, PANEL_OPACITY)), Shade)
}

/// Scrolls by the wheel, by a drag, and to show the control in focus.
pub(crate) fn scrolling(orientation: ControlOrientation, node: Node) -> impl Bundle {
    let overflow = match orientation {
        ControlOrientation::Horizontal => Overflow::scroll_x(),
        ControlOrientation::Vertical => Overflow::scroll_y(),
    };
    (ScrollArea, Node { overflow, ..node })
}

/// A picture stretched over its node.
pub(crate) fn picture(art: Art, paint: Paint, node: Node) -> impl Bundle {
    (Picture(art), ImageNode::default().with_mode(NodeImageMode::Stretch), paint, node, Pickable::IGNORE)
}

pub(crate) fn icon(art: Art, colour: Palette, side: f32) -> impl Bundle {
    picture(
        art,
        Paint::solid(colour),
        Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() },
    )
}

/// One of the slanted pictures, behind the rest of its parent.
pub(crate) fn slant(art: Art, paint: Paint) -> impl Bundle {
    (Picture(art), slanted_image(), paint, cover(), Backdrop, Pickable::IGNORE)
}

pub(super) fn slanted_image() -> ImageNode {
    let slicer =
        TextureSlicer { border: BorderRect::all(SLANT_END), max_corner_scale: f32::MAX, ..default() };
    ImageNode::default().with_mode(NodeImageMode::Sliced(slicer))
}

/// The body of a gold button, behind the rest of its parent.
pub(crate) fn raised() -> impl Bundle {
    (
        slant(Art::SlantRaised, Paint::solid(Palette::DeepAccent)),
        children![slant(Art::SlantShine, Paint::solid(Palette::LightAccent))],
    )
}

/// A flat gold plate with light on its top, behind the rest of its parent.
pub(crate) fn gilded() -> impl Bundle {
    (
        slant(Art::Slant, Paint::solid(Palette::DeepAccent)),
        children![slant(Art::SlantSheen, Paint::solid(Palette::LightAccent))],
    )
}

/// A thin line along the edge of its parent, whose corners have this radius.
pub(crate) fn rim(radius: f32, paint: Paint) -> impl Bundle {
    thick_rim(radius, 1.0, paint)
}

pub(crate) fn thick_rim(radius: f32, width: f32, paint: Paint) -> impl Bundle {
    (
        Rim,
        Node { border: UiRect::all(px(width)), ..rounded(radius, cover()) },
        paint,
        Backdrop,
        Pickable::IGNORE,
    )
}

/// A soft light around its parent, which reaches this far out.
pub(crate) fn glow(paint: Paint, reach: f32) -> impl Bundle {
    (picture(Art::Glow, paint, Node { margin: UiRect::all(px(-reach)), ..cover() }), Backdrop)
}

/// A row of stars, of which the first are gold.
pub(crate) fn stars(earned: u8, all: u8, side: f32) -> impl Bundle {
    let star = move |index| {
        let (art, colour) =
            if index < earned { (Art::Star, Palette::Accent) } else { (Art::StarOutline, Palette::Dim) };
        icon(art, colour, side)
    };
    (row(side / 8.0), Pickable::IGNORE, Children::spawn(SpawnIter((0..all).map(star))))
}
