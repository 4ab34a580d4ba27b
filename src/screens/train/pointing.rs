//! In a wide window, moves the bubble to the open stage, and points from the one to the other.

use bevy::{prelude::*, ui::Checked};

use super::{
    bubble::{Bubble, WIDTH},
    map::{Stop, place_of},
    state::TrainPage,
};
use crate::{
    assets::{Art, Palette, Scenery},
    shell::Frame,
    ui::*,
};

/// The part of the map that has no stop, and not the heading, in shares of it.
const FREE: Rect = Rect { min: Vec2::new(0.0, 0.2), max: Vec2::new(0.55, 0.65) };
const MARGIN: f32 = 28.0;
/// From a stop's middle to the tip of the tail.
const STOP_RADIUS: f32 = 48.0;
const TAIL_WIDTH: f32 = 58.0;
/// How far inside the bubble the tail begins, so that its base is hidden at any angle.
const TAIL_ROOT: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, point_at_stage.after(Frame::Style).run_if(in_state(TrainPage::Map)));
}

#[derive(Component)]
struct Tail;

/// A triangle from under the bubble to its stage.
pub(super) fn tail() -> impl Bundle {
    let node = Node { position_type: PositionType::Absolute, height: px(TAIL_WIDTH), ..default() };
    let within_rim = Node { margin: UiRect::all(px(2)), ..widget::cover() };
    (
        Tail,
        widget::picture(Art::Play, Paint::faint(Palette::Good, 0.4), node),
        children![widget::picture(Art::Play, Paint::solid(Palette::Shade(Scenery::DIG)), within_rim)],
    )
}

fn point_at_stage(
    stage: Res<Stage>,
    stop: Single<&Stop, With<Checked>>,
    bubble: Single<(&mut Node, &ComputedNode, &ChildOf), With<Bubble>>,
    tail: Single<(&mut Node, &mut UiTransform), (With<Tail>, Without<Bubble>)>,
    sizes: Query<&ComputedNode>,
) {
    let (mut bubble, computed, child_of) = bubble.into_inner();
    let (mut tail, mut tail_turn) = tail.into_inner();
    let Ok(map) = sizes.get(child_of.parent()) else { return };
    let is_shown = !stage.is_tall && !map.is_empty();
    set_shown(&mut tail, is_shown);
    if !is_shown {
        return;
    }
    let map = map.size() * map.inverse_scale_factor;
    let size = Vec2::new(WIDTH, computed.size().y * computed.inverse_scale_factor);
    let target = place_of(stop.0) * map;
    let least = (FREE.min * map).max(Vec2::splat(MARGIN));
    let corner = (target - size / 2.0).min(FREE.max * map - size).max(least).round();
    let moved = Node { left: px(corner.x), top: px(corner.y), ..bubble.clone() };
    bubble.set_if_neq(moved);

    let root = target.min(corner + size - TAIL_ROOT).max(corner + TAIL_ROOT);
    let tip = target.move_towards(root, STOP_RADIUS);
    let length = root.distance(tip);
    // A node turns about its middle.
    let unturned = root.midpoint(tip) - Vec2::new(length, TAIL_WIDTH) / 2.0;
    let stretched = Node { left: px(unturned.x), top: px(unturned.y), width: px(length), ..tail.clone() };
    tail.set_if_neq(stretched);
    tail_turn.set_if_neq(UiTransform::from_rotation(Rot2::radians((tip - root).to_angle())));
}
